"""Ranks, suits, cards and packs."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import cache
from typing import NoReturn

from sol_solitaire.model.errors import SolError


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
        return "♣♦♥♠"["CDHS".index(self)]

    @property
    def word(self) -> str:
        """As written in a sentence: `clubs`."""
        return self.name.lower()


class Card:
    """A card, and which way up it lies. Equal cards are one object.

    A face-down card prints as `??`, so that no message can give it away.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), str(card.down), card.down.up is Card.parse("th")
    ('10H', '??', True)
    """

    __slots__ = ("_text", "down", "face_up", "rank", "red", "suit", "up")

    rank: Rank
    suit: Suit
    red: bool
    face_up: bool
    up: Card
    down: Card
    _text: str

    def __new__(cls, rank: Rank, suit: Suit, face_up: bool = True) -> Card:
        card = _CARDS[rank, suit]
        return card if face_up else card.down

    @staticmethod
    def parse(text: str) -> Card:
        """Read `10H`, `th` or `10♥`, or `[10H]` for a face-down card. Raises ValueError."""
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
        return (self.suit, self.rank) < (other.suit, other.rank)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit, bool]]:
        return Card, (self.rank, self.suit, self.face_up)


def _mint(rank: Rank, suit: Suit) -> Card:
    up, down = object.__new__(Card), object.__new__(Card)
    red = suit in (Suit.DIAMONDS, Suit.HEARTS)
    shared = {"rank": rank, "suit": suit, "red": red, "up": up, "down": down}
    for side in (up, down):
        for name, value in {**shared, "face_up": side is up, "_text": rank.symbol + suit}.items():
            object.__setattr__(side, name, value)
    return up


_CARDS = {(rank, suit): _mint(rank, suit) for suit in Suit for rank in Rank}

RANK_NAMES = {rank.symbol.lower(): rank for rank in Rank} | {"t": Rank.TEN}
CARD_NAMES = {
    name + mark: _CARDS[rank, suit]
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for mark in (suit.lower(), suit.symbol, outline)
    for name, rank in RANK_NAMES.items()
}
EVERY_CARD = frozenset(_CARDS.values())
NO_CARDS: frozenset[Card] = frozenset()
SUIT_LENGTH = len(Rank)

Cards = tuple[Card, ...]


@cache
def of_rank(rank: Rank) -> frozenset[Card]:
    """The four cards of a rank."""
    return frozenset(_CARDS[rank, suit] for suit in Suit)


def parse_cards(text: str) -> Cards:
    """A pile in position text. A suit symbol may have the mark that makes it an emoji."""
    try:
        return tuple(map(Card.parse, re.sub("[\ufe0e\ufe0f]", "", text).replace(",", " ").split()))
    except ValueError as error:
        raise SolError(str(error)) from None


def pack(copies: int = 1, *, suits: Iterable[Suit] = Suit, ranks: Iterable[Rank] = Rank) -> Cards:
    """Unshuffled packs: clubs to spades, ace to king, one copy after another.

    >>> pack(2, suits=[Suit.SPADES], ranks=[Rank.ACE, Rank.KING])
    (AS, KS, AS, KS)
    """
    ranks = sorted(ranks)
    return tuple(Card(rank, suit) for suit in sorted(suits) for rank in ranks) * copies
