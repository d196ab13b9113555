"""Spider in one, two and four suits, and Spiderette."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cards,
    FinishedRuns,
    GameType,
    Lift,
    Position,
    Rank,
    Rules,
    Scoring,
    Stock,
    Suit,
    Tableau,
    Turn,
    game,
    hookimpl,
    pack,
)

PACKS = {
    1: pack(8, suits=[Suit.SPADES]),
    2: pack(4, suits=[Suit.HEARTS, Suit.SPADES]),
    3: pack(2, suits=[Suit.CLUBS]) + pack(3, suits=[Suit.HEARTS, Suit.SPADES]),
    4: pack(2),
}
OverSpaces = Annotated[bool, "Whether a deal may be made while a pile is empty."]
ADVICE = "Build in suit when you have the choice, and work towards an empty pile before each deal."

spider_game = partial(game, family="Spider", skill="mostly skill", advice=ADVICE)


class MovesAndRuns(Scoring):
    """You start with 500. Each move costs 1, and each finished run pays 100."""

    def opening(self, position: Position) -> int:
        return 500

    def after(self, score: int, turns: Sequence[Turn]) -> int:
        return score - 1 + 100 * sum(step.target.startswith("f") for step in turns[-1].steps)


def web(
    piles: Sequence[int], cards: Cards, scoring: Scoring | None = None, over_spaces: bool = False
) -> Rules:
    return Rules(
        Stock(onto="t", into_spaces=over_spaces),
        FinishedRuns(len(cards) // len(Rank)),
        Tableau(
            len(piles),
            Build.down(ANY_SUIT),
            cards=piles,
            face_down=True,
            lift=Lift.RUN,
            run=Build.down(SAME_SUIT),
        ),
        pack=cards,
        scoring=scoring,
    )


def in_suits(suits: int, over_spaces: bool) -> Rules:
    return web([6] * 4 + [5] * 6, PACKS[suits], MovesAndRuns(), over_spaces)


@spider_game(
    "spider",
    tags=["popular"],
    aliases=["Spider Four Suits"],
    solver_win_percent=26,
    solver_loss_percent=0,
    hint_win_percent=12,
    deals_surveyed=50,
)
def spider(
    suits: Annotated[Literal[1, 2, 3, 4], "How many suits the 104 cards are in."] = 4,
    deal_over_spaces: OverSpaces = False,
) -> Rules:
    """Gather eight runs in suit from ten piles."""
    return in_suits(suits, deal_over_spaces)


@spider_game(
    "spider-one-suit",
    tags=["popular", "first"],
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=86,
    deals_surveyed=50,
)
def spider_one_suit(deal_over_spaces: OverSpaces = False) -> Rules:
    """Spider in spades alone, which is the way to learn it."""
    return in_suits(1, deal_over_spaces)


@spider_game(
    "spider-two-suits",
    tags=["popular"],
    solver_win_percent=96,
    solver_loss_percent=0,
    hint_win_percent=46,
    deals_surveyed=50,
)
def spider_two_suits(deal_over_spaces: OverSpaces = False) -> Rules:
    """Spider in spades and hearts."""
    return in_suits(2, deal_over_spaces)


@spider_game(
    "spiderette",
    solver_win_percent=76,
    solver_loss_percent=0,
    hint_win_percent=8,
    deals_surveyed=50,
)
def spiderette() -> Rules:
    """Spider with one pack, laid out as Klondike is."""
    return web(range(1, 8), pack())


@hookimpl
def sol_games() -> list[GameType]:
    return [spider, spider_one_suit, spider_two_suits, spiderette]
