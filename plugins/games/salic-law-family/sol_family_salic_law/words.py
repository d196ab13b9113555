"""The words that only games of the Salic Law family use."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sol_solitaire import Card, Drop, Pile, PileKind, Piles, Rank, Table, pack
from sol_solitaire.primitives import (
    CardCount,
    Clause,
    Condition,
    Effect,
    Empty,
    If,
    Lock,
    Pin,
    Settle,
    Shows,
    Takes,
    Transfer,
)
from sol_solitaire.vocabulary import CardsHome, Dealer, Opening, Word
from sol_solitaire.wording import capitalised, listed, one


class ColumnForEach(Dealer):
    """A deal puts one card on the newest pile. A card of the `rank` starts the next, and stays."""

    def __init__(self, rank: Rank) -> None:
        super().__init__()
        self.rank = rank

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles, "t")
        return [
            If(~Empty([pile]) & Empty(own[n:]), [Transfer(piles["s"], pile)])
            for n, pile in enumerate(own, 1)
        ]

    def lower(self, piles: Piles) -> Iterator[Clause]:
        yield from super().lower(piles)
        own, heads = self.select(piles, "t"), pack(ranks=[self.rank])
        for pile, following in pairwise(own):
            is_due = Empty([following]) & Shows(pile, heads) & CardCount([pile]).at_least(2)
            yield Settle(pile, [Transfer(pile, following)], is_due)
        yield from (Pin(pile, Shows(pile, heads)) for pile in own)

    def sentence(self, piles: Piles) -> str:
        return (
            f"A deal puts one card on the newest pile. {capitalised(one(self.rank))} starts the"
            " next pile instead, and never moves again."
        )

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        return f"{table.top(pile)} heads its pile, and never moves."

    def deal_summary(self, table: Table) -> str:
        return "deal a card"


class AnyOnBareHead(Word):
    """A pile that is down to its first card takes any card."""

    said_with = "build"

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["start"] if kind.build else ["start", "build"]

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for pile in self.select(piles):
            yield Takes(pile, piles.any_card, space=False, when=CardCount([pile]).exactly(1))

    def refusal(self, table: Table, drop: Drop) -> str:
        build = drop.target.kind.build
        rule = f"piles go {build.words}, or any card" if build else "a card goes only"
        return f"{drop.card} cannot go on {drop.onto}: {rule} on a pile of one card."


class StartOverPiles(Word):
    """A foundation may be started only once the pile below it has been."""

    said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        for home, pile in zip(self.select(piles), self.select(piles, "t"), strict=True):
            yield Lock(home, Empty([pile]), lifting=False)


class StartersMakeColumns(Opening):
    """Each card that starts a foundation opens a column, on which the next cards are dealt.

    A card of one of the ranks in `early` goes home instead, if it fits as it is dealt.
    """

    def __init__(self, piles: str, *, early: Sequence[Rank] = ()) -> None:
        super().__init__(piles)
        self.early = early

    def place_rest(self, table: Table, cards: list[Card]) -> None:
        own, homes = self.select(table.piles), table.piles.home
        rank, started = homes[0].kind.start, 0
        last = max(place for place, card in enumerate(cards) if card.rank is rank)
        for card in (cards[last], *cards[:last], *cards[last + 1 :]):
            started += card.rank is rank
            open_ = homes[:started] if card.rank in (rank, *self.early) else ()
            pile = next((home for home in open_ if card in table.wanted(home)), own[started - 1])
            table.put(pile, [*table[pile], card])

    def sentence(self, piles: Piles) -> str:
        rank = piles.home[0].kind.start
        assert isinstance(rank, Rank)
        early = capitalised(listed(map(one, self.early), "or"))
        return (
            f"The whole pack is dealt face up. Each {rank.word} starts the next foundation, and the"
            " cards that follow it go on the pile below."
        ) + (f" {early} that fits a foundation as it is dealt goes there." if early else "")


class HeadsAlone(CardsHome):
    """The stock is empty, and every card but the eight that head the piles is home."""

    def __init__(self, words: str) -> None:
        super().__init__(96, words)

    def won(self, piles: Piles) -> Condition:
        return super().won(piles) & Empty([piles["s"]])
