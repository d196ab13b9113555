"""Whether a group could be moved card by card, by way of the empty cells and spaces."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from sol_solitaire.model.cards import Card, Cards
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.table import Drop, Pile, Table


class Stopover(NamedTuple):
    """An empty pile, with the cards of a group that could rest there on the way."""

    cards: frozenset[Card]
    holds_runs: bool


def stopovers(
    table: Table, drop: Drop, cells: frozenset[Pile], spaces: frozenset[Pile]
) -> tuple[Stopover, ...]:
    """The empty piles that are of use to a move. The group's lowest card never needs one."""
    source, target, cards, _ = drop

    def can_rest(depth: int, pile: Pile) -> bool:
        onward = Drop(pile, target, (cards[depth],), drop.card)
        rests = pile._referee.can_rest(table, source, len(cards) - depth)
        return rests and target._referee.permits(table, onward)

    depths = range(1, len(cards))
    found = (
        Stopover(frozenset(cards[n] for n in depths if can_rest(n, pile)), pile in spaces)
        for pile in table.spaces(cells | spaces)
        if pile is not target
    )
    return tuple(each for each in found if each.cards)


def longest_group(stops: Iterable[Stopover]) -> int:
    """How many cards could move, if each of these took any of them."""
    runs = [stop.holds_runs for stop in stops]
    return (runs.count(False) + 1) << runs.count(True)


def stretches(group: Cards, unit: Build) -> int:
    """How many parts a group is in, each of which follows a build."""
    return 1 + sum(card not in unit.followers(below) for below, card in pairwise(group))


def can_carry(group: Cards, stops: tuple[Stopover, ...], unit: Build | None = None) -> bool:
    """Whether the group can be moved: an upper part to a stopover, the rest, and then that part."""
    if unit:
        return stretches(group, unit) <= longest_group(s for s in stops if s.cards >= {*group[1:]})

    @cache
    def carries(cards: Cards, stops: tuple[Stopover, ...]) -> bool:
        resting = frozenset(cards[1:])
        if len(cards) <= longest_group(stop for stop in stops if stop.cards >= resting):
            return True
        if len(cards) > longest_group(stop for stop in stops if stop.cards & resting):
            return False
        for place, stop in enumerate(stops):
            others = stops[:place] + stops[place + 1 :]
            for cut in range(1 if stop.holds_runs else len(cards) - 1, len(cards)):
                fits = cards[cut] in stop.cards
                if fits and carries(cards[cut:], others) and carries(cards[:cut], others):
                    return True
        return False

    return carries(group, stops)
