"""The usual opening. Stored seeds depend on this order of dealing, so it must never change."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, groupby

from sol_solitaire.model.cards import Card, Rank, Suit
from sol_solitaire.model.errors import RulesError
from sol_solitaire.rules.table import Pile, Piles, Table
from sol_solitaire.rules.terms import Start


def dealt_to(pile: Pile) -> int:
    """How many shuffled cards the opening gives a pile other than the stock."""
    kind = pile.kind
    base_card = kind.start is Start.BASE and kind.laid_out and pile.name == "f1"
    return _for_pile(kind.cards, pile) + bool(base_card)


def face_down_in(pile: Pile) -> int:
    """How many of those are dealt face down."""
    face_down = pile.kind.face_down
    return dealt_to(pile) if face_down is True else _for_pile(face_down, pile)


def starter_of(pile: Pile) -> Card | None:
    """The card that is taken out of the pack for a pile: clubs for the first, and so on."""
    start, laid_out = pile.kind.start, pile.kind.laid_out
    if not laid_out or not isinstance(start, Rank):
        return None
    return Card(start, laid_out if isinstance(laid_out, Suit) else [*Suit][(pile.number - 1) % 4])


def lay_out(table: Table, shuffled: Sequence[Card]) -> list[Card]:
    """Take out the starters, deal the tableau and then the other piles, and give what is left."""
    cards = list(shuffled)
    starters, hands = _plan(table.piles)
    for pile, starter in starters:
        table.put(pile, [_take(cards, starter, pile)])

    needed = sum(len(turns) for _, turns, _ in hands)
    if (short := needed - len(cards)) > 0:
        size = len(table.piles.pack)
        raise RulesError(f"The pack has {size} cards, but the layout needs {size + short}.")

    for pile, turns, hidden in hands:
        hand = [cards[turn] for turn in turns]
        if pile.kind.to_bottom:
            hand.sort(key=lambda card: card.rank is not pile.kind.to_bottom)
        table.put(pile, [*table[pile], *(card.down for card in hand[:hidden]), *hand[hidden:]])
    return cards[needed:]


@lru_cache(maxsize=8)
def _plan(piles: Piles) -> tuple[list[tuple[Pile, Card]], list[tuple[Pile, list[int], int]]]:
    """The starters; and for each pile, the turns at which it is dealt to, and its hidden cards."""
    starters = [(pile, starter) for pile in piles if (starter := starter_of(pile))]
    turns: dict[Pile, list[int]] = {pile: [] for pile in piles if dealt_to(pile)}
    supply = count()
    in_order = sorted(piles, key=lambda pile: pile.letter != "t")
    for _, (*group,) in groupby(in_order, key=lambda pile: pile.letter):
        for row in range(max(map(dealt_to, group))):
            for pile in group:
                if row < dealt_to(pile):
                    turns[pile].append(next(supply))
    return starters, [(pile, own, face_down_in(pile)) for pile, own in turns.items()]


def _for_pile(numbers: int | Sequence[int], pile: Pile) -> int:
    return numbers if isinstance(numbers, int) else numbers[pile.place]


def _take(cards: list[Card], starter: Card, pile: Pile) -> Card:
    of_rank = [card for card in cards if card.rank is starter.rank]
    if not of_rank:
        raise RulesError(f"{pile} is laid out with a {starter.rank.word}, but none is left for it.")
    card = starter if starter in of_rank else min(of_rank)
    cards.remove(card)
    return card
