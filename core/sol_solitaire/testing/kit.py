"""Playing a game under every option, at random and along a solver's win, with checks on the way."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from traceback import walk_tb

from sol_solitaire.model.errors import SolError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.registry import find_game, game_ids
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.terms import Start
from sol_solitaire.testing import overriding
from sol_solitaire.testing.checks import (
    QUICK,
    THOROUGH,
    BreachError,
    CrashError,
    listed_moves_play,
    located,
    redeals_are_counted,
    score_is_kept,
)
from sol_solitaire.testing.faults import ConformanceError, Fault, first_fault, shortened
from sol_solitaire.testing.room import lack_of_room
from sol_solitaire.testing.state import Witness
from sol_solitaire.text.movefile import move_file, options_text, position_text
from sol_solitaire.text.rulespage import rules_page

_THOROUGH_EVERY = 20
_LONGEST_DEALING = 300
_SHARES = 5
"""A search gives each deal this fraction of its time, and so does each other option value."""
_SAME_DEAL = "A seed always gives the same deal."
_ROOM = "Every card has a way home."
_NO_STATE = "The position alone decides what a game does."
_DEALS_FOR_A_BASE, _HINTS_FOLLOWED = 20, 15

_Chooser = Callable[[Play], Move | None]
"""It gives a play's next move, or None to stop."""


@dataclass
class Review:
    """How far the checks got in a game that passed them."""

    positions: int = 0
    """How many positions were checked."""
    plays: int = 0
    """How many deals were played at random."""
    won: int = 0
    """How many of those were won."""
    most_home: int = 0
    """The most cards that any of those brought home."""
    solver_win: Play | None = None
    """The solver's win along which the checks were made, at the game's default options."""
    warnings: list[str] = field(default_factory=list)
    """What is likely to be a mistake but may not be, each with its remedy."""


def check_game(
    game: str | PathLike[str] | GameType | Game, *, deals: int = 3, moves: int = 100
) -> int:
    """Check a game by random play, under each value of each option. Raises ConformanceError.

    Returns the number of positions that it checked.
    """
    return review_game(game, deals=deals, moves=moves, seconds=0).positions


def review_game(
    game: str | PathLike[str] | GameType | Game,
    *,
    deals: int = 3,
    moves: int = 100,
    seconds: float = 10,
) -> Review:
    """Do as `check_game` does, and also check along a win that the solver finds in `seconds`."""
    game = game.type if isinstance(game, Game) else game
    game_type = game if isinstance(game, GameType) else find_game(game)
    seeds = game_type.seeds[1 : deals + 1] or game_type.seeds
    review = Review()
    if (original := game_type.variant_of) and original not in game_ids():
        review.warnings.append(f'variant_of="{original}" is not the id of an installed game.')
    for variant in _variants(game_type):
        is_usual = not review.plays
        rules_page(variant, 80)
        overriding.check_overrides(variant)
        _check_deals(variant, seeds, elsewhere=game is not game_type and is_usual)
        _play_at_random(variant, seeds, moves, review)
        review.warnings += overriding.doubts(variant)
        review.warnings += _uncounted_redeals(Play(variant, seeds[0]))
        if seconds and advice.can_solve():
            win = _checked_win(variant, seconds if is_usual else seconds / _SHARES, review)
            review.solver_win = win if is_usual else review.solver_win
        if seconds and is_usual and advice.hint_modules():
            _follow_hints(Play(variant, seeds[0]))
    review.warnings = list(dict.fromkeys(review.warnings))
    return review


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
        name = game.type._name
        command = [sys.executable, "-m", "sol_solitaire", "deal", name, "--seed", str(seeds[0])]
        options = ["-o", options_text(game.options)] if game.options else []
        there = subprocess.run([*command, *options], capture_output=True, text=True)
        here = position_text(game, game.deal(seeds[0]), seeds[0])
        if there.stdout != here:
            cause = there.stderr.strip() if there.returncode else "another process deals otherwise"
            raise ConformanceError(_SAME_DEAL, cause, here)


def _play_at_random(game: Game, seeds: Sequence[int], length: int, review: Review) -> None:
    plays = [Play(game, seed) for seed in seeds]
    witness = None
    with suppress(Exception):  # The checks will meet the same fault, and say where it is.
        witness = Witness(game, [play.opening for play in plays])
    faults = [fault for play in plays if (fault := _walk(play, _wanderer(play, length), review))]
    if faults:
        raise shortened(min(faults, key=lambda fault: len(fault.play.turns))).error()
    if witness and (cause := witness.change()):
        raise ConformanceError(_NO_STATE, cause, move_file(game, plays[0].opening, (), seeds[0]))
    for play in plays:
        if play.status != "won":
            _check_room(game, play.seed or 0)
        home = (len(game.table(turn.after).cards_in(game.piles.home)) for turn in play.turns)
        review.most_home = max([review.most_home, *home])
        review.plays += 1
        review.won += play.status == "won"
    # A base rank may leave room in one deal and none in the next.
    if any(kind.start is Start.BASE for kind in game.rules.kinds):
        for seed in game.type.seeds[:_DEALS_FOR_A_BASE]:
            _check_room(game, seed)


def _check_room(game: Game, seed: int) -> None:
    if cause := lack_of_room(game, opening := game.deal(seed)):
        raise ConformanceError(_ROOM, cause, move_file(game, opening, (), seed))


def _wanderer(play: Play, length: int) -> _Chooser:
    """It moves at random, but prefers progress, so as to reach the end of an easy game too."""
    game, dice = play.game, random.Random(play.seed)

    def choose(play: Play) -> Move | None:
        after = {move: game.play(play.position, move) for move in game.moves(play.position)}
        fresh = [move for move, position in after.items() if not play.visited(position)]
        if len(play.turns) == length or not fresh:
            return None
        return max(fresh, key=lambda move: game.progress(after[move]) + 3 * dice.random())

    return choose


def _walk(play: Play, choose: _Chooser, review: Review) -> Fault | None:
    """Make the chosen moves, and check every position on the way."""
    while True:
        review.positions += 1
        if fault := first_fault(play, QUICK):
            return fault
        try:
            move = choose(play)
        except Exception as error:  # It passed the same check a moment ago.
            return Fault(listed_moves_play, CrashError(error), play)
        is_due = not move or len(play.turns) % _THOROUGH_EVERY == 0
        if is_due and (fault := first_fault(play, THOROUGH)):
            return fault
        if not move:
            return None
        try:
            play.move(move)
        except Exception as error:
            return Fault(score_is_kept, BreachError(located(error), move), play)


def _uncounted_redeals(play: Play) -> list[str]:
    """Deal again and again. A game that counts its redeals must use one sooner or later."""
    game, redeals = play.game, play.position.redeals
    if not redeals or not game._referee.has_own_deal:
        return []
    for _ in range(_LONGEST_DEALING):
        if fault := first_fault(play, (*QUICK, redeals_are_counted)):
            raise fault.error()
        if game.refusal(play.position, DEAL) or play.move(DEAL).after.redeals != redeals:
            return []
    return [
        f"{_LONGEST_DEALING} deals in a row used none of the {redeals} redeals."
        " Call table.use_redeal() in deal()."
    ]


def _checked_win(game: Game, seconds: float, review: Review) -> Play | None:
    deadline = time.monotonic() + seconds
    for seed in game.type.seeds[1:] or game.type.seeds:
        if (left := deadline - time.monotonic()) <= 0:
            break
        play = Play(game, seed)
        try:
            win = advice.solve(game, play.opening, min(left, seconds / _SHARES)).moves
        except SolError as error:
            raise _met_in_search(game, error) from error.__cause__
        if win:
            if fault := _walk(play, partial(_next_of, win), review):
                raise shortened(fault).error()
            return play
    return None


def _follow_hints(play: Play) -> None:
    """Hints play on samples of the unseen cards, and so meet positions that no deal gives."""
    try:
        while len(play.turns) < _HINTS_FOLLOWED and (move := advice.hint(play).move):
            play.move(move)
    except SolError as error:
        raise _met_in_search(play.game, error) from error.__cause__


def _next_of(moves: Sequence[Move], play: Play) -> Move | None:
    return next(iter(moves[len(play.turns) :]), None)


def _met_in_search(game: Game, error: BaseException) -> BaseException:
    """The game failed under the solver. The traceback still has the position where it did."""
    frames = walk_tb((error.__cause__ or error).__traceback__)
    given = [frame.f_locals.get("position") for frame, _ in frames]
    for position in (each for each in reversed(given) if isinstance(each, Position)):
        if fault := first_fault(Play(game, opening=position), (*QUICK, *THOROUGH)):
            return fault.error()
    return error
