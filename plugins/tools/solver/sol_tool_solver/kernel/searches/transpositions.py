"""The transposition table: the hashes of the states that a search has met."""

import mmap
from contextlib import suppress

import cython

if not cython.compiled:
    from sol_tool_solver.kernel.codes import FIRST_SLOTS, KEPT_SLOTS


def zeroed(size: int) -> memoryview:
    """Memory that costs nothing until it is written to, and that a forked process cannot spoil."""
    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))


class TranspositionTable:
    """Open addressing, in a number of slots that grows. Small tables share memory that is kept."""

    def __init__(self) -> None:
        self.kept = zeroed(2 * KEPT_SLOTS * 8).cast("Q")
        self.clear()

    def clear(self) -> None:
        self.renew(FIRST_SLOTS)

    def renew(self, slots: int) -> None:
        self.slots, self.count = slots, 0
        if slots > KEPT_SLOTS:
            memory = zeroed(slots * 8)
            with suppress(AttributeError, OSError):  # Only some systems have large pages.
                memory.obj.madvise(mmap.MADV_HUGEPAGE)  # type: ignore[attr-defined]
            self.keys = memory.cast("Q")
            return
        self.keys = self.kept[slots : 2 * slots]
        for slot in range(slots):
            self.keys[slot] = 0

    def grow(self, more: int, memory: int) -> bool:
        """Make room for so many more states, or say that it would take more bytes than these."""
        while (self.count + more) * 3 > self.slots * 2:
            old, size = self.keys, self.slots
            larger = size * (4 if size < KEPT_SLOTS else 2)
            if (size + larger) * 8 > memory:
                return False
            self.renew(larger)
            for slot in range(size):
                if old[slot]:
                    self.is_new(old[slot])
        return True

    def has(self, key: int) -> bool:
        key = key or 1
        return self.keys[self.slot_for(key)] == key

    def is_new(self, key: int) -> bool:
        """Note a state's hash, and say whether this is the first time."""
        key = key or 1
        slot = self.slot_for(key)
        if self.keys[slot]:
            return False
        self.keys[slot] = key
        self.count += 1
        return True

    def slot_for(self, key: int) -> int:
        slot = key & self.slots - 1
        while self.keys[slot] and self.keys[slot] != key:
            slot = slot + 1 & self.slots - 1
        return slot
