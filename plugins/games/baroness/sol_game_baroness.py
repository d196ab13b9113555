"""Baroness: pair cards that add up to 13."""

from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Discard,
    GameType,
    Rank,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import DealLastCards

THIRTEEN = Build.pairs(13)


@game(
    "baroness",
    aliases=["Five Piles"],
    family="Pairing",
    skill="mostly luck",
    advice="Given two partners for a card, take the one from the deeper pile.",
    solver_win_percent=18,
    solver_loss_percent=76,
    hint_win_percent=0,
    deals_surveyed=50,
)
def baroness(
    spaces: Annotated[Literal["none", "any"], "What may be moved to an empty pile."] = "none",
) -> Rules:
    """Discard kings, and pairs that add up to 13, from five piles."""
    return Rules(
        Stock(onto="t"),
        Reserve(2, THIRTEEN),
        Tableau(5, THIRTEEN, cards=1, start=Start.ANY if spaces == "any" else Start.NEVER),
        Discard(alone=Rank.KING),
        DealLastCards(onto="r"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [baroness]
