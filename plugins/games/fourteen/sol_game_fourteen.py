"""Fourteen, Isabel and Gay Gordons: pair off the tops of the piles."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Card,
    Discard,
    GameType,
    Layout,
    Rank,
    Reserve,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import RankPairs, SplitTriples

pairing_game = partial(game, family="Pairing", skill="mostly skill")
piles = partial(Tableau, start=Start.NEVER)


class Couples(Build):
    removes_pairs = True

    def __init__(self, mixed: bool) -> None:
        self.mixed = mixed
        self.words = (
            "in pairs: numbers that add up to 11, two jacks, or a king and a queen"
            + " of different suits" * mixed
        )

    def fits(self, below: Card, card: Card) -> bool:
        if {below.rank, card.rank} == {Rank.KING, Rank.QUEEN}:
            return not self.mixed or below.suit is not card.suit
        return below.rank + card.rank == 11 or below.rank == card.rank == Rank.JACK


@pairing_game(
    "fourteen",
    aliases=["Fourteen Out", "Take Fourteen", "Fourteen Puzzle"],
    advice="Where two partners share a pile, save their other partners for them.",
    solver_win_percent=90,
    solver_loss_percent=10,
    hint_win_percent=90,
    deals_surveyed=50,
)
def fourteen() -> Rules:
    """Pair cards that add up to 14, with every card in view. It looks like luck, and is not."""
    return Rules(piles(12, Build.pairs(14), cards=[5] * 4 + [4] * 8), Discard())


@pairing_game(
    "isabel",
    aliases=["Patient Pairs"],
    skill="mostly luck",
    advice="When three of a rank show, take the two from the deepest piles.",
    solver_win_percent=96,
    solver_loss_percent=4,
    hint_win_percent=30,
    deals_surveyed=50,
)
def isabel() -> Rules:
    """Pair ranks from thirteen hidden piles. Each pair turns up two more cards."""
    return Rules(piles(13, RankPairs(), cards=4, face_down=3), Discard())


@pairing_game(
    "gay-gordons",
    aliases=["Exit"],
    advice="Watch the jacks, which have only each other.",
    solver_win_percent=70,
    solver_loss_percent=30,
    hint_win_percent=70,
    deals_surveyed=50,
)
def gay_gordons(
    couples: Annotated[
        Literal["mixed", "any"], "Whether a king and queen must differ in suit."
    ] = "mixed",
) -> Rules:
    """David Parlett's open pairing game, in which one careless pair can lock two piles for good."""
    pairs = Couples(couples == "mixed")
    return Rules(
        Reserve(1, pairs, cards=2, face_down=False, layout=Layout.SIDEWAYS),
        piles(10, pairs, cards=5),
        Discard(),
        SplitTriples("t", Rank.JACK, reserve="r"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [fourteen, isabel, gay_gordons]
