"""The memory of a search: the states seen, the tree that links them, and the queues."""

import mmap

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import DEPTH, PILES, STAGES, filled

COSTS = 4096
FIELDS = 6
PARENT, MOVE, DEPTH_IN_MOVES, CARDS_AT, NEXT_OVERALL, NEXT_IN_STAGE = range(FIELDS)
OVERALL = STAGES
FIRST_SLOTS = 1024
CROWDS = 4096


def zeroed(size: int) -> memoryview:
    """Memory that costs nothing until it is written to."""
    return memoryview(mmap.mmap(-1, size) if size > 2**16 else bytearray(size))


class Store:
    """A node is a number from 1. Its cards are kept only once it has been expanded.

    Each node waits in two queues: one over all nodes, and one for its stage of the game.
    """

    def __init__(self, memory: int) -> None:
        self.memory = min(memory, 2**31 - 1)
        self.nodes = zeroed(self.memory // 4 * 4).cast("i")
        self.cards = zeroed(self.memory)
        self.heads = zeroed((STAGES + 1) * COSTS * 4).cast("i")
        self.lowest = filled(STAGES + 1, COSTS)
        self.highest = filled(STAGES + 1)
        self.crowds = filled(CROWDS)
        self.clear()

    def clear(self) -> None:
        for queue in range(STAGES + 1):
            for cost in range(self.lowest[queue], self.highest[queue] + 1):
                self.heads[queue * COSTS + cost] = 0
            self.lowest[queue], self.highest[queue] = COSTS, 0
        for crowd in range(CROWDS):
            self.crowds[crowd] = 0
        self.keys = zeroed(FIRST_SLOTS * 8).cast("Q")
        self.slots, self.seen, self.count, self.cards_used = FIRST_SLOTS, 0, 0, 1

    def make_room(self, more: int) -> bool:
        """Grow for so many more nodes, or say that the memory is spent."""
        grow = (self.seen + more) * 3 > self.slots * 2
        used = (self.count + more + 1) * FIELDS * 4 + self.cards_used + PILES + DEPTH
        if used + self.slots * 8 * (3 if grow else 1) > self.memory:
            return False
        if grow:
            old, size = self.keys, self.slots
            self.slots, self.seen = size * 2, 0
            self.keys = zeroed(self.slots * 8).cast("Q")
            for slot in range(size):
                if old[slot]:
                    self.is_new(old[slot])
            return self.make_room(more)
        return True

    def is_new(self, key: int) -> bool:
        """Note a state's hash, and say whether this is the first time."""
        key = key or 1
        slot = key & self.slots - 1
        while self.keys[slot]:
            if self.keys[slot] == key:
                return False
            slot = slot + 1 & self.slots - 1
        self.keys[slot] = key
        self.seen += 1
        return True

    def add(self, parent: int, move: int, depth: int) -> int:
        self.count += 1
        at = self.count * FIELDS
        self.nodes[at + PARENT], self.nodes[at + MOVE] = parent, move
        self.nodes[at + DEPTH_IN_MOVES], self.nodes[at + CARDS_AT] = depth, 0
        return self.count

    def parent(self, node: int) -> int:
        return self.nodes[node * FIELDS + PARENT]

    def move(self, node: int) -> int:
        return self.nodes[node * FIELDS + MOVE]

    def depth(self, node: int) -> int:
        return self.nodes[node * FIELDS + DEPTH_IN_MOVES]

    def crowding(self, likeness: int) -> int:
        """Count one more state of a sort, and give the logarithm of how many there are."""
        self.crowds[likeness % CROWDS] += 1
        count, doublings = self.crowds[likeness % CROWDS], 0
        while count > 1:
            count, doublings = count >> 1, doublings + 1
        return doublings

    def enqueue(self, queue: int, node: int, cost: int) -> None:
        cost = max(0, min(cost, COSTS - 1))
        link = NEXT_OVERALL if queue == OVERALL else NEXT_IN_STAGE
        self.nodes[node * FIELDS + link] = self.heads[queue * COSTS + cost]
        self.heads[queue * COSTS + cost] = node
        self.lowest[queue] = min(self.lowest[queue], cost)
        self.highest[queue] = max(self.highest[queue], cost)

    def dequeue(self, queue: int) -> int:
        """The cheapest node that is not yet expanded, the newest first; or 0."""
        link = NEXT_OVERALL if queue == OVERALL else NEXT_IN_STAGE
        while self.lowest[queue] <= self.highest[queue]:
            node = self.heads[queue * COSTS + self.lowest[queue]]
            if not node:
                self.lowest[queue] += 1
                continue
            self.heads[queue * COSTS + self.lowest[queue]] = self.nodes[node * FIELDS + link]
            if not self.nodes[node * FIELDS + CARDS_AT]:
                return node
        return 0

    def keep_cards(self, node: int, board: Board) -> None:
        at = self.nodes[node * FIELDS + CARDS_AT] = self.cards_used
        self.cards[at] = board.redeals
        for pile in range(board.pile_count):
            at += 1
            self.cards[at] = board.length[pile]
            for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
                at += 1
                self.cards[at] = board.cards[slot]
        self.cards_used = at + 1

    def lay_cards(self, node: int, board: Board) -> None:
        """Set up an expanded node's cards, leaving alone those that are already in place."""
        at = self.nodes[node * FIELDS + CARDS_AT]
        board.redeals = self.cards[at]
        at += 1
        for pile in range(board.pile_count):
            length, same = self.cards[at], 0
            shared = min(length, board.length[pile])
            while same < shared and board.cards[pile * DEPTH + same] == self.cards[at + 1 + same]:
                same += 1
            if same != board.length[pile]:
                board.cut(pile, same)
            for place in range(same, length):
                board.push(pile, self.cards[at + 1 + place])
            at += length + 1
