"""A move at the prompt, and moves in a file."""

import os
import random
import statistics
import time
from pathlib import Path

from figures import SOL, Figure, cost_of

from sol_solitaire import load_game
from sol_solitaire.storage import saves
from sol_solitaire.storage.search import Search, matching
from sol_solitaire.tools import Play, move_file
from support.terminal import Terminal

PROMPT_IS_BACK = b"\x1b[?2004h"


def wander(play, dice):
    """A random move to a position that the play has not had, if there is one."""
    game = play.game
    moves = game.moves(play.position)
    dice.shuffle(moves)
    return next((m for m in moves if not play.visited(game.play(play.position, m))), None)


def prompt_times(id, seeds):
    """Seconds from Enter to the next prompt, in a pseudo-terminal."""
    for seed in seeds:
        terminal, dice = Terminal("play", id, "--seed", seed).ready(), random.Random(seed)
        for _ in range(150):
            play, _ = next(
                matching(Search([saves.UNFINISHED, saves.FINISHED]), report=print)
            ).restore()
            if not (move := wander(play, dice)):
                break
            terminal.process.send(str(move))
            time.sleep(0.02)
            terminal.read(0)
            start, output = time.perf_counter(), b""
            terminal.process.send("\r")
            while PROMPT_IS_BACK not in output:
                output += terminal.process.read_nonblocking(65536, 10)
            yield time.perf_counter() - start
        terminal.finish()


def replay_cost(path):
    seconds, kilobytes, _ = cost_of(SOL, "run", "--strict", path)
    return seconds, kilobytes


def long_walk(length):
    """Legal moves that never repeat a position, so that nothing can be remembered."""
    game = load_game("spider-one-suit")
    for seed in range(1000):
        play, dice = Play(game, seed), random.Random(seed)
        seen = {play.position}
        for _ in range(length * 4):
            moves = [m for m in game.moves(play.position) if m.target.startswith("t")]
            dice.shuffle(moves)
            if move := next((m for m in moves if game.play(play.position, m) not in seen), None):
                seen.add(play.move(move).after)
            elif not play.undo():
                break
            if len(play.turns) == length:
                return play
    raise AssertionError("no deal allows so long a walk")


def measure():
    for id in ("spider", "klondike"):
        times = list(prompt_times(id, range(1, 9)))
        yield Figure(
            f"a move at the {id} prompt, median of {len(times)}",
            statistics.median(times) * 1000,
            " ms",
        )
        yield Figure(
            "the same, 99th percentile",
            statistics.quantiles(times, n=100)[-1] * 1000,
            " ms",
            at_most=30,
        )

    play, costs = long_walk(50_000), []
    for length in (5_000, 50_000):
        path = Path(os.environ["SOL_HOME"], "walk.sol")
        path.write_text(move_file(play.game, play.opening, play.moves[:length], play.seed))
        costs.append(min(replay_cost(path) for _ in range(3)))
    (short_time, short_memory), (long_time, long_memory) = costs
    yield Figure(
        "sol run, start-up included", 50_000 / long_time, " moves a second", at_least=10_000
    )
    yield Figure("ten times the moves, time", long_time / short_time, " times", at_most=10)
    yield Figure("ten times the moves, memory", long_memory / short_memory, " times", at_most=10)
