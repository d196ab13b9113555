"""Asking plugins for solutions, hints and auto-play. No move is believed until it has replayed."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from sol_solitaire.model.errors import MoveError, SolError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.faults import PluginError
from sol_solitaire.plugins.hooktypes import Appraisal, Hint, Solution
from sol_solitaire.plugins.manager import instance_of, plugins
from sol_solitaire.rules.game import Difficulty, Game
from sol_solitaire.text.notation import distinct

T = TypeVar("T")

_replayed_plans: WeakKeyDictionary[Play, tuple[Position, list[Move]]] = WeakKeyDictionary()
"""The rest of each play's last plan. The next hint mostly repeats it, and it may be a whole win."""


def solver_modules() -> list[str]:
    """The module of each plugin that solves, in the order in which they are asked."""
    return [each.function.__module__ for each in plugins().implementations("sol_solve")]


def hint_modules() -> list[str]:
    """The module of each plugin that gives hints, in the order in which they are asked."""
    return [each.function.__module__ for each in plugins().implementations("sol_hint")]


def can_solve() -> bool:
    """Whether any plugin is a solver."""
    return bool(solver_modules())


def solve(
    game: Game, position: Position, seconds: float = math.inf, *, states: int | None = None
) -> Solution:
    """Whether a position can be won, with all cards known. Solvers are asked until one can tell.

    A search that is limited by `states`, and not by time, gives the same answer on every machine.
    """
    if not can_solve():
        raise SolError("No solver is installed. sol-tool-solver is one.")
    deadline = time.monotonic() + seconds
    solution = Solution("unknown", [])
    check, vital = partial(_checked_solution, game, position), None if states is None else "states"

    def arguments() -> dict[str, object] | None:
        left = deadline - time.monotonic()
        given = {"game": game, "position": position, "seconds": left, "states": states}
        return given if left > 0 else None

    for _, solution in plugins().answers_to("sol_solve", check, arguments, vital):
        if solution.verdict != "unknown":
            break
    return solution


def prove(play: Play, seconds: float, position: Position | None = None) -> Solution:
    """As `solve`, for the play's position or another of its deal. The play remembers the proof."""
    position = position or play.position
    if play.game.is_won(position):
        return Solution("winnable")
    if (verdict := play.proofs.verdict(position)) != "unknown":
        return Solution(verdict, play.proofs.win_from(position))
    remember(play, position, solution := solve(play.game, position, seconds))
    return solution


def remember(play: Play, position: Position, solution: Solution) -> None:
    """Add to a play's proofs what was found of a position. Raises SolError for a false win."""
    if solution.verdict == "unwinnable":
        play.proofs._add_loss(position)
    elif solution.verdict == "winnable":
        path = [*accumulate(solution.moves, play.game.play, initial=position)]
        _checked_win(play.game, path[-1], ())
        play.proofs._add_win(path, solution.moves)


def samples(play: Play, count: int) -> Sequence[Position]:
    """Ways that the cards which the player has not seen could lie. If there are none, just one."""

    def checked(answer: Iterable[object]) -> Sequence[Position]:
        return list(map(instance_of(Position), answer))

    if found := plugins().first("sol_samples", checked, play=play, count=count):
        return found
    raise SolError("No plugin can deal the unseen cards. sol-tool-solver is one that can.")


def appraisals(seconds: float) -> Mapping[str, Appraisal]:
    """What plugins know of a person's finished plays, by id, after working for about so long."""

    def checked(answer: Mapping[str, object]) -> Mapping[str, Appraisal]:
        return {id: instance_of(Appraisal)(each) for id, each in answer.items()}

    return plugins().first("sol_appraisals", checked, seconds=seconds) or {}


def winnable_play(game: Game, difficulty: Difficulty | None = None, seconds: float = 60) -> Play:
    """A deal that a plugin has proved winnable."""
    if not (can_solve() and plugins().implementations("sol_winnable_seed")):
        raise SolError("No plugin finds winnable deals. sol-tool-solver is one that does.")
    given = {"game": game, "difficulty": difficulty, "seconds": seconds}
    if play := plugins().first("sol_winnable_seed", partial(Play, game), **given):
        return play
    raise SolError(
        f"No win was found in {seconds:g} seconds of deals of {game.title}: its wins are rare, or"
        " hard to find. Try again, or leave out --winnable."
    )


def hint(play: Play, declined: Sequence[Move] = ()) -> Hint:
    """Advice on the next move, other than those declined. It has no move once the game is over."""
    if (status := play.status) != "playing":
        return Hint(None, "The game is won." if status == "won" else "No moves left.")

    def checked(answer: object) -> Hint:
        hint = instance_of(Hint)(answer)
        if hint.move:
            after, plan = _replayed(play.game, play.position, [hint.move]), [*hint.plan]
            if _replayed_plans.get(play) != (play.position, [hint.move, *plan]):
                _replayed(play.game, after, plan)
            _replayed_plans[play] = after, plan
        return hint

    for _, answer in plugins().answers("sol_hint", checked, play=play, declined=tuple(declined)):
        if answer.move not in declined:
            return answer
    if declined:
        return Hint(None, "There is no other move to suggest.")
    if hint_modules():
        raise SolError(f"No plugin could give a hint in {play.game.title}.")
    raise SolError("No plugin gives hints. sol-tool-solver is one that does.")


def explained(play: Play, hint: Hint) -> Hint:
    """The same advice, with whatever a plugin can add to its words."""
    fuller = hint.move and _unasked("sol_explain_hint", instance_of(Hint), play=play, hint=hint)
    return replace(hint, reason=fuller.reason, nudge=fuller.nudge) if fuller else hint


def guard(play: Play) -> str | None:
    """A warning about the move that was just made."""
    return _unasked("sol_guard", instance_of(str), play=play)


def safe_moves(game: Game, position: Position) -> Sequence[Move]:
    """Moves home that cannot spoil a win."""

    def checked(answer: Iterable[Move]) -> Sequence[Move]:
        _replayed(game, position, moves := list(answer))
        return moves

    return _unasked("sol_safe_moves", checked, game=game, position=position) or ()


def sure_win(game: Game, position: Position) -> Sequence[Move]:
    """The moves that finish a game which now plays itself out, or none."""

    def checked(answer: Iterable[Move]) -> Sequence[Move]:
        return (moves := list(answer)) and _checked_win(game, position, moves)

    return _unasked("sol_sure_win", checked, game=game, position=position) or ()


def dead_end(play: Play) -> str | None:
    """Why no progress is left, if that is proved."""
    return _unasked("sol_dead_end", instance_of(str), play=play)


def _unasked(hook: str, check: Callable[[Any], T], **given: object) -> T | None:
    """Advice that looks ahead. If the game fails there, that is said when the player gets there."""
    with suppress(PluginError):
        return plugins().first(hook, check, **given)
    return None


def _replayed(game: Game, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        try:
            position = game.play(position, move)
        except MoveError as error:
            raise SolError(f"its move {move} is illegal. {error}") from None
    return position


def _checked_win(game: Game, position: Position, answer: Iterable[Move]) -> Sequence[Move]:
    moves = list(answer)
    if not game.is_won(_replayed(game, position, moves)):
        raise SolError("its moves do not win")
    return moves


def _checked_solution(game: Game, position: Position, answer: object) -> Solution:
    solution = instance_of(Solution)(answer)
    if solution.verdict not in ("winnable", "unwinnable", "unknown"):
        raise SolError(f"{solution.verdict!r} is not a verdict")
    won = solution.verdict == "winnable"
    return replace(solution, moves=_checked_win(game, position, solution.moves) if won else [])


def home_moves(game: Game, position: Position, everything: bool) -> Sequence[Move]:
    """The safe ones; or with `everything`, each card that has just one way home."""
    if not everything:
        return safe_moves(game, position)
    moves: list[Move] = []
    while move := _first_way_home(game, position):
        moves.append(move)
        position = game.play(position, move)
    return moves


def _first_way_home(game: Game, position: Position) -> Move | None:
    homeward = [
        move
        for move in distinct(game.table(position), game.moves(position))
        if move != DEAL and game.piles[move.target].kind.home > game.piles[move.source].kind.home
    ]
    ways = Counter(move.source for move in homeward)
    return next((move for move in homeward if ways[move.source] == 1), None)
