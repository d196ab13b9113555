import sol_solitaire as sol


@sol.game("old-fashioned", family="Sir Tommy", variant_of="auld-lang-syne", skill="luck")
def old_fashioned() -> sol.Rules:
    """Auld Lang Syne on six piles in place of four."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(6, cards=1, start=sol.Start.NEVER),
    )
