"""The features that a learned table has a number for, and where each family of them starts.

A card's rank is its turn to go home, where the game has such an order. Its wait is how many cards
must go home before it can. Its link is how it lies on the card below. The build turns each number
here into a C constant.
"""

from itertools import accumulate

RANKS = 13
WAITS = 14
NEVER = WAITS - 1
"""The wait of a card that no foundation could take."""
LINKS_BELOW = 7
IN_RUN, FITS, ONE_LOWER, LOWER, NOT_LOWER, ON_TABLE, ON_HIDDEN = range(LINKS_BELOW)
BASES = 3 * RANKS + 2
"""What a card can lie on: a rank, in its suit, its colour or neither; the table; a hidden card."""
DEPTHS, MOST_HIDDEN, MOST_RUNS, MOST_FREE, MOST_COPIES, LONGEST = 16, 7, 11, 7, 12, 127
TOPS = RANKS + 2
"""What a pile can have on top: a rank, nothing, or a hidden card."""

pile_families = {
    "rank on base": RANKS * BASES,
    "link, lower beneath and wait": LINKS_BELOW * 3 * WAITS,
    "link, least wait beneath and hidden": LINKS_BELOW * (WAITS + 1) * 2,
    "link and kin beneath": LINKS_BELOW * 8,
    "hidden card by depth": DEPTHS,
    "unknown card on top": TOPS,
    "top and head of its run": RANKS * RANKS + 2,
    "hidden cards and runs": (MOST_HIDDEN + 1) * (MOST_RUNS + 1),
}
"""The size of each family that describes a pile's cards. Each zone has its own copy of them."""
zones = ("tableau", "cell", "waste", "reserve")
whole_families = {
    "stock, redeals and cards shown": (LONGEST + 1) * 3 * 3,
    "spaces and free cells": (MOST_FREE + 1) ** 2,
    "rank and copies home": RANKS * (MOST_COPIES + 1),
    "rank in the cycle": 3 * RANKS,
    "wait in the cycle": 3 * WAITS,
    "progress to make": LONGEST + 1,
    "place and top": 64 * TOPS,
    "bias": 1,
}
families = {
    f"{zone}: {name}": size for zone in zones for name, size in pile_families.items()
} | whole_families

(
    RANK_ON_BASE,
    LINK_AND_WAIT,
    LINK_AND_LEAST_WAIT,
    LINK_AND_KIN,
    HIDDEN_CARD,
    UNKNOWN_TOP,
    TOP_AND_HEAD,
    HIDDEN_AND_RUNS,
    ZONE,
) = accumulate(pile_families.values(), initial=0)
(
    STOCK_SIZE,
    ROOM,
    COPIES_HOME,
    CYCLE_RANK,
    CYCLE_WAIT,
    PROGRESS,
    PLACE_AND_TOP,
    BIAS,
    FEATURES,
) = accumulate(whole_families.values(), initial=len(zones) * ZONE)

LOGIT = 256
"""A table's unit. Its numbers add up to the logit of the reward that is expected."""
MOST_WEIGHT = 4 * LOGIT
MOST_ACTIVE = 1024
"""More features than any position has."""
EVEN_COST = 2**13
"""The cost of a position whose numbers add up to 0."""

# One addition sums a feature's weight, its prior cost and a random number, in these bits of a word.
WEIGHT_BITS, PRIOR_BITS = 42, 22
PRIOR_FLOOR = 2**19
