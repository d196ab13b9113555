import sol_solitaire as sol


@sol.game("steve", family="Gypsy", skill="balanced")
def steve() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=range(1, 9),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        pack=sol.pack(2),
    )
