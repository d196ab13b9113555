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
from sol_tool_fc_formats.spacing import CardLine, Places, is_evenly_spaced, is_wrapped, placings

_MOST_TRIES = 5000
_HOME_BY_CHANCE = 4
"""So many cards of a deal may happen to be fit for the foundations."""
_NARROWEST_PACK = 8
"""People list a pack with at least so many cards to a line."""
Columns = list[list[Card]]


class Reading(NamedTuple):
    """One way to take the lines. With no piles, it stands for ways that cannot be told apart."""

    how: str
    piles: Piles | None


def piles_meant(game: Game, lines: Sequence[CardLine], named: Piles, stock_line: int = 0) -> Piles:
    """Every pile of a board, given those that have labels. Raises FileError."""
    board = _Board(reach_of(game), lines, named, stock_line)
    if joined := board.with_the_whole_stock():
        readings = _distinct([*joined.readings(), *board.as_a_tableau(), *board.packs([])])
    else:
        readings = board.readings()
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
    def __init__(
        self, reach: Reach, lines: Sequence[CardLine], named: Piles, stock_line: int = 0
    ) -> None:
        self.reach, self.game, self.width = reach, reach.game, len(reach.piles)
        self.lines, self.named, self.stock_line = lines, named, stock_line
        self.filled = [line for line in lines if line.cards]
        self.is_marked = any(line.marked for line in lines)
        self.stock = len(named.get("s", ()))
        self.unnamed = {pile.letter for pile in self.game.piles.select("s w r x")}
        self.unnamed |= {name[0] for name, cards in reach.openings[0].items() if cards} - {"t"}
        self.unnamed -= {name[0] for name in named}
        end = max((place for place, line in enumerate(lines, 1) if line.text.strip()), default=0)
        if end >= self.width or not self.unnamed:  # No later blank line can then be a pile.
            self.lines = lines[: max(end, self.width)]

    def readings(self) -> list[Reading]:
        """Every way to take it that the game could hold."""
        dealt = _distinct(self.deals())
        packs = list(self.packs(dealt))
        others = list(self.rivals_of(dealt) if dealt else self.later_positions())
        if not any(map(self._ends_in_a_build, others)):
            others += self.with_a_line_for_home(dealt)
        if any(pack.piles for pack in packs):  # Lines so alike in length are no accident.
            others = [reading for reading in others if reading.piles]
        return _distinct([*dealt, *others, *packs])

    def with_the_whole_stock(self) -> "_Board | None":
        """The same board, if it is a deal whose stock runs on below the line with its label."""
        stock, lengths = self.named.get("s", []), ([self.stock] if self.stock else [])
        below = [line for line in self.filled if line.number > self.stock_line > 0]
        for count, line in enumerate(below if not self.is_marked else (), 1):
            stock, lengths = line.cards[::-1] + stock, [*lengths, len(line.cards)]
            if len(stock) == len(self.reach.openings[0].cards_in("s")):
                rest = [each for each in self.lines if each not in below[:count]]
                board = _Board(self.reach, rest, self.named | {"s": stock})
                if (is_wrapped(lengths) or not lengths[1:]) and any(board.deals()):
                    return board
        return None

    def deals(self) -> Iterator[Reading]:
        """The readings that make it an opening."""
        given, opening = (self.reach, self.filled, self.named), self.reach.openings[0]
        spaces = sum(line.marked and not line.cards for line in self.lines)
        if spaces > sum(not opening[pile] for pile in self.reach.piles):
            return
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
        # A reading is no match for a deal if piles must have been left out for it.
        is_narrow = len(self.filled[0].cards) < self.width and is_evenly_spaced(self.filled)
        has_room = any(each.how == "rows" for each in dealt) and self._spaced(self.filled)
        are_piles = all(each.how == "piles" for each in dealt)
        rows = not is_plain or has_room or (are_piles and not is_narrow)
        piles = not is_plain or (len(self.lines) >= self.width and not has_room)
        for reading in (
            *(self._as_piles() if piles else ()),
            *(self._as_rows(self.filled) if rows else ()),
        ):
            is_the_deal = any(_in_play(reading.piles) == _in_play(each.piles) for each in dealt)
            if not is_the_deal and (reading.piles or not is_plain):
                yield reading

    def packs(self, dealt: list[Reading]) -> Iterator[Reading]:
        """The readings as the pack in order, on several lines. A tableau alone is not one."""
        rows = [*filter(None, [self.named.get("s", [])[::-1]]), *(p.cards for p in self.filled)]
        if self.is_marked or self.named.keys() - {"s"} or not is_wrapped([*map(len, rows)]):
            return
        if not self.filled or self._spaced(self.filled):
            return
        is_wide = len(rows[0]) >= _NARROWEST_PACK
        unlabelled = sum(len(line.cards) for line in self.filled)
        if dealt and (not is_wide or unlabelled == len(self.reach.openings[0].cards_in("t"))):
            return
        if opening := deals.dealt_from(self.game, [card for row in rows for card in row]):
            is_sure = is_wide and (dealt or not self._is_plainly_piles())
            piles = {name: [*cards] for name, cards in opening.items()}
            yield Reading("the pack in order", piles if is_sure else None)

    def with_a_line_for_home(self, dealt: list[Reading]) -> Iterator[Reading]:
        """The reading in which a line above the tableau or below it has the foundations."""
        if any(name[0] == "f" for name in self.named):
            return
        spare = self.filled[: len(self.lines) != self.width] + self.filled[-len(self.unnamed) - 1 :]
        if dealt:  # A deal may well have a line with an ace, so more must speak against it.
            spare = [line for line in spare if len(line.cards) > _HOME_BY_CHANCE]
            piles = self.lines[: self.width]
            are_piles = all(self.reach.allows(None, line.cards, 0) for line in piles)
            if are_piles and _has_spaces(self.lines[: self.width + 1]):
                spare += self.lines[self.width :]
        if any(self.reach.allows_at_home(line.cards) for line in spare if not line.marked):
            yield Reading("a tableau with foundations", None)

    def as_a_tableau(self) -> Iterator[Reading]:
        """The readings in which all of the lines are piles, or all are rows."""
        yield from self._as_piles()
        yield from self._as_rows(self.filled)

    def later_positions(self) -> Iterator[Reading]:
        """The readings that the game could come to in play."""
        yield from self.as_a_tableau()
        count, numbers = len(self.filled), [line.number for line in self.filled]
        if not self.is_marked and self.stock_line + 1 in numbers[1:]:
            yield Reading("a stock on several lines", None)
        for spare in range(1, min(len(self.unnamed) + 1, count)):
            for rest in (self.filled[spare:], self.filled[:-spare]):
                as_piles = len(self.lines) - spare >= self.width >= len(rest) and all(
                    self.reach.allows(None, line.cards, 0) for line in rest
                )
                if not self.is_marked and (as_piles or any(self._as_rows(rest))):
                    yield Reading("a tableau with a stock or a waste", None)

    def as_stated(self) -> Piles:
        """A position that play could not reach, if there is no doubt that it is the one meant."""
        ways, title = self._ways_to_number(), self.game.title
        if not ways and self.is_marked:
            piles = [line for line in self.lines if line.marked][: self.width]
            extra = [line for line in self.filled if line not in piles][-1].number
            cause = f"{title} has {self.width} tableau piles, but this line is one more."
            raise FileError("", extra, cause)
        if self.is_marked:
            is_sure = all(line.marked for line in self.filled)
            is_sure &= not self._could_be_rows(self.filled)
            is_sure |= sum(line.marked for line in self.lines) >= self.width
        else:
            is_sure = self._is_plainly_piles() or not self.filled
        if len(ways) != 1 or not is_sure:
            raise self.refusal(f"These lines fit neither a deal of {title} nor its piles in play.")
        for pile, line in zip(self.reach.piles, ways[0], strict=False):
            if (most := self.reach.most(pile)) and len(line.cards) > most:
                cause = (
                    f"{pile} never has more than {counted(most, 'card')}, not {len(line.cards)}."
                )
                raise FileError("", line.number, cause)
        return self._piles([line.cards for line in ways[0]])

    def refusal(self, cause: str) -> FileError:
        """An error that says how to leave no doubt."""
        stock = ', and the stock one that starts with "Talon:"' if "s" in self.unnamed else ""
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
            return [[lines[place] for place in written[:width]]] if fits else []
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

    def _ends_in_a_build(self, reading: Reading) -> bool:
        """Whether the last line is one card, in a row where it fits the card above it."""
        last, piles = self.filled[-1].cards if self.filled else [], reading.piles or {}
        return reading.how == "rows" and any(
            cards[-1:] == last and cards[1:] and build and last[0] in build.followers(cards[-2].up)
            for cards, build in ((piles.get(p.name, []), p.kind.build) for p in self.reach.piles)
        )

    def _is_plainly_piles(self) -> bool:
        hides = any(not card.face_up for card in self.reach.openings[0].cards_in("t"))
        is_whole = len(self.filled) == self.width and "s" not in self.unnamed
        return is_whole and not hides and not self._could_be_rows(self.filled)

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
        are_piles = self.is_marked or (len(self.lines) == self.width and _has_spaces(self.lines))
        if are_piles or not lines or not self._could_be_rows(lines):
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


def _has_spaces(lines: Sequence[CardLine]) -> bool:
    """Whether some lines are blank, and cannot be there just for looks."""
    pattern = "".join("x" if line.cards else " " for line in lines)
    return not re.fullmatch(" ?x+|x+ | ?(x )+x?", pattern)


def _in_play(piles: Piles | None) -> object:
    """The cards that a deal may not leave out, all face up."""
    return {
        name: [card.up for card in cards]
        for name, cards in (piles or {}).items()
        if cards and name[0] != "f"
    }
