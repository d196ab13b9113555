"""The transposition table: the hashes of the states that a search has met."""

import mmap

FIRST_SLOTS = 1024


def zeroed(size: int) -> memoryview:
    """Memory that costs nothing until it is written to."""
    return memoryview(mmap.mmap(-1, size) if size > 2**16 else bytearray(size))


class TranspositionTable:
    """Open addressing, in a number of slots that doubles."""

    def clear(self) -> None:
        self.keys = zeroed(FIRST_SLOTS * 8).cast("Q")
        self.slots, self.count = FIRST_SLOTS, 0

    def make_room(self, more: int, memory: int) -> bool:
        """Grow for so many more states, or say that it would take more bytes than these."""
        while (self.count + more) * 3 > self.slots * 2:
            if self.slots * 8 * 3 > memory:
                return False
            old, size = self.keys, self.slots
            self.keys = zeroed(size * 2 * 8).cast("Q")
            self.slots, self.count = size * 2, 0
            for slot in range(size):
                if old[slot]:
                    self.is_new(old[slot])
        return self.slots * 8 <= memory

    def is_new(self, key: int) -> bool:
        """Note a state's hash, and say whether this is the first time."""
        key = key or 1
        slot = key & self.slots - 1
        while self.keys[slot]:
            if self.keys[slot] == key:
                return False
            slot = slot + 1 & self.slots - 1
        self.keys[slot] = key
        self.count += 1
        return True
