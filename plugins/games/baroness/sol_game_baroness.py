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
    Table,
    Tableau,
    game,
    hookimpl,
)

THIRTEEN = Build.pairs(13)


class RowsThenReserves(Stock):
    """The stock deals a card on each pile. Its last two cards go to r1 and r2."""

    def deal(self, table: Table) -> None:
        table.deal_row("t" if len(table["s"]) > len(table.select("r")) else "r")


@game(
    "baroness",
    aliases=["Five Piles"],
    family="Pairing",
    skill="mostly luck",
    advice="Given two partners for a card, take the one from the deeper pile.",
)
def baroness(
    spaces: Annotated[Literal["none", "any"], "What may be moved to an empty pile."] = "none",
) -> Rules:
    """Discard kings, and pairs that add up to 13, from five piles."""
    return Rules(
        RowsThenReserves(onto="t"),
        Reserve(2, THIRTEEN),
        Tableau(5, THIRTEEN, cards=1, start=Start.ANY if spaces == "any" else Start.NEVER),
        Discard(alone=Rank.KING),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [baroness]
