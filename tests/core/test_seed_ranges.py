"""The pins let a game's range of seeds grow, and never shrink."""

import pytest

from support.surface import seed_ranges

RELEASED = range(1, 2**31)


@pytest.mark.parametrize("seeds", [RELEASED, range(2**31), range(1, 2**40)])
def test_a_range_that_has_grown_holds_the_released_one(seeds):
    assert RELEASED in seed_ranges("freecell", seeds)


@pytest.mark.parametrize("seeds", [range(1, 2**31 - 1), range(2, 2**33), range(1, 2**33, 2)])
def test_a_range_that_has_lost_a_seed_does_not(seeds):
    assert seed_ranges("freecell", seeds) == [seeds]
