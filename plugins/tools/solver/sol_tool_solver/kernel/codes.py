"""The numbers that stand for cards, moves and rules in the kernel."""

PILES = 64
DEPTH = 160
"""Room for three packs in one pile."""
CARDS = 52
DOWN = 64
"""Added to a card that lies face down."""
SIDES = 128
NO_CARD = 63
MOVES = 4096
WORD = 2**64 - 1

DEAL = 0
"""Any other move is its source, plus its target, size and deals before it, each times its unit."""
TARGET, SIZE, DEALS = 2**6, 2**12, 2**20

NOTHING, TOP, RUN, SUPERMOVE, TOP_OR_PILE, ANY = range(6)
HOME, CLEAR, RUNS = range(3)
SEARCHING, WON, EXHAUSTED, FULL = range(4)
UNLIMITED = 255
STAGES = 512


def filled(size: int, value: int = 0) -> list[int]:
    """A list to start a C array from. Cython cannot take `[value] * size` for one."""
    return [value] * size
