"""The kernel's sizes, and the numbers that stand for cards, moves and primitives in it.

The build turns each number here into a C constant, which the .pxd files use too.
"""

PILES = 64
"""A set of piles is one 64-bit word, so this cannot grow."""
DEPTH = 160
"""Room for three packs in one pile."""
CARDS = 53
"""The last is the joker."""
DOWN = 64
"""Added to a card that lies face down."""
UNKNOWN = 128
"""Added to a card that the player has not seen."""
FACE = DOWN - 1
"""The bits that say which card it is."""
SIDES = 256
NO_CARD = 63
HIDDEN = 62
"""Stands for any face-down card, in a set of cards."""
UNSEEN = CARDS + 1
"""In an observation, where the cards are from 1."""
SPARE = DEPTH - 1
"""A slot of the board that no pile reaches."""
MOVES = 4096
CODE = 16384
MASKS = 16384
STEPS = 512
STAGES = 512
CROWDS = 2**14
COSTS = 4096
EXITS = 64
SERIES = 8
LONGEST_DETOUR = 60
FIRST_WIDTH, WIDEST_PLAN, WIDEST = 4, 2**12, 2**18
PATIENCE, PLANNING_PATIENCE = 8, 12
"""The layers for which a beam goes on without gaining."""
MOST_PLAN_EFFORT = 3_000_000
TIES = 2**16
FIRST_SLOTS, KEPT_SLOTS = 2**8, 2**16
MOST_PASSES = MOST_PLANS = MOST_STEPS = 1000
WAIT_ROWS = 256
EXAMPLES, BATCH = 2**16, 128
DEAD_END_PRICE, MOST_CREDIT = 32, 4096
WORD = 2**64 - 1
UNLIMITED = 255
"""The redeals that are left, where they are not counted."""
NO_LIMIT = 2**20
NO_COST = 2**29
NONE = -1
GOLDEN, FIRST_MIX, SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
SEEDS = 2**53

DEAL = 0
"""Any other move is its source, plus its target, size and deals before it, each times its unit."""
TARGET, SIZE, DEALS = 2**6, 2**12, 2**20
FORESEEN = 2**30
"""Added to a node's move if the node was filed without making it."""

ROOT = 1
FIELDS = 8
SMALLEST_STORE = 2**18
"""In bytes."""
PARENT, MOVE, EIGHTHS, KEY, CARDS_AT, NEXT_OVERALL, NEXT_IN_STAGE, LIKENESS = range(FIELDS)
"""A node's depth is in eighths of a move."""

SEARCHING, WON, EXHAUSTED, FULL = range(4)

# The first number of a condition's or a measure's record.
EMPTY, OCCUPIED, SHOWS, BETWEEN, ALL_OF, ANY_OF, NOT = range(7)
TOTAL, CARD_COUNT, FACE_DOWN_COUNT, PILES_IN_USE, REDEALS_LEFT, IN_ORDER, LINKS = range(7, 14)

# The first number of an effect's record.
TRANSFER, TUCK, CLOSE_UP, TAKE_RUN, SPREAD, GATHER, REARRANGE, USE_REDEAL, CONDITIONAL = range(9)
SLIDE, IF_FROM = range(9, 11)

LOOK_TOP, LOOK_SECOND, LOOK_BOTTOM, LOOK_ANY = range(4)
MOVE_TOP, MOVE_BOTTOM, MOVE_ALL, MOVE_MOVED = range(4)
LIFT_NOTHING, LIFT_TOP, LIFT_RUN, LIFT_UNBROKEN, LIFT_WHOLE = range(5)
WHOLE_PILE, LENGTH, TOP_CARD, FOLLOWERS, BOTTOM_CARD, CARD_SET = 1, 2, 4, 8, 16, 32
"""What can be read of a pile. Of the top card, that may be only which cards it takes."""


def filled(size: int, value: int = 0) -> list[int]:
    """A list to start a C array from. Cython cannot take `[value] * size` for one."""
    return [value] * size


def reals(size: int) -> list[float]:
    """The same for an array of real numbers, all zero."""
    return [0.0] * size


def padded(values: list[int], size: int) -> list[int]:
    """The values, and then zeros up to the size of a C array."""
    return values + filled(size - len(values))


def bits() -> list[int]:
    """The bit for each pile or face-up card. Any other card has none, so it is in no set."""
    return padded([1 << number for number in range(PILES)], SIDES)
