"""The cards on the table, with a running hash of each pile and a way back to a marked state."""

import cython

from sol_tool_solver.kernel.codes import bits, filled

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        DEPTH,
        DOWN,
        FIRST_MIX,
        GOLDEN,
        NO_CARD,
        PILES,
        SIZE,
        TARGET,
        UNKNOWN,
        WORD,
    )


def mix(value: int, salt: int) -> int:
    """A hash of two numbers."""
    value = (value + salt + 1) * FIRST_MIX & WORD
    value = (value ^ value >> 31) * FIRST_MIX & WORD
    return value ^ value >> 32


def lowest_bit(bits: int) -> int:
    """The number of the lowest bit that is set."""
    if cython.compiled:
        return trailing_zeros(bits)  # type: ignore[name-defined, no-any-return]  # noqa: F821
    return (bits & -bits).bit_length() - 1


def packed_move(source: int, target: int, size: int) -> int:
    """The number that stands for a move."""
    return source + target * TARGET + size * SIZE


def source_of(move: int) -> int:
    return move & TARGET - 1


def target_of(move: int) -> int:
    return (move & SIZE - 1) >> 6


def size_of(move: int) -> int:
    return move >> 12


class Board:
    """The cards of every pile, with no rules. Pile `p` has its cards from `cards[p * DEPTH]` on."""

    def __init__(self, pile_count: int, card_classes: list[int]) -> None:
        self.pile_count = pile_count
        self.card_classes = card_classes
        """Cards with the same entry here hash alike."""
        self.bit = bits()
        self.redeals = self.marked_redeals = 0
        self.shuffle_key = self.occupied = self.changed = 0
        self.touched = filled(PILES)
        """The piles in `changed`, which are those that have changed since the mark, as a list."""
        self.touched_count = 0
        self.down_tops = self.marked_down_tops = 0
        """The piles whose top card is face down, and perhaps some where it no longer is."""
        self.edits = 0
        """Goes up whenever a card leaves its place."""
        self.effort = 0
        """The work that has been done on it, in units that each take about as long."""
        self.length = filled(PILES)
        self.marked_length = filled(PILES)
        self.untouched = filled(PILES)
        """How many of each pile's lowest cards are as they were at the mark."""
        if not cython.compiled:  # C starts these at zero, and is quicker about it.
            self.cards, self.marked_cards = filled(PILES * DEPTH), filled(PILES * DEPTH)
            self.hashes = filled(PILES * DEPTH)

    def top(self, pile: int) -> int:
        return self.cards[pile * DEPTH + self.length[pile] - 1] if self.length[pile] else NO_CARD

    def hash_of(self, pile: int) -> int:
        return self.hashes[pile * DEPTH + self.length[pile]]

    def face_down_in(self, pile: int) -> int:
        count = 0
        for slot in range(pile * DEPTH, pile * DEPTH + self.length[pile]):
            count += self.cards[slot] & DOWN != 0
        return count

    def checksum(self) -> int:
        checksum = 0
        for pile in range(self.pile_count):
            checksum = (checksum + self.hash_of(pile) + 1) * GOLDEN & WORD
        return checksum

    def hash_with(self, below: int, card: int) -> int:
        """The hash of a pile with one more card on it."""
        mixed = (below + self.card_classes[card] + 1) * GOLDEN & WORD
        return mixed ^ mixed >> 29

    def push(self, pile: int, card: int) -> None:
        slot = pile * DEPTH + self.length[pile]
        self.cards[slot] = card
        self.hashes[slot + 1] = self.hash_with(self.hashes[slot], card)
        self.length[pile] += 1
        self.occupied |= self.bit[pile]
        self.down_tops |= self.bit[pile] * (card & DOWN != 0)
        self.touch(pile)

    def touch(self, pile: int) -> None:
        if not self.changed & self.bit[pile]:
            self.changed |= self.bit[pile]
            self.touched[self.touched_count] = pile
            self.touched_count += 1

    def cut(self, pile: int, length: int) -> None:
        """Take away all but the lowest cards of a pile."""
        self.length[pile] = length
        self.edits += 1
        self.untouched[pile] = min(self.untouched[pile], length)
        self.touch(pile)
        if not length:
            self.occupied &= ~self.bit[pile]
        elif self.cards[pile * DEPTH + length - 1] & DOWN:
            self.down_tops |= self.bit[pile]

    def move(self, source: int, target: int, size: int) -> None:
        """Move the top cards, which keep their order and land face up."""
        left = self.length[source] - size
        self.cut(source, left)
        for place in range(left, left + size):
            self.push(target, self.cards[source * DEPTH + place] & ~DOWN)

    def turn_over(self, source: int, target: int, size: int) -> None:
        """Move the top cards one by one, so that they land face up in the opposite order."""
        length = self.length[source]
        if source == target:
            self.move(source, target, min(size, 1))
        elif size:
            for place in range(length - 1, length - size - 1, -1):
                self.push(target, self.cards[source * DEPTH + place] & ~DOWN)
            self.cut(source, length - size)

    def shift(self, source: int, target: int) -> None:
        """Move a whole pile, each card as it lies."""
        for place in range(self.length[source]):
            self.push(target, self.cards[source * DEPTH + place])
        self.cut(source, 0)

    def push_under(self, pile: int, card: int) -> None:
        length = self.length[pile]
        self.cut(pile, 0)
        for slot in range(pile * DEPTH, pile * DEPTH + length + 1):
            above = self.cards[slot]
            self.push(pile, card)
            card = above

    def turn_up(self, pile: int) -> None:
        card = self.top(pile)
        self.cut(pile, self.length[pile] - 1)
        self.push(pile, card & ~DOWN)
        self.down_tops &= ~self.bit[pile]

    def reveal(self, pile: int, height: int, sides: int) -> None:
        """Make a pile's cards known from a height on: the face-up ones, or with DOWN all."""
        length = self.length[pile]
        self.cut(pile, height)
        for slot in range(pile * DEPTH + height, pile * DEPTH + length):
            card = self.cards[slot]
            self.push(pile, card if card & DOWN & ~sides else card & ~UNKNOWN)

    def gather(self, pile: int, stock: int) -> None:
        """Turn a pile over onto the stock."""
        for place in range(self.length[pile] - 1, -1, -1):
            self.push(stock, self.cards[pile * DEPTH + place] | DOWN)
        self.cut(pile, 0)

    def mark(self) -> None:
        """Remember this state, for `go_back`."""
        for item in range(self.touched_count):
            pile = self.touched[item]
            for place in range(self.untouched[pile], self.length[pile]):
                self.marked_cards[pile * DEPTH + place] = self.cards[pile * DEPTH + place]
            self.marked_length[pile] = self.untouched[pile] = self.length[pile]
        self.marked_redeals, self.changed, self.touched_count = self.redeals, 0, 0
        self.marked_down_tops = self.down_tops

    def forget(self) -> None:
        """Take every card as changed since the mark."""
        for pile in range(self.pile_count):
            self.untouched[pile] = 0
            self.touch(pile)

    def go_back(self) -> None:
        """Return to the marked state, rewriting only the cards that were touched."""
        for item in range(self.touched_count):
            pile = self.touched[item]
            self.cut(pile, self.untouched[pile])
            for place in range(self.untouched[pile], self.marked_length[pile]):
                self.push(pile, self.marked_cards[pile * DEPTH + place])
            self.untouched[pile] = self.length[pile]
        self.redeals, self.changed, self.touched_count = self.marked_redeals, 0, 0
        self.down_tops = self.marked_down_tops

    def copy(self, other: "Board") -> None:
        """Set up the position that is on another board."""
        self.redeals, self.shuffle_key = other.redeals, other.shuffle_key
        self.effort += 8
        for pile in range(self.pile_count):
            self.cut(pile, 0)
            for slot in range(pile * DEPTH, pile * DEPTH + other.length[pile]):
                self.push(pile, other.cards[slot])

    def load(self, numbers: list[int]) -> None:
        """Set up an encoded position."""
        self.redeals, self.shuffle_key, place = numbers[0], numbers[1], 2
        for pile in range(self.pile_count):
            self.cut(pile, 0)
            for card in numbers[place + 1 : place + 1 + numbers[place]]:
                self.push(pile, card)
            place += self.length[pile] + 1

    def encoded(self) -> list[int]:
        """The position, as `load` takes it."""
        numbers = [self.redeals, self.shuffle_key]
        for pile in range(self.pile_count):
            numbers.append(self.length[pile])
            numbers += [self.cards[pile * DEPTH + place] for place in range(self.length[pile])]
        return numbers
