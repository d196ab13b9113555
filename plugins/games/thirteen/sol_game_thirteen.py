"""Thirteen, Yield and Treize, which are relatives of Pyramid."""

from functools import partial
from itertools import pairwise
from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Discard,
    GameType,
    Layout,
    Lift,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import PairWithin, RefillFromBottom

Top = Annotated[Literal["open", "closed"], "Whether the stock's top card is in play."]
THIRTEEN = Build.pairs(13)
UPRIGHT = [[row * (row - 1) // 2 + place for place in range(1, row + 1)] for row in range(1, 8)]
INVERTED = [[29 - place for place in reversed(row)] for row in reversed(UPRIGHT)]

pairing_game = partial(game, family="Pairing", skill="mostly luck")


def triangle(rows: list[list[int]], face_down: bool = False) -> Tableau:
    covers: dict[int, list[int]] = {}
    for row, below in pairwise(rows):
        shift = len(below) < len(row)
        covers |= {
            n: below[max(0, place - shift) : place - shift + 2] for place, n in enumerate(row)
        }
    return Tableau(
        28,
        THIRTEEN,
        cards=1,
        face_down=face_down,
        start=Start.NEVER,
        covered_by=covers,
        layout=Layout.PYRAMID,
    )


def with_a_waste(places: Tableau, top: Top, redeals: int) -> Rules:
    open_stock = Stock(1, THIRTEEN, redeals=redeals, lift=Lift.TOP, turns_up=True)
    return Rules(
        open_stock if top == "open" else Stock(redeals=redeals),
        Waste(1, THIRTEEN, cards=1),
        places,
        Discard(alone=Rank.KING),
    )


@pairing_game(
    "thirteen",
    aliases=["Pyramid Thirteen"],
    advice="The waste must be cleared too, so pair with it whenever that costs nothing.",
    solver_win_percent=2,
    solver_loss_percent=28,
    hint_win_percent=0,
    deals_surveyed=50,
)
def thirteen(stock: Top = "open") -> Rules:
    """Pyramid with its cards face down and one pass, so that every pair is a small discovery."""
    return with_a_waste(triangle(UPRIGHT, face_down=True), stock, redeals=0)


@pairing_game(
    "yield",
    aliases=["Triangle", "Funnel"],
    advice="Open the triangle along both edges, where a card has only one cover.",
    solver_win_percent=50,
    solver_loss_percent=36,
    hint_win_percent=42,
    deals_surveyed=50,
)
def yield_(stock: Top = "open") -> Rules:
    """Pyramid standing on its point. It starts with one free card, and widens as you go."""
    return with_a_waste(triangle(INVERTED), stock, redeals=2)


@pairing_game(
    "treize",
    advice="Pair the oldest card of the waste when you can, since that brings the next one into"
    " play.",
    solver_win_percent=28,
    solver_loss_percent=0,
    hint_win_percent=16,
    deals_surveyed=50,
)
def treize() -> Rules:
    """Pyramid with an open waste that plays from both ends, so a card passed over is not lost."""
    return Rules(
        Stock(onto="w2"),
        Waste(1, THIRTEEN),
        Waste(1, THIRTEEN, layout=Layout.SIDEWAYS),
        triangle(UPRIGHT),
        Discard(alone=Rank.KING),
        RefillFromBottom("w1", "w2"),
        PairWithin("w2"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [thirteen, yield_, treize]
