import sol_solitaire as sol


@sol.game("four-leaf-clovers", family="Golf", variant_of="all-in-a-row", skill="mostly skill")
def four_leaf_clovers() -> sol.Rules:
    """All in a Row with a foundation that goes only up, and piles that are built up or down."""
    return sol.Rules(
        sol.Foundations(1, sol.Build.up(sol.ANY_SUIT, wrap=True), capacity=None),
        sol.Tableau(
            13, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=4, start=sol.Start.NEVER
        ),
    )
