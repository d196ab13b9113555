import sol_solitaire as sol


@sol.game("old-fashioned", family="Sir Tommy", skill="luck")
def old_fashioned() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(6, cards=1, start=sol.Start.NEVER),
    )
