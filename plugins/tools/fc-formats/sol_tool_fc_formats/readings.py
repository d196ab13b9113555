"""What a board's lines of cards mean: piles, rows, or a deal as it is drawn or listed.

Every reading is tried, and a board is taken only if the game could hold just one of them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from sol_solitaire import Card, FileError, Game, counted
from sol_tool_fc_formats import deals
from sol_tool_fc_formats.deals import Piles
from sol_tool_fc_formats.reach import Reach, reach_of
from sol_tool_fc_formats.spacing import CardLine, Places, is_evenly_spaced, placings

_MOST_TRIES = 5000
Columns = list[list[Card]]


class Reading(NamedTuple):
    """One way to take the lines. With no piles, it stands for ways that cannot be told apart."""

    how: str
    piles: Piles | None


def piles_meant(game: Game, lines: Sequence[CardLine], named: Piles) -> Piles:
    """Every pile of a board, given those that have labels. Raises FileError."""
    board = _Board(reach_of(game), lines, named)
    dealt = _distinct(board.deals())
    readings = _distinct([*dealt, *(board.rivals_of(dealt) if dealt else board.later_positions())])
    if not readings:
        return board.as_stated()
    if len(readings) == 1 and readings[0].piles is not None:
        return readings[0].piles
    ways = list(dict.fromkeys(reading.how for reading in readings))
    doubt = f"as {ways[0]}, or as {ways[1]}" if ways[1:] else f"in more than one way, as {ways[0]}"
    raise board.refusal(f"These cards can be read {doubt}.")


def _distinct(readings: Iterator[Reading] | list[Reading]) -> list[Reading]:
    def key(piles: Piles | None) -> object:
        return piles and frozenset((name, *cards) for name, cards in piles.items() if cards)

    found: dict[object, Reading] = {}
    for reading in readings:
        found.setdefault(key(reading.piles) or reading.how, reading)
    return list(found.values())


class _Board:
    def __init__(self, reach: Reach, lines: Sequence[CardLine], named: Piles) -> None:
        self.reach, self.game, self.width = reach, reach.game, len(reach.piles)
        self.lines, self.named = lines, named
        self.filled = [line for line in lines if line.cards]
        self.is_marked = any(line.marked for line in lines)
        self.stock = len(named.get("s", ()))
        self.unnamed = {pile.letter for pile in self.game.piles.select("s w r x")}
        self.unnamed |= {name[0] for name, cards in reach.openings[0].items() if cards} - {"t"}
        self.unnamed -= {name[0] for name in named}

    def deals(self) -> Iterator[Reading]:
        """The readings that make it an opening."""
        given = self.reach, self.filled, self.named
        yield from (Reading("piles", piles) for piles in deals.in_piles(*given))
        if self.is_marked:
            return
        yield from (Reading("a drawing", piles) for piles in deals.as_drawn(*given))
        for piles in deals.in_rows(*given):
            if self._is_spaced_as(piles) or not self._spaced(self.filled):
                yield Reading("rows", piles)

    def rivals_of(self, dealt: list[Reading]) -> Iterator[Reading]:
        """The later positions that the lines could as well be, where they have a deal's shape."""
        is_plain = all(each.how != "rows" or self._is_spaced_as(each.piles or {}) for each in dealt)
        rows = not is_plain or all(each.how == "piles" for each in dealt)
        for reading in (*self._as_piles(), *(self._as_rows(self.filled) if rows else ())):
            is_the_deal = any(_faces_up(reading.piles) == _faces_up(each.piles) for each in dealt)
            if not is_the_deal and (reading.piles or not is_plain):
                yield reading

    def later_positions(self) -> Iterator[Reading]:
        """The readings that the game could come to in play."""
        yield from self._as_piles()
        yield from self._as_rows(self.filled)
        count = len(self.filled)
        for spare in range(1, min(len(self.unnamed) + 1, count)):
            for rest in (self.filled[spare:], self.filled[:-spare]):
                as_piles = len(self.lines) - spare >= self.width >= len(rest) and all(
                    self.reach.allows(None, line.cards, 0) for line in rest
                )
                if not self.is_marked and (as_piles or any(self._as_rows(rest))):
                    yield Reading("a tableau with a stock or a waste", None)

    def as_stated(self) -> Piles:
        """A position that play could not reach, if there is no doubt that it is the one meant."""
        ways = self._ways_to_number()
        if not ways and self.is_marked:
            piles = [line for line in self.lines if line.marked][: self.width]
            extra = [line for line in self.filled if line not in piles][-1].number
            cause = f"{self.game.title} has {self.width} tableau piles, but this line is one more."
            raise FileError("", extra, cause)
        hides = any(not card.face_up for card in self.reach.openings[0].cards_in("t"))
        is_plain = len(self.filled) == self.width and "s" not in self.unnamed and not hides
        could_be_rows = self._could_be_rows(self.filled)
        if self.is_marked:
            is_sure = all(line.marked for line in self.filled) and not could_be_rows
            is_sure |= sum(line.marked for line in self.lines) >= self.width
        else:
            is_sure = (is_plain and not could_be_rows) or not self.filled
        if len(ways) != 1 or not is_sure:
            raise self.refusal(f"However they are read, {self.game.title} never has these piles.")
        for pile, line in zip(self.reach.piles, ways[0], strict=False):
            if (most := self.reach.most(pile)) and len(line.cards) > most:
                cause = (
                    f"{pile} never has more than {counted(most, 'card')}, not {len(line.cards)}."
                )
                raise FileError("", line.number, cause)
        return self._piles([line.cards for line in ways[0]])

    def refusal(self, cause: str) -> FileError:
        """An error that says how to leave no doubt."""
        stock = ', and the stock one that starts with "Talon:"' * ("s" in self.unnamed)
        advice = f'Give each of the {self.width} piles a line that starts with ":"{stock}.'
        return FileError("", self.filled[0].number if self.filled else None, f"{cause} {advice}")

    def _piles(self, columns: Columns) -> Piles:
        return self.named | {f"t{number}": cards for number, cards in enumerate(columns, 1)}

    def _ways_to_number(self) -> list[Sequence[CardLine]]:
        """The lines from the first pile on. A blank one is a pile if the game has room for it."""
        lines, width = self.lines, self.width
        written = [place for place, line in enumerate(lines) if line.text.strip()]
        if sum(line.marked for line in lines) >= width and not all(p.marked for p in self.filled):
            return []
        if len(lines) == width or not written:
            return [lines[:width]]
        if len(written) >= width:
            fits = not any(lines[place].cards for place in written[width:])
            return [[lines[place] for place in written[:width]]] * fits
        first, end = written[0], written[-1] + 1
        if end - first > width:  # Some blank lines only part the others.
            return [[lines[place] for place in written], lines[:0]]
        room = min(first, width - (end - first))
        return [lines[first - blanks : end] for blanks in range(room + 1)]

    def _as_piles(self) -> Iterator[Reading]:
        ways = self._ways_to_number()
        for lines in ways:
            is_whole = len(ways) == 1 and self.width in (len(lines), len(self.lines))
            places = self.reach.piles if is_whole else [None] * len(lines)
            pairs = zip(places, lines, strict=False)
            if lines and all(self.reach.allows(p, line.cards, self.stock) for p, line in pairs):
                # An empty pile may have been left out, so that the others are numbered wrongly.
                is_sure = is_whole or self.is_marked or not self.reach.needs_every_pile
                yield Reading(
                    "piles", self._piles([line.cards for line in lines]) if is_sure else None
                )

    def _could_be_rows(self, lines: Sequence[CardLine]) -> bool:
        lengths = [self.width, *(len(line.cards) for line in lines)]
        fits = any((self.reach.most(pile) or len(lines)) >= len(lines) for pile in self.reach.piles)
        return fits and all(upper >= lower for upper, lower in pairwise(lengths))

    def _has_spaces(self) -> bool:
        """Whether blank lines make up the number of piles, and cannot be there just for looks."""
        pattern = "".join("x" if line.cards else " " for line in self.lines)
        for_looks = re.fullmatch(" ?x+|x+ | ?(x )+x?", pattern)
        return len(pattern) == self.width and not for_looks

    def _spaced(self, lines: Sequence[CardLine]) -> list[Places]:
        """The ways in which the spacing shows room left for a card."""
        return [
            places
            for places in placings(lines)
            if any(row != [*range(len(row))] for row in places)
            and max(max(row) for row in places) < self.width
            and all({*lower} <= {*upper} for upper, lower in pairwise(places))
        ]

    def _is_spaced_as(self, deal: Piles) -> bool:
        """Whether the rows of a deal leave room just where it has no card, or nowhere at all."""
        depths = [len(deal.get(pile.name, ())) for pile in self.reach.piles]
        places = [
            [n for n, depth in enumerate(depths) if depth > row] for row in range(max(depths))
        ]
        lengths = [*map(len, places)]
        for lines in (self.filled[: len(places)], self.filled[-len(places) :]):
            if [len(line.cards) for line in lines] == lengths:
                if spaced := self._spaced(lines):
                    return places in spaced
                packed = [[*range(length)] for length in lengths]
                is_full = len(set(lengths)) == 1 and lengths[0] == self.width
                return is_full or is_evenly_spaced(lines) or packed in placings(lines)
        return False

    def _as_rows(self, lines: Sequence[CardLine]) -> Iterator[Reading]:
        if self.is_marked or not lines or not self._could_be_rows(lines) or self._has_spaces():
            return
        rows = [line.cards for line in lines]
        spaced = self._spaced(lines) if len(rows[0]) == self.width else []
        found = [columns for places in spaced for columns in self._stacked(rows, places)]
        # With no room left for them, the empty places may be anywhere.
        for columns in found if spaced else islice(self._stacked(rows, None), 2):
            yield Reading("rows", self._piles(columns) if columns else None)

    def _stacked(self, rows: Columns, places: Places | None) -> Iterator[Columns | None]:
        """Each way that the game allows to lay the rows on its piles, and None for too many."""
        piles, tries = self.reach.piles, 0

        def lay(row: int, columns: Columns, open: Sequence[int]) -> Iterator[Columns | None]:
            nonlocal tries
            if row == len(rows):
                yield columns
                return
            for used in [places[row]] if places else combinations(open, len(rows[row])):
                if (tries := tries + 1) > _MOST_TRIES:
                    yield None
                    return
                longer = list(columns)
                for place, card in zip(used, rows[row], strict=True):
                    longer[place] = [*columns[place], card]
                    if not self.reach.allows(piles[place], longer[place], self.stock):
                        break
                else:
                    yield from lay(row + 1, longer, used)

        return lay(0, [[] for _ in piles], range(len(piles)))


def _faces_up(piles: Piles | None) -> object:
    return {name: [card.up for card in cards] for name, cards in (piles or {}).items() if cards}
