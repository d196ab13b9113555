from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise

import sol_solitaire as sol
from sol_family_grid.shared import ScoredLayout, ToATarget

ROWS = [range(start, start + 4) for start in range(1, 17, 4)]
LINES = [" ".join(f"t{n}" for n in line) for line in (*ROWS, *zip(*ROWS, strict=True))]


@lru_cache(maxsize=2**14)
def points_of(line: frozenset[sol.Card], starter: sol.Card | None) -> int:
    ranks = sorted(card.rank for card in (*line, starter) if card)
    sets = [each for size in range(2, len(ranks) + 1) for each in combinations(ranks, size)]
    fifteens = sum(sum(min(rank, sol.Rank.TEN) for rank in each) == 15 for each in sets)
    twins = sum(a == b for a, b in combinations(ranks, 2))
    runs = [len(s) for s in sets if len(s) > 2 and all(b - a == 1 for a, b in pairwise(s))]
    points = 2 * (fifteens + twins) + sum(size for size in runs if size == max(runs))
    suits = {card.suit for card in line}
    if len(line) == 4 and len(suits) == 1:
        points += 5 if starter and starter.suit in suits else 4
    return points + (starter is not None and sol.Card(sol.Rank.JACK, starter.suit) in line)


def starter_of(position: sol.Position) -> sol.Card | None:
    return position.top("s") if len(position["s"]) == 1 else None


class CribbageHands(ScoredLayout):
    """Each row and column scores as a cribbage hand. Once the grid is full, the card left on the
    stock is the starter, and belongs to every hand. Each set of cards that adds up to 15 scores 2,
    with an ace as 1 and a court card as 10. Each pair scores 2, and each longest run of three or
    more scores its length. Four cards of a suit in a line score 4, or 5 with the starter. The jack
    of the starter's suit scores 1 in each of its lines, and a jack as the starter scores 2."""

    target = 61

    def subtotals(self, position: sol.Position) -> Iterator[sol.Subtotal]:
        starter = starter_of(position)
        return (
            sol.Subtotal(line, points_of(frozenset(position.cards_in(line)), starter))
            for line in LINES
        )

    def opening(self, position: sol.Position) -> int:
        starter = starter_of(position)
        heels = 2 if starter and starter.rank is sol.Rank.JACK else 0
        return heels + sum(each.points for each in self.subtotals(position))


@sol.game(
    "cribbage-squares",
    aliases=["Cribbage Square"],
    family="Grid",
    skill="balanced",
    advice="Cross the lines at your fives, and keep sevens with eights.",
)
def cribbage_squares() -> sol.Rules:
    """Poker Squares on a grid of sixteen, scored as cribbage hands with a starter that you see
    last."""
    return ToATarget(
        sol.Stock(onto="", lift=sol.Lift.TOP, turns_up=True),
        sol.Tableau(16, lift=sol.Lift.NONE, capacity=1, layout=sol.Layout.GRID, columns=4),
        sol.Discard(cards=35, face_down=True, turns_up=False),
        goal=f"the grid is full and your score is at least {CribbageHands.target}",
        scoring=CribbageHands(),
    )
