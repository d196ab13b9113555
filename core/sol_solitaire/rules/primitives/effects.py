"""Changing a table. An effect asks no rule, and does nothing where it finds no card to move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import cycle

from sol_solitaire.rules.build import Build
from sol_solitaire.rules.primitives.conditions import Condition, InOrder
from sol_solitaire.rules.table import Drop, Pile, Table


class Effect(ABC):
    """One thing that a move, a deal or an automatic step does."""

    @abstractmethod
    def apply(self, table: Table, drop: Drop | None) -> None:
        """Do it. `drop` is the move that is being made, if there is one."""


def apply_all(effects: Iterable[Effect], table: Table, drop: Drop | None = None) -> None:
    """Do some effects in order."""
    for effect in effects:
        effect.apply(table, drop)


class Origin(Enum):
    """In a `Receive`, this stands for the pile that the move comes from."""

    SOURCE = auto()


class Amount(Enum):
    """The cards that a transfer moves. `MOVED` is as many as the move that is being made has."""

    TOP = auto()
    BOTTOM = auto()
    ALL = auto()
    MOVED = auto()


def _pile(pile: Pile | Origin, drop: Drop | None) -> Pile | None:
    return pile if isinstance(pile, Pile) else drop and drop.source


class Transfer(Effect):
    """Move cards from one pile to another. They keep their order, and land face up."""

    def __init__(
        self, source: Pile | Origin, target: Pile | Origin, amount: Amount = Amount.TOP
    ) -> None:
        self.source, self.target, self.amount = source, target, amount

    def apply(self, table: Table, drop: Drop | None) -> None:
        source, target = _pile(self.source, drop), _pile(self.target, drop)
        if not source or not target or not (cards := table[source]):
            return
        if self.amount is Amount.BOTTOM:
            table.put(source, cards[1:] + cards[:1])
        moved = len(drop.cards) if drop and self.amount is Amount.MOVED else 1
        size = len(cards) if self.amount is Amount.ALL else min(moved, len(cards))
        table.move(source, target, size)


class Slide(Effect):
    """Move the top `size` cards, or as many as there are, without turning them.

    They keep their order, and go on top of the target, or with `under` beneath it.
    """

    def __init__(self, source: Pile, target: Pile, size: int = 1, *, under: bool = False) -> None:
        self.source, self.target, self.size, self.under = source, target, size, under

    def apply(self, table: Table, drop: Drop | None) -> None:
        cards = table[self.source]
        left = max(len(cards) - self.size, 0)
        if moved := cards[left:]:
            table.put(self.source, cards[:left])
            held = table[self.target]
            table.put(self.target, moved + held if self.under else held + moved)


class Tuck(Effect):
    """Move a top card to another pile, whose face-down cards then lie over its face-up ones."""

    def __init__(self, source: Pile | Origin, target: Pile) -> None:
        self.source, self.target = source, target

    def apply(self, table: Table, drop: Drop | None) -> None:
        if (source := _pile(self.source, drop)) and table[source]:
            table.move(source, self.target)
            table.put(self.target, sorted(table[self.target], key=lambda card: not card.face_up))


class CloseUp(Effect):
    """Shift whole piles towards the first of these places, so that the empty ones come last."""

    def __init__(self, piles: Sequence[Pile]) -> None:
        self.piles = tuple(piles)

    def apply(self, table: Table, drop: Drop | None) -> None:
        contents = sorted((table[pile] for pile in self.piles), key=lambda cards: not cards)
        for pile, cards in zip(self.piles, contents, strict=True):
            table.put(pile, cards)


class TakeRun(Effect):
    """Move a run of `size` cards from the first source that has one which may start the target."""

    def __init__(self, sources: Sequence[Pile], target: Pile, size: int, build: Build) -> None:
        self.sources, self.target, self.size, self.build = tuple(sources), target, size, build

    def apply(self, table: Table, drop: Drop | None) -> None:
        size, target = self.size, self.target
        for source in self.sources:
            run = table._cards[source.index][-size:]
            whole = len(run) == size and run[0] in target._referee.starters(table)
            if whole and self.build.run_length(run) == size:
                table.move(source, target, size)
                return


class Spread(Effect):
    """Deal from the top of a pile, a card to each target in turn, and land each face up.

    A card that one of the `homes` wants goes there, and uses no turn. With `spaces` True only the
    empty targets are dealt to, and with False only the others. `turns` is how many cards the
    targets get: it goes round them again if need be, and by default goes round once.
    """

    def __init__(
        self,
        source: Pile,
        targets: Sequence[Pile],
        *,
        turns: int | None = None,
        spaces: bool | None = None,
        homes: Sequence[Pile] = (),
    ) -> None:
        self.source, self.targets, self.homes = source, tuple(targets), tuple(homes)
        self.turns, self.spaces = turns, spaces

    def apply(self, table: Table, drop: Drop | None) -> None:
        targets = [pile for pile in self.targets if self.spaces in (None, not table[pile])]
        turns, in_turn = len(targets) if self.turns is None else self.turns, cycle(targets)
        for _ in table[self.source]:
            card = table[self.source][-1].up
            target = next((home for home in self.homes if card in table.wanted(home)), None)
            if target is None:
                if not targets or turns <= 0:
                    return
                target, turns = next(in_turn), turns - 1
            table.move(self.source, target)


class Gather(Effect):
    """Turn each pile over as a block onto the stock, so that the last is dealt first."""

    def __init__(self, piles: Sequence[Pile], stock: Pile) -> None:
        self.piles, self.stock = tuple(pile for pile in piles if pile is not stock), stock

    def apply(self, table: Table, drop: Drop | None) -> None:
        table._gather(self.piles, self.stock)


class Rearrange(Effect):
    """Pick up all the cards of the sources, and lay them on the targets, going round in turn.

    Each source is read from its bottom, or with `top_first` from its top. The cards are laid on
    top, or with `under` beneath. They are face up, except those whose turns, counted from 0, are
    in `face_down`. Each of `keeps` is a row of one-card places: those that are in order stay as
    they are, and the place after them is left empty.
    """

    def __init__(
        self,
        sources: Sequence[Pile],
        targets: Sequence[Pile],
        *,
        shuffle: bool = False,
        top_first: bool = False,
        under: bool = False,
        face_down: Iterable[int] = (),
        keeps: Sequence[InOrder] = (),
    ) -> None:
        self.sources, self.targets, self.keeps = tuple(sources), tuple(targets), tuple(keeps)
        self.shuffle, self.top_first, self.under = shuffle, top_first, under
        self.face_down = frozenset(face_down)

    def apply(self, table: Table, drop: Drop | None) -> None:
        rows = [(row.piles, row.of(table)) for row in self.keeps]
        kept = {pile for piles, length in rows for pile in piles[:length]}
        skipped = {pile for piles, length in rows for pile in piles[: length + 1]}
        if not (targets := [pile for pile in self.targets if pile not in skipped]):
            return
        cards = []
        for pile in self.sources:
            if pile not in kept:
                cards += [card.up for card in table[pile][:: -1 if self.top_first else 1]]
                table.put(pile, ())
        for turn, card in enumerate(table.reshuffled(cards) if self.shuffle else cards):
            pile, side = targets[turn % len(targets)], card.down if turn in self.face_down else card
            table.put(pile, (side, *table[pile]) if self.under else (*table[pile], side))


class UseRedeal(Effect):
    """Count one redeal, if any is left."""

    def apply(self, table: Table, drop: Drop | None) -> None:
        if table.redeals != 0:
            table.use_redeal()


class If(Effect):
    """Do some effects, if a condition holds when their turn comes."""

    def __init__(self, when: Condition, effects: Sequence[Effect]) -> None:
        self.when, self.effects = when, tuple(effects)

    def apply(self, table: Table, drop: Drop | None) -> None:
        if self.when.holds(table):
            apply_all(self.effects, table, drop)


class IfFrom(Effect):
    """In a `Receive`, do some effects if the move comes from one of the `sources`."""

    def __init__(self, sources: Iterable[Pile], effects: Sequence[Effect]) -> None:
        self.sources, self.effects = frozenset(sources), tuple(effects)

    def apply(self, table: Table, drop: Drop | None) -> None:
        if drop and drop.source in self.sources:
            apply_all(self.effects, table, drop)
