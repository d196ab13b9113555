"""The words that only Clock uses."""

from collections.abc import Iterator

from sol_solitaire import Card, Drop, Pile, Piles, Rank, RulesError, Table, pack
from sol_solitaire.primitives import (
    CardCount,
    Clause,
    Condition,
    Effect,
    FaceDownCount,
    If,
    Measure,
    Origin,
    Receive,
    Settle,
    Shows,
    Takes,
    Transfer,
    Tuck,
)
from sol_solitaire.vocabulary import Objective, Opening
from sol_solitaire.wording import called, capitalised, one


class Shuttle(Opening):
    """The card in `hand` goes under the pile of its rank, whose top card is then turned to there.

    There is a pile for each rank, from the ace's. Play starts from the last pile, and the cards
    that belong there go by themselves.
    """

    replaces = ("build", "start", "lift", "turns_up")

    def __init__(self, piles: str, *, hand: str = "w") -> None:
        super().__init__(piles)
        self.hand = hand

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        self._turn_from(self.select(table.piles)[-1], table.piles).apply(table, None)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        homes, hand = self._homes(piles), self.select(piles, self.hand)[0]
        for rank, pile in homes.items():
            yield Takes(pile, pack(ranks=[rank]), space=True)
            yield Takes(pile, pack(ranks=[rank]), space=False)
            yield Receive(pile, [Tuck(Origin.SOURCE, pile), self._turn_from(pile, piles)])
        rank, last = homes.popitem()
        sent_on = [Tuck(hand, last), self._turn_from(last, piles)]
        yield Settle(hand, sent_on, Shows(hand, pack(ranks=[rank])))

    def sentence(self, piles: Piles) -> str:
        (low, first), *_, (high, last) = self._homes(piles).items()
        hand = called(self.select(piles, self.hand), piles)
        return (
            f"Each rank has its pile, from {first} for {low.word}s to {last} for {high.word}s. Play"
            f" starts with the top card of {last}, which is turned onto {hand}. Move that card to"
            " the pile of its rank. It goes underneath, and that pile's top card is turned next."
            f" {capitalised(one(high))} goes to {last} by itself, and the last one ends the game."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        own = self._homes(table.piles)[drop.card.rank]
        return f"{drop.card} goes only to the pile of its rank, which is {own}."

    def _homes(self, piles: Piles) -> dict[Rank, Pile]:
        ranks, own = sorted({card.rank for card in piles.pack}), self.select(piles)
        if len(own) != len(ranks):
            raise RulesError(f"Shuttle(...) needs a pile for each of the {len(ranks)} ranks.")
        return dict(zip(ranks, own, strict=True))

    def _turn_from(self, pile: Pile, piles: Piles) -> Effect:
        hand = self.select(piles, self.hand)[0]
        return If(FaceDownCount([pile]).at_least(1), [Transfer(pile, hand)])


class AllFaceUp(Objective):
    """Every card lies face up in the piles. `words` say what that comes to."""

    def __init__(self, piles: str, words: str) -> None:
        super().__init__(piles)
        self.words = words

    def won(self, piles: Piles) -> Condition:
        return self.progress(piles).exactly(len(piles.pack))

    def progress(self, piles: Piles) -> Measure:
        return CardCount(self.select(piles)) - FaceDownCount(self.select(piles))

    def tally(self, table: Table) -> str:
        return f"placed {self.progress(table.piles).of(table)}/{len(table.piles.pack)}"
