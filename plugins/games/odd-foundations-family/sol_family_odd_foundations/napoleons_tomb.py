from typing import Annotated

import sol_solitaire as sol
from sol_family_odd_foundations.shared import Draw

LOW = [rank for rank in sol.Rank if rank <= sol.Rank.SIX]


@sol.game(
    "napoleons-tomb",
    title="Napoleon's Tomb",
    family="Odd foundations",
    skill="mostly luck",
    advice="Keep the cells for cards that will go soon, and one for a six.",
)
def napoleons_tomb(
    draw: Draw = 1,
    redeals: Annotated[int, "How often the waste may be turned over."] = 0,
) -> sol.Rules:
    """Four corners go up from seven while the centre goes down from six, with four cells to ease
    the way."""
    return sol.Rules(
        sol.Stock(turn=draw, redeals=redeals),
        sol.Waste(cards=draw),
        sol.Cells(4, sources="w"),
        sol.Foundations(
            1, sol.Build.down(sol.ANY_SUIT, wrap=True, ranks=LOW), start=sol.Rank.SIX, capacity=24
        ),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT),
            start=sol.Rank.SEVEN,
            capacity=7,
            lift=sol.Lift.TOP,
            sources="w c f2 f3 f4 f5",
        ),
        shape="""
            s w . f2 c2 f3
            . . . c1 f1 c4
            . . . f4 c3 f5
        """,
    )
