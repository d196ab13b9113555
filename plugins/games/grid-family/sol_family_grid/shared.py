"""The rows and the scoring that several Grid games have."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import sol_solitaire as sol

ROWS = [range(start, start + 5) for start in range(1, 26, 5)]
LINES = [*ROWS, *zip(*ROWS, strict=True)]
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


class ScoredLayout(sol.Scoring):
    target: int

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return self.opening(turns[-1].after)


class PokerHands(ScoredLayout):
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


class ToATarget(sol.Rules):
    scoring: ScoredLayout

    def is_won(self, table: sol.Table) -> bool:
        return not table.spaces("t") and self.progress(table) >= self.scoring.target

    def progress(self, table: sol.Table) -> int:
        return self.scoring.opening(table.position())

    def tally(self, table: sol.Table) -> str:
        return f"target {self.scoring.target}"


def rows_by_threes(*, first_is_laid_out: bool = False) -> Iterator[sol.Tableau]:
    """Three rows of eight piles, which are built up in suit from the 2s, the 3s and the 4s."""
    build = sol.Build.up(sol.SAME_SUIT, step=3)
    cards = [0] + [1] * 7 if first_is_laid_out else 1
    for first in (sol.Rank.TWO, sol.Rank.THREE, sol.Rank.FOUR):
        yield sol.Tableau(8, build, cards=cards, start=first, layout=sol.Layout.GRID, columns=8)
