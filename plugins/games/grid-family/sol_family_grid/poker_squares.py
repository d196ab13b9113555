from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Literal

import sol_solitaire as sol

ROWS = [range(start, start + 5) for start in range(1, 26, 5)]
LINES = [*ROWS, *zip(*ROWS, strict=True)]
DIAGONALS = [range(1, 26, 6), range(5, 22, 4)]
ROYAL = {sol.Rank.TEN, sol.Rank.JACK, sol.Rank.QUEEN, sol.Rank.KING, sol.Rank.ACE}
SETS = {(4,): "four", (3, 2): "full house", (3,): "three", (2, 2): "two pairs", (2,): "pair"}


@lru_cache(maxsize=2**14)
def hand_of(cards: frozenset[sol.Card]) -> str:
    ranks = Counter(card.rank for card in cards)
    if len(ranks) < 5:
        return SETS.get(tuple(n for _, n in ranks.most_common() if n > 1), "")
    flush = len({card.suit for card in cards}) == 1
    if set(ranks) == ROYAL:
        return "royal flush" if flush else "straight"
    straight = max(ranks) - min(ranks) == 4
    return " ".join((["straight"] if straight else []) + (["flush"] if flush else []))


class American(sol.Scoring):
    """Each row and column scores as a poker hand: a pair 2, two pairs 5, three of a kind 10, a
    straight 15, a flush 20, a full house 25, four of a kind 50, a straight flush 75 and a royal
    flush 100."""

    target, lines, least_cards = 100, LINES, 1
    points: Mapping[str, int] = {
        "pair": 2,
        "two pairs": 5,
        "three": 10,
        "straight": 15,
        "flush": 20,
        "full house": 25,
        "four": 50,
        "straight flush": 75,
        "royal flush": 100,
    }

    def subtotals(self, position: sol.Position) -> Iterator[sol.Subtotal]:
        for line, hand in zip(self.lines, self._hands(position), strict=True):
            yield sol.Subtotal(" ".join(f"t{n}" for n in line), self.points.get(hand, 0), hand)

    def opening(self, position: sol.Position) -> int:
        return sum(self.points.get(hand, 0) for hand in self._hands(position))

    def _hands(self, position: sol.Position) -> Iterator[str]:
        hands = (frozenset(card for n in line for card in position[f"t{n}"]) for line in self.lines)
        return (hand_of(hand) if len(hand) >= self.least_cards else "" for hand in hands)

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return self.opening(turns[-1].after)


class British(American):
    """Each full row, column and long diagonal scores as a poker hand: a pair 1, two pairs 3, a
    flush 5, three of a kind 6, a full house 10, a straight 12, four of a kind 16 and a straight
    flush 30."""

    target, lines, least_cards = 75, LINES + DIAGONALS, 5
    points: Mapping[str, int] = {
        "pair": 1,
        "two pairs": 3,
        "flush": 5,
        "three": 6,
        "full house": 10,
        "straight": 12,
        "four": 16,
        "straight flush": 30,
        "royal flush": 30,
    }


class ToATarget(sol.Rules):
    scoring: American

    def is_won(self, table: sol.Table) -> bool:
        return not table.spaces("t") and self.progress(table) >= self.scoring.target

    def progress(self, table: sol.Table) -> int:
        return self.scoring.opening(table.position())

    def tally(self, table: sol.Table) -> str:
        return f"target {self.scoring.target}"


@sol.game(
    "poker-squares",
    aliases=["Poker", "Poker Square"],
    family="Grid",
    skill="balanced",
    advice="Collect flushes in the columns, and pairs and full houses in the rows.",
)
def poker_squares(
    scoring: Annotated[Literal["american", "british"], "What the hands are worth."] = "american",
) -> sol.Rules:
    """Place 25 cards as they come. Each counts in two poker hands, and seldom suits them both."""
    score = American() if scoring == "american" else British()
    return ToATarget(
        sol.Stock(onto="", lift=sol.Lift.TOP, turns_up=True),
        sol.Tableau(25, lift=sol.Lift.NONE, capacity=1, layout=sol.Layout.GRID, columns=5),
        sol.Discard(cards=27, face_down=True, turns_up=False),
        goal=f"the grid is full and your score is at least {score.target}",
        scoring=score,
    )
