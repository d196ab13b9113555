"""Osmosis and Peek: ranks seep down from row to row."""

from typing import Annotated, Literal

from sol_solitaire import (
    Foundations,
    GameType,
    Layout,
    Reserve,
    Rules,
    Start,
    Stock,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import FollowRowAbove, SameSuit

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]


def seeping(reserves: Reserve, draw: Draw, redeals: Redeals) -> Rules:
    return Rules(
        Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        Waste(cards=draw),
        reserves,
        Foundations(4, SameSuit(), start=Start.BASE, laid_out=True, layout=Layout.SIDEWAYS),
        FollowRowAbove("f"),
    )


@game(
    "osmosis",
    aliases=["Treasure Trove"],
    family="Odd foundations",
    skill="mostly luck",
    advice="Do not take every card from the waste at once: each one changes what the next pass"
    " shows.",
    solver_win_percent=20,
    solver_loss_percent=12,
    hint_win_percent=12,
    deals_surveyed=50,
)
def osmosis(draw: Draw = 3, redeals: Redeals = "unlimited") -> Rules:
    """Order does not matter here. A card goes home once its rank has reached the row above."""
    return seeping(Reserve(4, cards=4), draw, redeals)


@game(
    "peek",
    family="Odd foundations",
    skill="balanced",
    advice="Give the upper rows to the suits that lie on top in the reserves.",
    solver_win_percent=26,
    solver_loss_percent=12,
    hint_win_percent=24,
    deals_surveyed=50,
)
def peek(draw: Draw = 3, redeals: Redeals = "unlimited") -> Rules:
    """Osmosis with the reserves face up, so that the order of the suits becomes a real choice."""
    return seeping(Reserve(4, cards=4, face_down=False, layout=Layout.SIDEWAYS), draw, redeals)


@hookimpl
def sol_games() -> list[GameType]:
    return [osmosis, peek]
