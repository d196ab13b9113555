"""The words that only games of the Klondike family use."""

from collections.abc import Iterator

from sol_solitaire import ANY_SUIT, Build, Drop, Pile, Piles, Table, counted
from sol_solitaire.primitives import (
    CardCount,
    Clause,
    Deal,
    Empty,
    Forbid,
    Lifts,
    Look,
    Narrows,
    Origin,
    Place,
    Rearrange,
    Receive,
    Settle,
    Spread,
    Transfer,
)
from sol_solitaire.vocabulary import Relation, Word
from sol_solitaire.wording import listed, not_a_run


class TurnForBase(Word):
    """Play starts by turning up to `most` cards to `w`, one of which is played to `f1`."""

    said_with = "opening"

    def __init__(self, *, most: int) -> None:
        super().__init__()
        self.most = most

    def lower(self, piles: Piles) -> Iterator[Clause]:
        stock, waste, first = self.select(piles, "s w f1")
        unchosen, room = Empty([first]), CardCount([waste]).at_most(self.most - 1)
        yield Deal([Transfer(stock, waste)], unchosen, room & ~Empty([stock]))
        put_back = Rearrange([waste], [stock], under=True, face_down=range(self.most))
        yield Receive(first, [Transfer(Origin.SOURCE, first), put_back], unchosen)
        for pile in piles:
            yield Forbid(pile, set(piles) - {waste} if pile is first else None, when=unchosen)

    def sentence(self, piles: Piles) -> str:
        return (
            f"First choose the base rank. Deal up to {counted(self.most, 'card')} to the waste, one"
            " at a time, and move the last of them to f1. Any that you pass over go under the"
            " stock."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return "First choose the base rank: deal a card to w, and move it to f1."

    def deal_refusal(self, table: Table) -> str:
        return "No more cards may be turned. Move the card in w to f1."

    def deal_summary(self, table: Table) -> str:
        return "turn a card"


class BaseIsLowest(Word):
    """Nothing is built on a card of the base rank, and no run reaches past one."""

    replaces = ("lift",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        highest = Look(piles["f1"], Build.down(ANY_SUIT, wrap=True), Place.BOTTOM)
        others = Relation("", lambda base, card: not highest.build.fits(base, card))
        for pile in self.select(piles):
            yield Lifts(pile, pile.kind.run_build, breaks=highest)
            yield Narrows(
                pile,
                Look(piles["f1"], others, Place.BOTTOM),
                ~Empty([pile]) & ~Empty([piles["f1"]]),
            )

    def sentence(self, piles: Piles) -> str:
        return (
            "You may move the top card, or any run that goes"
            f" {self.select(piles)[0].kind.run_build.words}. The base rank is the lowest: nothing"
            " is built on it, and no run reaches past it."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go on {drop.onto}: its rank is the highest in this deal."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        if pile.kind.run_build.run_length(table[pile]) < size:
            return not_a_run(table, pile, size)
        return f"{table[pile][-size]} cannot move: no run reaches past a card of the base rank."


class TurnLastCards(Word):
    """When the stock has one card left for each of the piles named `onto`, they go there."""

    said_with = "onto"

    def __init__(self, *, onto: str) -> None:
        super().__init__("s")
        self.onto = onto

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (stock,), own = self.select(piles), self.select(piles, self.onto)
        yield Settle(stock, [Spread(stock, own)], CardCount([stock]).exactly(len(own)))

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles, self.onto)
        return f"Its last {counted(len(own), 'card')} go to {listed(own)} by themselves."


class UnbrokenRuns(Word):
    """You may move the top card alone, or the whole run that it ends, but no part of a run."""

    replaces = ("lift",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (Lifts(pile, pile.kind.run_build, unbroken=True) for pile in self.select(piles))
