"""A position: everything that decides what is legal and whether the game is won."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Protocol

from sol_solitaire.model.cards import Card, Cards


class Named(Protocol):
    """A pile."""

    name: str


class Indexes(dict[str, int]):
    """Each pile's index by its name. The positions of a game share one, which leads to the game."""

    game: Any = None

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)  # A position must unpickle where its game is not installed.


class Pictured:
    """Something that draws itself in a notebook."""

    __slots__ = ()

    def _repr_mimebundle_(self, **_: object) -> Any:
        # Only a notebook calls this, so it is no part of the one-way order of imports.
        return import_module("sol_solitaire.plugins.pictures").forms_of(self)


@dataclass(frozen=True, slots=True)
class Position(Pictured):
    """The cards in every pile, bottom to top. Immutable and hashable; a `Game` makes them."""

    _indexes: Mapping[str, int] = field(compare=False, repr=False)
    cards: tuple[Cards, ...]
    """Each pile's cards, at its `index`."""
    redeals: int | None = None
    """How many are left, or None where there is no limit or no redeal."""
    shuffle_key: int | None = None
    """In a game that reshuffles, the hidden number that fixes how."""

    def __getitem__(self, pile: Named | str) -> Cards:
        return self.cards[self._indexes[pile if isinstance(pile, str) else pile.name]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._indexes)

    def __str__(self) -> str:
        """What a player sees. Its `repr` has every card."""
        game = getattr(self._indexes, "game", None)
        return piles_as_text(
            (name, game.piles[name].kind.seen(cards) if game else cards)
            for name, cards in self.items()
        )

    def top(self, pile: Named | str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self[pile]
        return cards[-1] if cards else None

    def cards_in(self, piles: Iterable[Named] | str) -> Cards:
        """All the cards in some piles, which may be given by their names or letters: `"w t"`."""
        each = selected(piles, self._indexes) if isinstance(piles, str) else piles
        return tuple(card for pile in each for card in self[pile])

    def items(self) -> Iterator[tuple[str, Cards]]:
        """Each pile's name and cards, in pile order."""
        return zip(self._indexes, self.cards, strict=True)


def piles_as_text(piles: Iterable[tuple[str, Iterable[Card | None]]]) -> str:
    """A line for each pile, with `??` for a card that is face down or None."""
    lines = ([f"{name}:", *(str(card or "??") for card in cards)] for name, cards in piles)
    return "\n".join(map(" ".join, lines))


def selected(names: str, piles: Collection[str]) -> list[str]:
    """The piles that some names, letters or ranges such as `t4-t1` stand for, in that order."""
    found: list[str] = []
    for name in names.split():
        first, _, last = name.partition("-")
        alike = [pile for pile in piles if pile[0] == name[0]]
        if first in alike and last in alike:
            start, end = alike.index(first), alike.index(last)
            found += alike[start : end + 1] or alike[end : start + 1][::-1]
        else:
            found += (pile for pile in alike if name in (pile, pile[0]))
    return found
