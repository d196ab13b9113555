import sol_solitaire as sol
from sol_solitaire.vocabulary import TurnFewerEachPass


@sol.game("canfield-rush", family="Canfield", variant_of="canfield", skill="balanced")
def canfield_rush() -> sol.Rules:
    """Canfield in three passes: the first turns three cards at a time, the second two and the last
    one."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            4,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
        ),
        TurnFewerEachPass(),
        shape="""
            s w . f1-f4
            r . . t1-t4
        """,
    )
