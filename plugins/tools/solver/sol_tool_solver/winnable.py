"""Finding a deal that is proved winnable."""

import random
import sys
import time

from sol_solitaire import Game
from sol_solitaire.tools import solve, warn

_QUIET_SECONDS = 2
_FIRST_TRY_SECONDS = 0.25
_GRADED_AMONG = 7
_SHORT_SEEDS = 10**9 - 1
_PLACES = {"easy": 0, "medium": 0.5, "hard": 1}


def winnable_seed(game: Game, difficulty: str | None, seconds: float) -> int | None:
    """The first random seed that the solvers win, each tried for a little longer than the last.

    For a difficulty, seven winnable deals are ranked by the states that the solver met on the way
    to each win. `easy` is the first of them, `medium` the middle one and `hard` the last.
    """
    began, tried, reported = time.monotonic(), 0, 0.0
    found: list[tuple[int, int]] = []
    while (spent := time.monotonic() - began) < seconds:
        seed = _random_seed(game)
        solution = solve(game, game.deal(seed), _FIRST_TRY_SECONDS + spent / 10)
        if solution.verdict == "winnable":
            found.append((solution.states, seed))
            if not difficulty or len(found) == _GRADED_AMONG:
                break
        tried += 1
        if spent - reported > _QUIET_SECONDS and sys.stderr and sys.stderr.isatty():
            warn(f"Looking for a winnable deal: {tried} tried in {spent:.0f} s.")
            reported = spent * 1.5
    if not found:
        return None
    return sorted(found)[round(_PLACES[difficulty or "easy"] * (len(found) - 1))][1]


def _random_seed(game: Game) -> int:
    return random.SystemRandom().choice(game.type.seeds[:_SHORT_SEEDS])
