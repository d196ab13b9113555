"""The words that only games of the Odd foundations family use."""

from collections.abc import Iterator
from itertools import pairwise

from sol_solitaire import SAME_SUIT, Build, Card, Drop, Piles, Rank, Table, pack
from sol_solitaire.primitives import (
    Amount,
    CardCount,
    Clause,
    Condition,
    Deal,
    Empty,
    If,
    InOrder,
    Links,
    Look,
    Measure,
    Narrows,
    Origin,
    PilesInUse,
    Place,
    Receive,
    Spread,
    Total,
    Transfer,
)
from sol_solitaire.vocabulary import Objective, Opening, SameRank, Word
from sol_solitaire.wording import not_wanted


class DealToBothEnds(Word):
    """Each pile `onto` makes a column with one of the places named `oldest`, and both ends play.

    Until the first deal, the stock replaces any card that is played.
    """

    replaces = ("onto",)

    def __init__(self, *, onto: str, oldest: str) -> None:
        super().__init__("s")
        self.onto, self.oldest = onto, oldest

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), ends = self.select(piles), self.select(piles, self.oldest)
        own = self.select(piles, self.onto)
        shifts = [
            If(Empty([end]), [Transfer(pile, end, Amount.BOTTOM)])
            for end, pile in zip(ends, own, strict=True)
        ]
        yield Deal([*shifts, Spread(stock, own), *shifts], only_if=~Empty([stock]))
        for home in piles.home:
            played = Transfer(Origin.SOURCE, home)
            yield Receive(home, [played, Transfer(stock, Origin.SOURCE)], Empty(ends))
            yield Receive(home, [played, *shifts])

    def sentence(self, piles: Piles) -> str:
        end, pile = self.select(piles, self.oldest)[0], self.select(piles, self.onto)[0]
        return (
            "Until the first deal, the stock replaces each card that is played. A deal adds a card"
            f" to each pile. From then on the bottom card of a pile lies apart, in {end} for {pile}"
            " and so on, so that you can play from both ends. There is no redeal."
        )

    def deal_refusal(self, table: Table) -> str:
        return "The stock is empty, and there is no redeal in this game."

    def deal_summary(self, table: Table) -> str:
        return "deal a row"


class FollowRowAbove(Word):
    """Each pile after the first takes only the ranks that the pile before it already has."""

    in_reminder = True
    said_with = "build"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, alike = self.select(piles), SameRank()
        for above, pile in pairwise(own):
            yield Narrows(pile, Look(above, alike, Place.ANY))

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_wanted(table, drop)} {self.sentence(table.piles)}"


class RunsAndHome(Objective):
    """So many `runs` lie in the piles, king down to ace in suit, and every other card is home."""

    def __init__(self, piles: str, runs: int, words: str) -> None:
        super().__init__(piles)
        self.runs, self.words = runs, words

    def won(self, piles: Piles) -> Condition:
        own, kings, in_suit = self.select(piles), pack(ranks=[Rank.KING]), Build.down(SAME_SUIT)
        in_runs = Total(InOrder([pile], kings, in_suit) for pile in own)
        return PilesInUse(own).exactly(self.runs) & (in_runs + CardCount(piles.home)).exactly(
            len(piles.pack)
        )

    def progress(self, piles: Piles) -> Measure:
        in_suit = Build.down(SAME_SUIT)
        return Total(
            [CardCount(piles.home), *(Links([pile], in_suit) for pile in self.select(piles))]
        )

    def tally(self, table: Table) -> str:
        piles = table.piles
        return f"in order {self.progress(piles).of(table)}/{len(piles.pack) - self.runs}"


class SkipRank(Opening):
    """No card of the `rank` is dealt to these piles. One that turns up goes under the stock."""

    def __init__(self, piles: str, rank: Rank) -> None:
        super().__init__(piles)
        self.rank = rank

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        for pile in self.select(table.piles):
            while (card := table.top(pile)) and card.rank is self.rank:
                *stock, next_card = table["s"]
                table.put(pile, [*table[pile][:-1], next_card.up])
                table.put("s", [card.down, *stock])

    def sentence(self, piles: Piles) -> str:
        return f"No {self.rank.word} is dealt here. One that turns up goes under the stock instead."
