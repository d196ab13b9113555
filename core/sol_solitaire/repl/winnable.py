"""Finding a deal that is proved winnable."""

import sys
import time
from contextlib import suppress

from sol_solitaire import console
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.rules.game import Difficulty, Game
from sol_solitaire.storage.seeds import random_seed

_GIVE_UP_SECONDS = 60
_STANDING_SECONDS = 10
_QUIET_SECONDS = 2
_FIRST_TRY_SECONDS = 0.25
_GRADED_AMONG = 7
_PLACES: dict[Difficulty, float] = {"easy": 0, "medium": 0.5, "hard": 1}


def winnable_play(
    game: Game, seconds: int | None = None, difficulty: Difficulty | None = None
) -> Play:
    """Try random seeds, for a little longer each as time goes on.

    For a difficulty, seven winnable deals are ranked by the states that the solver met on the way
    to each win. `easy` is the first of them, `medium` the middle one and `hard` the last.
    """
    seconds = seconds or _GIVE_UP_SECONDS
    began, tried, reported = time.monotonic(), 0, 0.0
    found: list[tuple[int, Play]] = []
    while (spent := time.monotonic() - began) < seconds:
        play = Play(game, random_seed(game.type))
        solution = advice.solve(game, play.opening, _FIRST_TRY_SECONDS + spent / 10)
        if solution.verdict == "winnable":
            found.append((solution.states, play))
            if not difficulty or len(found) == _GRADED_AMONG:
                break
        tried += 1
        if spent - reported > _QUIET_SECONDS and console.is_terminal(sys.stderr):
            console.warn(f"Looking for a winnable deal: {tried} tried in {spent:.0f} s.")
            reported = spent * 1.5
    if found:
        found.sort(key=lambda each: each[0])
        return found[round(_PLACES[difficulty or "easy"] * (len(found) - 1))][1]
    raise SolError(
        f"No win was found in {counted(tried, 'deal')} of {game.title}, over {seconds}"
        " seconds: its wins are rare, or hard to find. Try again, or leave out --winnable."
    )


def announcement(difficulty: Difficulty | None) -> str:
    """What a person is told of a deal that was chosen for them."""
    return "This deal is winnable" + (f", and {difficulty}." if difficulty else ".")


def winnable_if_found(game: Game, said: list[str]) -> Play | None:
    """For a standing choice, which must not keep a person from a game whose wins are rare."""
    with suppress(SolError):
        play = winnable_play(game, _STANDING_SECONDS)
        said.append(announcement(None))
        return play
    said.append("No winnable deal was found in time, so this one may not be.")
    return None
