"""Accordion: squeeze the whole pack into one pile."""

from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Card,
    GameType,
    Layout,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import DealToSpace, MoveWhole, OnePile, Reach


class Alike(Build):
    words = "on the same suit or rank"

    def fits(self, below: Card, card: Card) -> bool:
        return below.suit is card.suit or below.rank is card.rank


@game(
    "accordion",
    aliases=["Idle Year", "Methuselah", "Tower of Babel"],
    family="Accordion",
    skill="skill",
    advice="Choose a rank whose four cards lie near the end of the line. Never cover them,"
    " and let them sweep up the rest in your last moves.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def accordion(
    deal: Annotated[Literal["one", "all"], "Deal card by card, or lay all 52 out at once."] = "one",
) -> Rules:
    """Squeeze a line of cards into one pile, by matching suits or ranks."""
    cards = 1 if deal == "all" else [1] + [0] * 51
    return Rules(
        Stock(onto=""),
        Tableau(52, Alike(), cards=cards, start=Start.NEVER, layout=Layout.LINE),
        DealToSpace(onto="t"),
        MoveWhole("t"),
        Reach("t", left=[1, 3]),
        goal=OnePile("t"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [accordion]
