import sol_solitaire as sol


@sol.game("four-leaf-clovers", family="Golf", skill="mostly skill")
def four_leaf_clovers() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(1, sol.Build.up(sol.ANY_SUIT, wrap=True), capacity=None),
        sol.Tableau(
            13, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=4, start=sol.Start.NEVER
        ),
    )
