import sol_solitaire as sol


@sol.game("double-acquaintance", family="Sir Tommy", variant_of="acquaintance", skill="balanced")
def double_acquaintance() -> sol.Rules:
    """Acquaintance with two packs on eight piles."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=2),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(8, cards=1, start=sol.Start.NEVER),
        pack=sol.pack(2),
    )
