"""The memory of a search: its tree, and the queues of nodes that wait to be expanded."""

import cython

from sol_tool_solver.kernel.codes import filled
from sol_tool_solver.kernel.rules.board import Board
from sol_tool_solver.kernel.searches.transpositions import TranspositionTable, zeroed

if not cython.compiled:
    from sol_tool_solver.kernel.codes import (
        CARDS_AT,
        COSTS,
        CROWDS,
        DEPTH,
        EIGHTHS,
        FIELDS,
        KEY,
        LIKENESS,
        MOVE,
        NEXT_IN_STAGE,
        NEXT_OVERALL,
        NONE,
        PARENT,
        PILES,
        SMALLEST_STORE,
        STAGES,
    )


def enlarged(old: object, needed: int, limit: int) -> memoryview:
    """A copy with room for so many bytes. Windows charges for all that is mapped, used or not.

    Its size is the limit over a power of four, so the last copy is of a quarter of that at most.
    """
    size = max(limit, needed)
    while size // 4 >= max(needed, SMALLEST_STORE):
        size //= 4
    new, used = zeroed(size + -size % 4), memoryview(old).cast("B")  # type: ignore[arg-type]
    new[: len(used)] = used
    return new


class Store:
    """A node is a number from 1. Its cards are kept only once it has been expanded.

    A node can wait in two queues: one for its stage of the game, and queue STAGES, which has all.
    """

    def __init__(self, memory: int) -> None:
        self.memory = min(memory, 2**31 - 1)
        self.nodes = enlarged(b"", 1, self.memory).cast("i")
        self.cards = enlarged(b"", 1, self.memory)
        self.heads = zeroed((STAGES + 1) * COSTS * 4).cast("i")
        self.lowest = filled(STAGES + 1, COSTS)
        self.highest = filled(STAGES + 1)
        self.crowds = filled(CROWDS)
        self.is_crowded, self.last_queue = False, 0
        self.seen = TranspositionTable()
        self.clear()

    def clear(self) -> None:
        self.forget()
        self.count, self.cards_used = 0, 1

    def forget(self) -> None:
        """Empty the queues and the transposition table, and keep the tree."""
        for place in range(-1, self.last_queue + 1):
            self.empty(STAGES if place < 0 else place)
        for crowd in range(CROWDS if self.is_crowded else 0):
            self.crowds[crowd] = 0
        self.is_crowded, self.last_queue = False, 0
        self.seen.clear()

    def empty(self, queue: int) -> None:
        for cost in range(self.lowest[queue], self.highest[queue] + 1):
            self.heads[queue * COSTS + cost] = 0
        self.lowest[queue], self.highest[queue] = COSTS, 0

    def make_room(self, more: int) -> bool:
        """Grow for so many more nodes, or say that the memory is spent."""
        used = (self.count + more + 1) * FIELDS * 4 + self.cards_used + PILES + DEPTH
        if self.seen.slots * 8 > self.memory - used:
            return False
        if (needed := (self.count + more + 1) * FIELDS) > len(self.nodes):
            self.nodes = enlarged(self.nodes, needed * 4, self.memory).cast("i")
        if (self.seen.count + more) * 3 > self.seen.slots * 2:
            return self.seen.grow(more, self.memory - used)
        return True

    def add(self, parent: int, move: int, depth: int, key: int) -> int:
        self.count += 1
        at = self.count * FIELDS
        self.nodes[at + PARENT], self.nodes[at + MOVE] = parent, move
        self.nodes[at + EIGHTHS], self.nodes[at + CARDS_AT] = depth, 0
        self.nodes[at + KEY] = key >> 33
        return self.count

    def parent(self, node: int) -> int:
        return self.nodes[node * FIELDS + PARENT]

    def move(self, node: int) -> int:
        return self.nodes[node * FIELDS + MOVE]

    def depth(self, node: int) -> int:
        return self.nodes[node * FIELDS + EIGHTHS]

    def likeness(self, node: int) -> int:
        return self.nodes[node * FIELDS + LIKENESS]

    def set_likeness(self, node: int, likeness: int) -> None:
        self.nodes[node * FIELDS + LIKENESS] = likeness

    def was_added_with(self, node: int, key: int) -> bool:
        """Whether a node was added with a key like this one."""
        return self.nodes[node * FIELDS + KEY] == key >> 33

    def close(self, node: int) -> None:
        """Take a node out of the queues without expanding it."""
        self.nodes[node * FIELDS + CARDS_AT] = NONE

    def crowding(self, likeness: int) -> int:
        """Count one more state of a sort, and give the logarithm of how many there are."""
        self.is_crowded = True
        self.crowds[likeness % CROWDS] += 1
        count, doublings = self.crowds[likeness % CROWDS], 0
        while count > 1:
            count, doublings = count >> 1, doublings + 1
        return doublings

    def enqueue(self, queue: int, node: int, cost: int) -> None:
        cost = max(0, min(cost, COSTS - 1))
        self.last_queue = max(self.last_queue, queue % STAGES)
        link = NEXT_OVERALL if queue == STAGES else NEXT_IN_STAGE
        self.nodes[node * FIELDS + link] = self.heads[queue * COSTS + cost]
        self.heads[queue * COSTS + cost] = node
        self.lowest[queue] = min(self.lowest[queue], cost)
        self.highest[queue] = max(self.highest[queue], cost)

    def dequeue(self, queue: int) -> int:
        """The cheapest node that is not yet expanded, the newest first; or 0."""
        link = NEXT_OVERALL if queue == STAGES else NEXT_IN_STAGE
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
        if (needed := self.cards_used + PILES + DEPTH) > len(self.cards):
            self.cards = enlarged(self.cards, needed, self.memory)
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
        board.effort += 4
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
