"""The grammar of a move, before any position gives it a meaning."""

import re
from typing import Literal, NamedTuple

from sol_solitaire.model.cards import CARD_NAMES, RANK_NAMES, Card, Rank

PILE_NAME = re.compile("[a-z][0-9]{0,4}")
DEAL_WORDS = ("deal", "d", "s")
RANK_WORDS = RANK_NAMES | {
    name: rank for rank in Rank for name in (rank.name.lower(), f"{rank.name.lower()}s")
}

_ARROW = "(?:[-=\u2010-\u2015\u2212]+>?|[>,\u2190-\u21ff\u2794-\u27be\u27f6])"
_PLACE = "[a-z0-9\u2660-\u2667]+"
_MOVE = re.compile(
    rf"({_PLACE})(?:(?: to | ?{_ARROW} ?| )({_PLACE})(?:(?: ?, ?| )([0-9]{{1,4}}|all))?)?"
)
_EMOJI_STYLES = dict.fromkeys((0xFE0E, 0xFE0F))

Place = Card | str
"""A card, a pile's name, or a letter that stands for all the piles that have it."""


class Request(NamedTuple):
    """A move as it was typed, with whatever it left out as None."""

    source: Place | Rank
    target: Place | Rank | None
    size: int | Literal["all"] | None


def parse_request(text: str) -> Request | None:
    """What the text asks for, or None if it is not shaped like a move.

    >>> parse_request("3 -> TD")
    Request(source='t3', target=10D, size=None)
    """
    words = text.lower().translate(_EMOJI_STYLES).split()
    match = _MOVE.fullmatch(" ".join(words))
    if not match:
        return None
    source, target = parse_place(match[1]), match[2] and parse_place(match[2])
    if source is None or (match[2] and target is None):
        return None
    if match[3] is None:
        return Request(source, target, None)
    return Request(source, target, "all" if match[3] == "all" else int(match[3]))


def parse_place(word: str) -> Place | None:
    """The card or pile that one word names. A bare number is a tableau pile."""
    word = word.lower().translate(_EMOJI_STYLES)
    if word in CARD_NAMES:
        return CARD_NAMES[word]
    if word[:1].isdigit():
        word = "t" + word
    return word if PILE_NAME.fullmatch(word) else None
