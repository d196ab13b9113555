"""Positions that a game could not hold."""

from collections import Counter

from sol_solitaire.model.cards import Card, Cards
from sol_solitaire.model.errors import PositionError
from sol_solitaire.model.phrases import any_of, counted, listed
from sol_solitaire.rules.kinds import Foundations
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.pile import Pile
from sol_solitaire.rules.table import Table
from sol_solitaire.rules.terms import Start


def check_position(table: Table, pack: Cards) -> None:
    """Raise PositionError for a card missing or doubled, or a pile that cannot be."""
    held = Counter(card.up for cards in table._cards for card in cards)
    proper = Counter(pack)
    faults = []
    holders: list[Pile] = []
    for card in sorted(held - proper)[:3]:
        holders = [pile for pile in table.piles for other in table[pile] if other.up is card]
        faults.append(
            f"{card} appears {counted(held[card], 'time')} (in {listed(holders)}),"
            f" but the pack has {proper[card] or 'none'}."
        )
    if missing := sorted((proper - held).elements()):
        names: list[Card | str] = [*missing[:6]]
        if missing[6:]:
            names.append(f"{len(missing) - 6} more")
        faults.append(f"{listed(names)} {'is' if len(missing) == 1 else 'are'} missing.")
    if faults:
        raise PositionError(" ".join(faults), holders[-1].name if holders else None)
    for pile in table.piles:
        if fault := _pile_fault(table, pile):
            raise PositionError(fault, pile.name)


def _pile_fault(table: Table, pile: Pile) -> str | None:
    kind, cards = pile.kind, table[pile]
    if kind.capacity is not None and len(cards) > kind.capacity:
        return f"{pile} holds at most {counted(kind.capacity, 'card')}, not {len(cards)}."
    if not cards or not isinstance(kind, Foundations):
        return None
    if not all(card.face_up for card in cards):
        return f"{pile} is a foundation, so its cards must be face up."
    if overrides(kind) & {"check_drop", "receive"}:
        return None
    if kind.start is Start.BASE and table.base_rank is None:
        return f"{pile} has cards, but f1, which gives the base rank, has none."
    starters = kind.starters(table, pile)
    if starters and cards[0] not in starters:
        return f"{pile} must start with {any_of(starters)}, not {cards[0]}."
    if (run := kind.run_build.run_length(cards)) < len(cards):
        words = kind.run_build.words
        return f"{pile} has {cards[-run]} on {cards[-run - 1]}, but it must go {words}."
    return None
