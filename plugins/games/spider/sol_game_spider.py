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

SUITS = {1: [Suit.SPADES], 2: [Suit.HEARTS, Suit.SPADES], 4: list(Suit)}
ADVICE = "Build in suit when you have the choice, and work towards an empty pile before each deal."

spider_game = partial(game, family="Spider", skill="mostly skill", advice=ADVICE)


class MovesAndRuns(Scoring):
    """You start with 500. Each move costs 1, and each finished run pays 100."""

    def opening(self, position: Position) -> int:
        return 500

    def after(self, score: int, turns: Sequence[Turn]) -> int:
        return score - 1 + 100 * sum(step.target.startswith("f") for step in turns[-1].steps)


def web(piles: Sequence[int], cards: Cards, scoring: Scoring | None = None) -> Rules:
    return Rules(
        Stock(onto="t", into_spaces=False),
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


def in_suits(suits: int) -> Rules:
    return web([6] * 4 + [5] * 6, pack(8 // suits, suits=SUITS[suits]), MovesAndRuns())


@spider_game("spider", tags=["popular"], aliases=["Spider Four Suits"])
def spider(suits: Annotated[Literal[1, 2, 4], "How many suits the 104 cards are in."] = 4) -> Rules:
    """Gather eight runs in suit from ten piles."""
    return in_suits(suits)


@spider_game("spider-one-suit", tags=["popular", "easy", "first"])
def spider_one_suit() -> Rules:
    """Spider in spades alone, which is the way to learn it."""
    return in_suits(1)


@spider_game("spider-two-suits", tags=["popular"])
def spider_two_suits() -> Rules:
    """Spider in spades and hearts."""
    return in_suits(2)


@spider_game("spiderette")
def spiderette() -> Rules:
    """Spider with one pack, laid out as Klondike is."""
    return web(range(1, 8), pack())


@hookimpl
def sol_games() -> list[GameType]:
    return [spider, spider_one_suit, spider_two_suits, spiderette]
