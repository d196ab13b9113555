"""The puzzle that a game and a number stand for, on every machine.

Where a game's puzzles are slow to find, some were found beforehand, and lie in `reserve`. Those are
only positions, and are proved afresh when they are set.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from pathlib import Path

from sol_solitaire import Game, Position, SolError, shuffled
from sol_solitaire.tools import maker_of
from sol_tool_coach.effort import Effort, SpentError
from sol_tool_coach.lines import position_from, position_record
from sol_tool_coach.puzzles.composing import GRADES, Composer, Puzzle

_RESERVE = Path(__file__).with_name("reserve")
_STATES, _STATES_TO_BE_CHOOSY, _STATES_AT_A_PINCH = 900_000, 500_000, 8_000_000
_RESERVE_SIZE, _STATES_TO_NEED_NONE, _STATES_A_POSITION = 9, 1_800_000, 40_000


def numbered(game: Game, seed: int) -> Puzzle | None:
    """The puzzle with a number. Its remainder by three asks for a grade, and gets the nearest."""
    wanted, reserve = seed % len(GRADES), _reserve_of(game)
    effort = Effort(game, _STATES_AT_A_PINCH if reserve is None else _STATES)
    allowed, found = effort.left, list[Puzzle]()

    def distance(puzzle: Puzzle) -> int:
        return abs(GRADES.index(puzzle.grade or "easy") - wanted)

    with suppress(SpentError):
        for puzzle in Composer(effort, seed).puzzles():
            if not found:  # From now on it looks only for a better grade.
                effort.left -= allowed - _STATES_TO_BE_CHOOSY
            found.append(puzzle)
            if not distance(puzzle):
                break
    if not found:
        prover = Composer(Effort(game, inf), seed, _STATES_A_POSITION)
        proved = filter(None, map(prover.as_a_puzzle, shuffled(reserve or (), seed)))
        found += islice(proved, len(GRADES))
    return min(found, key=distance)._replace(seed=seed) if found else None


def stock_the_reserve(game: Game, states: int) -> int:
    """Look so long for a game's puzzles, keep them if they come slowly, and say how many came."""
    found = list(_found_within(game, _STATES_TO_NEED_NONE, 1, 8000))
    is_needed = len(found) < _RESERVE_SIZE
    if is_needed:
        found += _found_within(game, states, 2, _STATES_A_POSITION, _RESERVE_SIZE - len(found))
    path = _RESERVE / f"{game.id}.jsonl"
    path.unlink(missing_ok=True)
    if is_needed:
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{position_record(each.position)}\n" for each in found), "utf-8")
    return len(found)


def _found_within(
    game: Game, states: int, seed: int, states_a_position: int, most: int = _RESERVE_SIZE
) -> Iterator[Puzzle]:
    with suppress(SpentError):
        yield from islice(Composer(Effort(game, states), seed, states_a_position).puzzles(), most)


def _reserve_of(game: Game) -> list[Position] | None:
    path = _RESERVE / f"{game.id}.jsonl"
    if maker_of(game.type) == "sol" and not game.changed_options and path.exists():
        with suppress(SolError):  # The game's piles have changed since.
            return [position_from(game, line) for line in path.read_text("utf-8").splitlines()]
    return None
