"""Napoleon's Tomb: the high cards go up, and the low cards down."""

from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Stock,
    Waste,
    game,
    hookimpl,
)

LOW = [rank for rank in Rank if rank <= Rank.SIX]


@game(
    "napoleons-tomb",
    title="Napoleon's Tomb",
    family="Odd foundations",
    skill="mostly luck",
    advice="Keep the cells for cards that will go soon, and one for a six.",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=2,
    deals_surveyed=50,
)
def napoleons_tomb(
    draw: Annotated[Literal[1, 3], "How many cards the stock turns at a time."] = 1,
    redeals: Annotated[int, "How often the waste may be turned over."] = 0,
) -> Rules:
    """Four corners go up from seven while the centre goes down from six, with four cells to ease
    the way."""
    return Rules(
        Stock(turn=draw, redeals=redeals),
        Waste(cards=draw),
        Cells(4, sources="w"),
        Foundations(1, Build.down(ANY_SUIT, wrap=True, ranks=LOW), start=Rank.SIX, capacity=24),
        Foundations(
            4,
            Build.up(ANY_SUIT),
            start=Rank.SEVEN,
            capacity=7,
            lift=Lift.TOP,
            sources="w c f2 f3 f4 f5",
        ),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [napoleons_tomb]
