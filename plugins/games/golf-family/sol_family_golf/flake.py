import sol_solitaire as sol


@sol.game("flake", family="Golf", variant_of="all-in-a-row", skill="mostly skill")
def flake() -> sol.Rules:
    """All in a Row on six deep piles that are built up or down, with spaces to fill."""
    return sol.Rules(
        sol.Foundations(
            1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), start=sol.Start.ANY, capacity=None
        ),
        sol.Tableau(6, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=[9] * 4 + [8] * 2),
    )
