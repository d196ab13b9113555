"""Words for what an empty pile takes, where one rank for a whole kind of pile cannot say it."""

from collections.abc import Iterable, Iterator

from sol_solitaire.model.cards import Card, Rank, of_rank
from sol_solitaire.model.phrases import any_of, one
from sol_solitaire.rules.build import ANY_SUIT, Build, Relation
from sol_solitaire.rules.primitives.clauses import Clause, Narrows, Takes
from sol_solitaire.rules.primitives.conditions import Empty, Links, Look, Place
from sol_solitaire.rules.table import Drop, Piles, Table
from sol_solitaire.rules.vocabulary.word import Word


class _Spaces(Word):
    replaces = ("start",)

    def refusal(self, table: Table, drop: Drop) -> str:
        takes = any_of(table.wanted(drop.target))
        return f"{drop.card} cannot go to {drop.target}: that space takes {takes}."


class SpacesTake(_Spaces):
    """These piles take only some cards when they are empty. `words` name the cards."""

    def __init__(self, piles: str, cards: Iterable[Card | Rank], words: str = "") -> None:
        super().__init__(piles)
        named = ([each] if isinstance(each, Card) else of_rank(each) for each in cards)
        self.cards = frozenset(card for each in named for card in each)
        self.words = words or any_of(self.cards)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (Takes(pile, self.cards, space=True) for pile in self.select(piles))

    def sentence(self, piles: Piles) -> str:
        return f"A space takes {self.words}."

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go to {drop.target}: that space takes {self.words}."


class StartBelowBase(_Spaces):
    """A space takes only a card one rank below the base rank, or a king if the base is an ace."""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (Takes(pile, below_the_base(piles), space=True) for pile in self.select(piles))


def below_the_base(piles: Piles) -> Look:
    """The cards that go home last."""
    return Look(piles["f1"], Build.down(ANY_SUIT, wrap=True), Place.BOTTOM)


class OnePerSuit(Word):
    """No two of these piles may start with the same suit."""

    _said_with = "start"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own, differs = self.select(piles), Relation("", lambda a, b: a.suit is not b.suit)
        for pile in own:
            for other in (each for each in own if each is not pile):
                look = Look(other, differs, Place.BOTTOM)
                yield Narrows(pile, look, Empty([pile]) & ~Empty([other]))


class FollowNeighbours(_Spaces):
    """The places are a ring. A gap takes a card that `build` joins to either of its neighbours.

    After a card of the rank `last`, a gap also takes any card of the rank `first`.
    """

    def __init__(self, piles: str, build: Build, *, first: Rank, last: Rank) -> None:
        super().__init__(piles)
        self.build, self.first, self.last = build, first, last

    def links(self, piles: Piles) -> Links:
        """The measure of how many cards follow the one before them."""
        own = self.select(piles)
        return Links([*own, own[0]], self.build)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        def follows(before: Card, card: Card) -> bool:
            return self.build.fits(before, card) or (before.rank, card.rank) == (
                self.last,
                self.first,
            )

        after, before = Relation("", follows), Relation("", lambda a, b: self.build.fits(b, a))
        own = self.select(piles)
        for place, pile in enumerate(own):
            yield Takes(pile, Look(own[place - 1], after), space=True)
            yield Takes(pile, Look(own[(place + 1) % len(own)], before), space=True)

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)
        return (
            f"The places are a ring: each row runs on into the next, and {own[-1]} into {own[0]}. A"
            f" gap takes the card that makes a run {self.build.words} with the card before it or"
            f" with the card after it. After {one(self.last)} it also takes any {self.first.word}."
        )
