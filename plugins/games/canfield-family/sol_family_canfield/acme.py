import sol_solitaire as sol


@sol.game("acme", family="Canfield", variant_of="canfield", skill="balanced")
def acme() -> sol.Rules:
    """Canfield built in suit from the aces, moving one card at a time, in two passes of single
    cards."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=1, refill="r"),
        shape="""
            s w . f1-f4
            r . . t1-t4
        """,
    )
