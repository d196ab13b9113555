"""One game's piles: their names and order, and how they refer to each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn

from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.position import selected

if TYPE_CHECKING:
    from sol_solitaire.rules.kind import PileKind

_LETTER_ORDER = "swrcgftx"
_NUMBERED_ONLY_IF_SEVERAL = "swrx"


class Pile:
    """A place for cards. It holds none itself: ask a table, as `table[pile]`."""

    sources: frozenset[Pile]
    """The piles whose cards it takes."""
    start_sources: frozenset[Pile]
    """The piles whose cards it takes while it is empty."""
    refill: tuple[Pile, ...]
    covered_by: tuple[Pile, ...]

    def __init__(self, name: str, index: int, number: int, place: int, kind: PileKind) -> None:
        self.name = name
        self.index = index
        """Its place in `position.cards`."""
        self.number = number
        """The 3 of `t3`, and 1 for a pile with no number."""
        self.place = place
        """Its place among the piles of its own kind, from 0."""
        self.kind = kind
        self.letter = kind.letter

    def __repr__(self) -> str:
        return self.name


class Piles:
    """Every pile of a game, in pile order: s, w, r, c, g, f, t, x."""

    def __init__(self, kinds: Sequence[PileKind]) -> None:
        self._all = tuple(_number(kinds))
        self._indexes = {pile.name: pile.index for pile in self._all}
        self._lookup = _Lookup(self)
        self.home = tuple(pile for pile in self._all if pile.kind.home)
        """The foundations and the discard pile."""
        self.in_play = tuple(
            pile for pile in self._all if not pile.kind.home and not pile.kind.out_of_play
        )
        """The piles that must be emptied to bring every card home."""
        self._selected: dict[str, tuple[Pile, ...]] = {}
        for pile in self._all:
            self._link(pile)

    def __iter__(self) -> Iterator[Pile]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __contains__(self, name: object) -> bool:
        return name in self._lookup

    def __getitem__(self, pile: Pile | str) -> Pile:
        return self._all[self._lookup[pile]]

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles that some names or letters stand for, in the order given: `"w t"`."""
        if names not in self._selected:
            self._selected[names] = tuple(self[name] for name in selected(names, self._indexes))
        return self._selected[names]

    def _link(self, pile: Pile) -> None:
        kind = pile.kind

        def named(field: str, names: str) -> tuple[Pile, ...]:
            return required(self, names, f"{type(kind).__name__}({field}=...)")

        usual = [other for other in self if not (kind.home and other.kind.home)]
        pile.sources = frozenset(named("sources", kind.sources) or usual)
        pile.start_sources = frozenset(named("start_sources", kind.start_sources) or pile.sources)
        pile.refill = named("refill", kind.refill)
        for number in kind.covered_by:
            named("covered_by", f"{kind.letter}{number}")
        covering = kind.covered_by.get(pile.number, ())
        pile.covered_by = named("covered_by", " ".join(f"{kind.letter}{n}" for n in covering))


class _Lookup(dict[Pile | str, int]):
    """Each pile's index, under the pile and under its name."""

    def __init__(self, piles: Piles) -> None:
        super().__init__({key: pile.index for pile in piles for key in (pile, pile.name)})
        self._piles = piles

    def __missing__(self, name: object) -> NoReturn:
        raise KeyError(no_such_pile(self._piles, str(name)))


def _number(kinds: Sequence[PileKind]) -> Iterator[Pile]:
    totals = Counter(kind.letter for kind in kinds for _ in range(kind.count))
    numbers: Counter[str] = Counter()
    order = _LETTER_ORDER + "".join(sorted(totals))
    for kind in sorted(kinds, key=lambda kind: order.index(kind.letter)):
        letter = kind.letter
        for place in range(kind.count):
            index = numbers.total()
            numbers[letter] += 1
            bare = totals[letter] == 1 and letter in _NUMBERED_ONLY_IF_SEVERAL
            name = letter if bare else f"{letter}{numbers[letter]}"
            yield Pile(name, index, numbers[letter], place, kind)


def required(piles: Piles, names: str, purpose: str) -> tuple[Pile, ...]:
    """As `select`, for rule data: a name that stands for no pile is the author's mistake."""
    if not isinstance(names, str):
        raise RulesError(f'{purpose} must be pile names in one string, such as "w t".')
    for name in names.split():
        if not piles.select(name):
            raise RulesError(f'{purpose} names "{name}", but the piles are {pile_ranges(piles)}.')
    return piles.select(names)


def no_such_pile(piles: Piles, name: str) -> str:
    """The message for a name that is not one of a game's piles."""
    return f"No {name} here: the piles are {pile_ranges(piles.select(name[:1]) or piles)}."


def pile_ranges(piles: Iterable[Pile], last: str = "and") -> str:
    """Piles in few words: `s, w and t1 to t4`."""
    runs: list[list[Pile]] = []
    for pile in piles:
        if runs and (runs[-1][-1].letter, runs[-1][-1].number + 1) == (pile.letter, pile.number):
            runs[-1].append(pile)
        else:
            runs.append([pile])
    names = ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run) for run in runs)
    return listed((name for run in names for name in run), last)
