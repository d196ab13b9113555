"""Ranks, suits, cards and packs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from enum import IntEnum, StrEnum
from functools import cache
from itertools import product
from typing import NoReturn, TypeVar

from sol_solitaire.model.errors import SolError

_Member = TypeVar("_Member", "Rank", "Suit")


class Rank(IntEnum):
    """A rank, which is also its number: the ace is 1 and the king 13."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def symbol(self) -> str:
        """As written on a card: `A`, `7`, `10`."""
        if not self:
            return "JK"
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]

    @property
    def word(self) -> str:
        """As written in a sentence: `ace`, `7`, `10`."""
        return self.symbol if Rank.TWO <= self <= Rank.TEN else self.name.lower()


class Suit(StrEnum):
    """A suit, which is also its letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        """As printed on a card."""
        return "♣♦♥♠"["CDHS".index(self)] if self else ""

    @property
    def word(self) -> str:
        """As written in a sentence: `clubs`."""
        return self.name.lower()


def _of_a_joker(member: _Member, name: str, value: object) -> _Member:
    """A joker's rank or suit. It is no member, so `list(Rank)` and `list(Suit)` leave it out."""
    vars(member).update(_name_=name, _value_=value)
    return member


class Card:
    """A card, and which way up it lies. Equal cards are one object.

    A face-down card prints as `??`, so that no message can give it away.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), str(card.down), card.down.up is Card.parse("th")
    ('10H', '??', True)
    """

    __slots__ = ("_order", "_text", "down", "face_up", "rank", "red", "suit", "up")

    rank: Rank
    suit: Suit
    red: bool
    face_up: bool
    up: Card
    down: Card
    _text: str
    _order: int

    def __new__(cls, rank: Rank, suit: Suit, face_up: bool = True) -> Card:
        card = _CARDS[rank, suit]
        return card if face_up else card.down

    @staticmethod
    def parse(text: str) -> Card:
        """Read `10H`, `th`, `10♥` or `JK`, or `[10H]` for a face-down card. Raises ValueError."""
        face_down = text.startswith("[") and text.endswith("]")
        card = CARD_NAMES.get((text[1:-1] if face_down else text).lower())
        if card is None:
            raise ValueError(f'"{text}" is not a card.')
        return card.down if face_down else card

    def __str__(self) -> str:
        return self._text if self.face_up else "??"

    def __repr__(self) -> str:
        return self._text if self.face_up else f"[{self._text}]"

    def __lt__(self, other: Card) -> bool:
        return self._order < other._order

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return Card.parse, (repr(self),)


def _mint(rank: Rank, suit: Suit, order: int) -> Card:
    up, down = object.__new__(Card), object.__new__(Card)
    red = suit in (Suit.DIAMONDS, Suit.HEARTS)
    shared = {"rank": rank, "suit": suit, "red": red, "up": up, "down": down, "_order": order}
    for side in (up, down):
        for name, value in {**shared, "face_up": side is up, "_text": rank.symbol + suit}.items():
            object.__setattr__(side, name, value)
    return up


_CARDS = {
    (rank, suit): _mint(rank, suit, order) for order, (suit, rank) in enumerate(product(Suit, Rank))
}
EVERY_CARD = frozenset(_CARDS.values())
"""The 52 that have a rank and a suit."""

JOKER = _mint(
    _of_a_joker(int.__new__(Rank, 0), "JOKER", 0),
    _of_a_joker(str.__new__(Suit, ""), "NONE", ""),
    len(_CARDS),
)
"""The joker. Its rank is 0 and its suit is empty, and neither is that of any other card."""
_CARDS[JOKER.rank, JOKER.suit] = JOKER
WITH_JOKER = EVERY_CARD | {JOKER}

RANK_NAMES = {rank.symbol.lower(): rank for rank in Rank} | {"t": Rank.TEN}
CARD_NAMES = {
    name + mark: _CARDS[rank, suit]
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for mark in (suit.lower(), suit.symbol, outline)
    for name, rank in RANK_NAMES.items()
} | {"jk": JOKER, "joker": JOKER}
NO_CARDS: frozenset[Card] = frozenset()
SUIT_LENGTH = len(Rank)

Cards = tuple[Card, ...]


@cache
def of_rank(rank: Rank) -> frozenset[Card]:
    """The cards of a rank."""
    return frozenset(card for card in WITH_JOKER if card.rank == rank)


def cards_named(text: str) -> list[frozenset[Card]]:
    """For each word, the cards that it stands for: `QH` is one, `Q` a rank and `H` a suit."""
    suits = {suit.lower(): frozenset(pack(suits=[suit])) for suit in Suit}
    sets = suits | {name: of_rank(rank) for name, rank in RANK_NAMES.items()}
    return [sets.get(word.lower()) or frozenset(parse_cards(word)) for word in text.split()]


def parse_cards(text: str) -> Cards:
    """A pile in position text. A suit symbol may have the mark that makes it an emoji."""
    try:
        return tuple(map(Card.parse, re.sub("[\ufe0e\ufe0f]", "", text).replace(",", " ").split()))
    except ValueError as error:
        raise SolError(str(error)) from None


def pack(
    copies: int = 1, *, suits: Iterable[Suit] = Suit, ranks: Iterable[Rank] = Rank, jokers: int = 0
) -> Cards:
    """Unshuffled packs: clubs to spades, ace to king, one copy after another, and then any jokers.

    >>> pack(2, suits=[Suit.SPADES], ranks=[Rank.ACE, Rank.KING])
    (AS, KS, AS, KS)
    """
    ranks = sorted(ranks)
    cards = tuple(Card(rank, suit) for suit in sorted(suits) for rank in ranks)
    return cards * copies + (JOKER,) * jokers
