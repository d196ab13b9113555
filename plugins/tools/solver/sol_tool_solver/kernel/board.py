"""The cards on the table, with a running hash of each pile and a way back to a marked state."""

from sol_tool_solver.kernel.codes import DEPTH, DOWN, NO_CARD, PILES, SIDES, WORD, filled

MULTIPLIER = 0x9E3779B97F4A7C15


class Board:
    """Pile `p` has its cards from `cards[p * DEPTH]` on. It knows no rule."""

    def __init__(self, pile_count: int, card_classes: list[int]) -> None:
        self.pile_count = pile_count
        self.card_classes = card_classes
        """Cards with the same entry here hash alike."""
        self.bit = [1 << number for number in range(PILES)] + filled(SIDES - PILES)
        self.redeals = self.marked_redeals = 0
        self.occupied = self.changed = 0
        self.length = filled(PILES)
        self.marked_length = filled(PILES)
        self.untouched = filled(PILES)
        """How many of each pile's lowest cards are as they were at the mark."""
        self.cards = filled(PILES * DEPTH)
        self.marked_cards = filled(PILES * DEPTH)
        self.hashes = filled(PILES * DEPTH)

    def top(self, pile: int) -> int:
        return self.cards[pile * DEPTH + self.length[pile] - 1] if self.length[pile] else NO_CARD

    def hash_of(self, pile: int) -> int:
        return self.hashes[pile * DEPTH + self.length[pile]]

    def push(self, pile: int, card: int) -> None:
        slot = pile * DEPTH + self.length[pile]
        self.cards[slot] = card
        mixed = (self.hashes[slot] + self.card_classes[card] + 1) * MULTIPLIER & WORD
        self.hashes[slot + 1] = mixed ^ mixed >> 29
        self.length[pile] += 1
        self.occupied |= self.bit[pile]
        self.changed |= self.bit[pile]

    def cut(self, pile: int, length: int) -> None:
        """Take away all but the lowest cards of a pile."""
        self.length[pile] = length
        self.untouched[pile] = min(self.untouched[pile], length)
        self.changed |= self.bit[pile]
        if not length:
            self.occupied &= ~self.bit[pile]

    def move(self, source: int, target: int, size: int) -> None:
        """Move the top cards, which keep their order and land face up."""
        left = self.length[source] - size
        for place in range(left, left + size):
            self.push(target, self.cards[source * DEPTH + place] & ~DOWN)
        self.cut(source, left)

    def turn_up(self, pile: int) -> None:
        card = self.top(pile)
        self.cut(pile, self.length[pile] - 1)
        self.push(pile, card & ~DOWN)

    def gather(self, pile: int, stock: int) -> None:
        """Turn a pile over onto the stock."""
        for place in range(self.length[pile] - 1, -1, -1):
            self.push(stock, self.cards[pile * DEPTH + place] | DOWN)
        self.cut(pile, 0)

    def mark(self) -> None:
        """Remember this state, for `go_back`."""
        for pile in range(self.pile_count):
            if self.changed & self.bit[pile]:
                for slot in range(
                    pile * DEPTH + self.untouched[pile], pile * DEPTH + self.length[pile]
                ):
                    self.marked_cards[slot] = self.cards[slot]
                self.marked_length[pile] = self.untouched[pile] = self.length[pile]
        self.marked_redeals, self.changed = self.redeals, 0

    def go_back(self) -> None:
        """Return to the marked state, rewriting only the cards that were touched."""
        for pile in range(self.pile_count):
            if self.changed & self.bit[pile]:
                self.cut(pile, self.untouched[pile])
                for place in range(self.untouched[pile], self.marked_length[pile]):
                    self.push(pile, self.marked_cards[pile * DEPTH + place])
                self.untouched[pile] = self.length[pile]
        self.redeals, self.changed = self.marked_redeals, 0

    def load(self, numbers: list[int]) -> None:
        """Set up an encoded position."""
        self.redeals, place = numbers[0], 1
        for pile in range(self.pile_count):
            self.cut(pile, 0)
            for card in numbers[place + 1 : place + 1 + numbers[place]]:
                self.push(pile, card)
            place += self.length[pile] + 1

    def encoded(self) -> list[int]:
        """The position, as `load` takes it."""
        numbers = [self.redeals]
        for pile in range(self.pile_count):
            numbers.append(self.length[pile])
            numbers += [self.cards[pile * DEPTH + place] for place in range(self.length[pile])]
        return numbers
