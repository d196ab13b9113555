import sol_solitaire as sol


@sol.game("acquaintance", family="Sir Tommy", variant_of="auld-lang-syne", skill="balanced")
def acquaintance() -> sol.Rules:
    """Auld Lang Syne with two redeals, for which nothing is shuffled."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=2),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER),
    )
