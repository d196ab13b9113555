"""How the cards in a plain text are shown: as symbols, in colour, or in words."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from sol_solitaire.model.cards import Card, Suit
from sol_solitaire.model.phrases import capitalised
from sol_solitaire.text.plain import printable

_CARD = r"(?:10|[2-9AJQK])(?:[CDHS]\b|[♣♦♥♠])|JK\b"
# Quoted text is the user's own, and is matched only so as to be left alone.
_CARD_OR_QUOTE = re.compile(rf'"[^"]*"|\b({_CARD})')
_SPAN_OR_QUOTE = re.compile(rf'"[^"]*"|\b({_CARD})(?:\.\.({_CARD}))?')
_TWO_COLOURS = {Suit.CLUBS: "1", Suit.DIAMONDS: "1;31", Suit.HEARTS: "1;31", Suit.SPADES: "1"}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: "1;32", Suit.DIAMONDS: "1;36"}
_JOKER_COLOUR = "1;35"
_REVERSED = ";7"


@dataclass(frozen=True)
class Style:
    """The default is plain text, as scripts get it."""

    symbols: bool = False
    colour: bool = False
    four_colours: bool = False
    words: bool = False

    def __call__(self, text: str, marked: Collection[Card] = ()) -> str:
        """The text, safe to print, with its cards in this style and some of them marked.

        >>> Style(words=True)("9D..7D onto 10D. JH fills t3.")
        '9 down to 7 of diamonds onto 10 of diamonds. Jack of hearts fills t3.'
        """
        text = printable(text)
        if self.words:
            return _SPAN_OR_QUOTE.sub(_in_words, text)
        return _CARD_OR_QUOTE.sub(lambda match: self._card(match, marked), text)

    def _card(self, match: re.Match[str], marked: Collection[Card]) -> str:
        if not match[1]:
            return match[0]
        card = Card.parse(match[1])
        name = card.rank.symbol + card.suit.symbol if self.symbols else match[1]
        if not self.colour:
            return name
        colour = (_FOUR_COLOURS if self.four_colours else _TWO_COLOURS).get(
            card.suit, _JOKER_COLOUR
        )
        return f"\x1b[{colour}{_REVERSED * (card in marked)}m{name}\x1b[0m"


def _in_words(match: re.Match[str]) -> str:
    if not match[1]:
        return match[0]
    first = Card.parse(match[1])
    words = _name(first)
    if match[2]:
        last = Card.parse(match[2])
        way = " down" if first.rank > last.rank else ""
        start = f"{first.rank.word}{way}" if first.suit and first.suit is last.suit else words
        words = f"{start} to {_name(last)}"
    before = match.string[: match.start()]
    return capitalised(words) if not before or before.endswith((". ", "\n")) else words


def _name(card: Card) -> str:
    return f"{card.rank.word} of {card.suit.word}" if card.suit else card.rank.word
