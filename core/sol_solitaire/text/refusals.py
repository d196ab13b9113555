"""Which of the rules' reasons best explains why a short form found no move."""

from collections.abc import Sequence
from typing import NamedTuple

from sol_solitaire.model.cards import CARD_NAMES, EVERY_CARD, Card
from sol_solitaire.model.moves import Move
from sol_solitaire.model.phrases import any_of, capitalised, counted
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout, Lift
from sol_solitaire.rules.vocabulary.building import cards_to_come
from sol_solitaire.rules.vocabulary.piles import Discard, Foundations


class Source(NamedTuple):
    """A pile to move from, with the number of cards if that was said."""

    pile: Pile
    size: int | None

    def allows(self, move: Move) -> bool:
        """Whether the move takes these cards."""
        return move.source == self.pile.name and self.size in (None, move.size)


def why_not(
    game: Game, position: Position, sources: Sequence[Source], targets: Sequence[Pile] | None
) -> str:
    """The reason why no source can go to any target. With no targets named, to anywhere."""
    table = game.table(position)

    def refusal(target: Pile, size: int) -> str:
        return game.refusal(position, Move(pile.name, target.name, size)) or ""

    source = min(sources, key=lambda each: (_out_of_play(table, each.pile), each.size or 1))
    pile, size = source.pile, source.size or 1
    if not table[pile] and len(wanted := table.wanted(pile)) == 1:
        return f"{pile} is empty. To fill it, type the card that it takes: {any_of(wanted)}."
    is_gone = source.size and pile.kind.lift is Lift.NONE and not game.rules.is_won(table)
    if is_gone and size <= len(table[pile]) and isinstance(pile.kind, Discard):
        return f"{table[pile][-size]} has been discarded."
    if is_gone and size <= pile.kind.showing(table[pile]):
        where = "already home" if pile.kind.home else f"on {pile}"
        return f"{table[pile][-size]} is {where}, and no card may be moved from there."
    if game.rules.is_won(table) or not 0 < size <= pile.kind.showing(table[pile]):
        return refusal(pile, size)
    card = table[pile][-size]
    if size > 1 and (lone := _takers_of_one(table, pile, size, targets)):
        return f"{card} would go to {lone[0]}, but it lies under {counted(size - 1, 'card')}."
    if targets is None:
        if reason := pile.kind.check_lift(table, pile, size):
            return reason
        if pile.kind.home:
            return f"{card} is home. To take it back, say where to: {pile} t1."
        others = [other for other in table.piles if other is not pile]
        if takers := [other for other in others if card in table.wanted(other)]:
            return refusal(min(takers, key=lambda other: abs(other.index - pile.index)), size)
        own = [each for each in others if not table[each] and each._referee.has_own_placing]
        homes = [other for other in others if other.kind.home and size == 1] or own
        if not game.piles.home and len(built := [each for each in others if each.kind.build]) == 1:
            return refusal(built[0], size)
        at_home = refusal(_nearest(table, card, homes), size) if homes else ""
        at_home = capitalised(_clause(at_home, card)) if at_home else ""
        return f"{card} has nowhere to go{_needs(others, card)}. {at_home}".strip()

    if len(targets) > 1 and all(target.letter == "c" and table[target] for target in targets):
        return f"{card} cannot go to a cell: they are all full."
    target = _nearest(table, card, [other for other in targets if other is not pile] or targets)
    onto = table.top(target)
    if onto and target is not pile and target.kind.takes_groups:
        for meant in _sizes_meant(table, source):
            head = table[pile][-meant]
            if head in table.wanted(target):
                reason = refusal(target, meant)
                stuck = pile.kind.check_lift(table, pile, meant)
                return (
                    f"{head} would fit on {onto}, but {_clause(reason, head)}" if stuck else reason
                )
    if size > 1 and not (target.kind.takes_groups or pile.kind.check_lift(table, pile, size)):
        return f"{card} lies under {counted(size - 1, 'card')}. {refusal(target, size)}"
    return refusal(target, size)


def _takers_of_one(
    table: Table, pile: Pile, size: int, targets: Sequence[Pile] | None
) -> list[Pile]:
    """The piles that want a card by itself, if its own pile would give up the whole group."""
    card = table[pile][-size]
    takers = [each for each in targets or table.piles if card in table.wanted(each)]
    if any(each.kind.takes_groups for each in takers) or pile.kind.check_lift(table, pile, size):
        return []
    return takers


def _out_of_play(table: Table, pile: Pile) -> bool:
    return pile.kind.home or not table[pile]


def _sizes_meant(table: Table, source: Source) -> Sequence[int]:
    kind = source.pile.kind
    if source.size or kind.layout not in (Layout.FAN, Layout.SIDEWAYS):
        return [source.size or 1]
    return range(1, kind.showing(table[source.pile]) + 1)


def _nearest(table: Table, card: Card, targets: Sequence[Pile]) -> Pile:
    def cards_before(pile: Pile) -> int:
        kind = pile.kind
        future = (
            cards_to_come(table, pile) if isinstance(kind, Foundations) else [table.wanted(pile)]
        )
        return next((wait for wait, cards in enumerate(future) if card in cards), len(EVERY_CARD))

    return min(targets, key=cards_before)


def _needs(piles: Sequence[Pile], card: Card) -> str:
    builds = {pile.kind.build for pile in piles if pile.kind.build and not pile.kind.home}
    below = {other for build in builds for other in EVERY_CARD if card in build.followers(other)}
    if not 0 < len(below) <= 8:
        return ""
    verb = "pairs with" if all(build.removes_pairs for build in builds) else "goes on"
    return f": it {verb} {any_of(below)}"


def _clause(sentence: str, subject: Card) -> str:
    first, _, rest = sentence.partition(" ")
    if first == str(subject):
        return f"it {rest}"
    is_name = first.lower() in CARD_NAMES or not first.istitle()
    return sentence if is_name else f"{first.lower()} {rest}"
