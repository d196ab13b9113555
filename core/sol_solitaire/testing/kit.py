"""Seeded random play under every option, with any fault cut down to a short move file."""

import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sol_solitaire.model.errors import MoveError, SolError
from sol_solitaire.model.moves import Move
from sol_solitaire.play import Play
from sol_solitaire.plugins.faults import cause_of
from sol_solitaire.plugins.registry import find_game
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.testing.checks import QUICK, THOROUGH, BreachError, Check, listed_moves_play
from sol_solitaire.testing.override_names import check_override_names
from sol_solitaire.text.movefile import move_file, options_text, position_text
from sol_solitaire.text.rulespage import rules_page

_THOROUGH_EVERY = 20
_SHRINKING_TRIES = 300
_SAME_DEAL = "A seed always gives the same deal."


class ConformanceError(AssertionError):
    """A game broke one of the kit's checks. `move_file` leads to the fault."""

    def __init__(self, promise: str, cause: str, move_file: str) -> None:
        super().__init__(f"Not true: {promise}\nBecause {cause}\nTo see it:\n\n{move_file}")
        self.promise, self.cause, self.move_file = promise, cause, move_file


class _Fault(NamedTuple):
    check: Check
    breach: BreachError
    play: Play


def check_game(game: str | GameType | Game, *, deals: int = 3, moves: int = 100) -> int:
    """Hold a game to every check, under each value of each option. Raises ConformanceError.

    Returns the number of positions that it checked.
    """
    game = game.type if isinstance(game, Game) else game
    game_type = find_game(game) if isinstance(game, str) else game
    seeds = game_type.seeds[1 : deals + 1] or game_type.seeds
    checked = 0
    for variant in _variants(game_type):
        rules_page(variant, 80)
        check_override_names(variant)
        _check_deals(variant, seeds, elsewhere=isinstance(game, str) and not checked)
        faults: list[_Fault] = []
        for seed in seeds:
            play = Play(variant, seed)
            faults += filter(None, [_wander(play, moves)])
            checked += len(play.turns) + 1
        if faults:
            raise _error(_shortened(min(faults, key=lambda fault: len(fault.play.turns))))
    return checked


def _variants(game: GameType) -> Iterator[Game]:
    yield game()
    for name, option in game.options.items():
        yield from (game(**{name: value}) for value in option.choices if value != option.default)
        usual = option.default if isinstance(option.default, int) else 1
        for number in (usual - 1, usual + 1) if option.takes_numbers else ():
            with suppress(SolError):  # Only the game knows which numbers make sense.
                yield game(**{name: number})


def _check_deals(game: Game, seeds: Sequence[int], *, elsewhere: bool) -> None:
    twin = game.type(**game.options)
    for seed in seeds:
        if not game.deal(seed) == game.deal(seed) == twin.deal(seed):
            file = move_file(game, game.deal(seed), (), seed)
            raise ConformanceError(_SAME_DEAL, f"seed {seed} gave two deals", file)
    if elsewhere:
        # The order of a set, for one, holds within a process and changes in the next.
        command = [sys.executable, "-m", "sol_solitaire", "deal", game.id, "--seed", str(seeds[0])]
        options = ["-o", options_text(game.options)] if game.options else []
        there = subprocess.run([*command, *options], capture_output=True, text=True)
        here = position_text(game, game.deal(seeds[0]), seeds[0])
        if there.stdout != here:
            cause = there.stderr.strip() if there.returncode else "another process deals otherwise"
            raise ConformanceError(_SAME_DEAL, cause, here)


def _wander(play: Play, length: int) -> _Fault | None:
    """Play at random, but with an eye to progress, so as to reach the end of a game too."""
    game, dice = play.game, random.Random(play.seed)
    while True:
        made = len(play.turns)
        if fault := _first_fault(play, QUICK):
            return fault
        try:
            after = {move: game.play(play.position, move) for move in game.moves(play.position)}
        except Exception as error:  # It passed the same check a moment ago.
            return _Fault(listed_moves_play, BreachError(cause_of(error)), play)
        fresh = [move for move, position in after.items() if not play.visited(position)]
        last = made == length or not fresh
        if (last or made % _THOROUGH_EVERY == 0) and (fault := _first_fault(play, THOROUGH)):
            return fault
        if last:
            return None
        move = max(fresh, key=lambda move: game.progress(after[move]) + 3 * dice.random())
        try:
            play.move(move)
        except Exception as error:
            return _Fault(_score_is_kept, BreachError(cause_of(error), move), play)


def _score_is_kept(play: Play) -> None:
    """The score can be worked out after every move."""
    for move in play.game.moves(play.position):
        try:
            play.move(move)
        except Exception as error:
            raise BreachError(cause_of(error), move) from error
        play.undo()


def _first_fault(play: Play, checks: Sequence[Check]) -> _Fault | None:
    for check in checks:
        try:
            check(play)
        except BreachError as breach:
            return _Fault(check, breach, play)
        except Exception as error:
            breach_by_error = BreachError(f"the game raises {cause_of(error)}")
            breach_by_error.__cause__ = error
            return _Fault(check, breach_by_error, play)
    return None


def _shortened(fault: _Fault) -> _Fault:
    """Leave out ever smaller stretches of moves, for as long as the same check still fails."""
    fault = _fault_along(fault, fault.play.moves, early=True) or fault
    tries, stretch = 0, len(fault.play.turns)
    while stretch and tries < _SHRINKING_TRIES:
        moves = fault.play.moves
        for start in range(0, len(moves), stretch):
            tries += 1
            if shorter := _fault_along(fault, moves[:start] + moves[start + stretch :]):
                fault = shorter
                break
        else:
            stretch //= 2
    return fault


def _fault_along(fault: _Fault, moves: Sequence[Move], *, early: bool = False) -> _Fault | None:
    play = Play(fault.play.game, fault.play.seed)
    for move in moves:
        if early and (found := _first_fault(play, [fault.check])):
            return found
        try:
            play.move(move)
        except MoveError:
            continue
        except Exception:
            break
    return _first_fault(play, [fault.check])


def _error(fault: _Fault) -> ConformanceError:
    check, breach, play = fault
    moves = [*play.moves, *filter(None, [breach.move])]
    file = move_file(play.game, play.opening, moves, play.seed)
    error = ConformanceError(check.__doc__ or "", str(breach), file)
    error.__cause__ = breach.__cause__
    return error
