"""Small pieces of English that reasons and messages are built from."""

from collections.abc import Collection, Iterable, Sequence

from sol_solitaire.model.cards import EVERY_CARD, Card, Rank, Suit, of_rank, pack


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as `1 card` or `2 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def one(rank: Rank) -> str:
    """`an ace`, `a 7`."""
    return f"an {rank.word}" if rank in (Rank.ACE, Rank.EIGHT) else f"a {rank.word}"


def capitalised(text: str) -> str:
    """The text with a capital letter, unless it starts with a pile's name such as `t1`."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def duration(seconds: float) -> str:
    """A time as a clock shows it, such as `4:12` or `1:04:12`."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def span(cards: Sequence[Card]) -> str:
    """`9D`, or `9D..7D` for a group."""
    return str(cards[0]) if len(cards) == 1 else f"{cards[0]}..{cards[-1]}"


def any_of(cards: Collection[Card]) -> str:
    """A set of cards in the fewest words.

    >>> any_of([Card.parse("9H"), Card.parse("9D")])
    'a red 9'
    """
    if not cards or EVERY_CARD.issubset(cards):
        return "any card" if cards else "nothing"
    suits = [suit for suit in Suit if set(cards) == set(pack(suits=[suit]))]
    if suits:
        return f"a {suits[0].word.removesuffix('s')}"
    names = []
    for rank in sorted({card.rank for card in cards}, key=lambda rank: (not rank, rank)):
        alike = sorted(card for card in cards if card.rank == rank)
        if len(alike) == len(of_rank(rank)):
            names.append(one(rank))
        elif len(alike) == 2 and alike[0].red == alike[1].red:
            names.append(f"a {'red' if alike[0].red else 'black'} {rank.word}")
        else:
            names.extend(map(str, alike))
    return listed(names, "or")
