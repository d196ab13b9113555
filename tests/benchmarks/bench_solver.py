"""The kernel's speed and memory, the length of its wins, and the time that a hint takes."""

import json
import re
import shutil
import statistics
import subprocess
import time
from itertools import count

from figures import SOL, Figure, cost_of

from sol_solitaire import load_game
from sol_solitaire.tools import Play, find_format, hint, solve
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.engine import MEGABYTE

ONE_PACK = (
    "bakers-dozen",
    "beleaguered-castle",
    "black-hole",
    "canfield",
    "freecell",
    "golf",
    "klondike",
    "storehouse",
)
SEEDS = range(1, 41)


def search_cost(game, seed, states):
    """The seconds and states of one search, not counting its tables."""
    position = game.deal(seed)
    engine = engine_for(game, position, 1024 * MEGABYTE)
    start = time.perf_counter()
    engine.start(position)
    engine.run(states)
    return time.perf_counter() - start, engine.states


def speed():
    totals = []
    for id in ONE_PACK:
        game = load_game(id)
        seconds, states = map(
            sum, zip(*(search_cost(game, n, 200_000) for n in SEEDS), strict=True)
        )
        totals.append((seconds, states))
        yield Figure(f"new states a second, {id}", states / seconds)
    seconds, states = map(sum, zip(*totals, strict=True))
    yield Figure("new states a second, all eight", states / seconds, at_least=400_000)


def memory():
    _, idle, _ = cost_of(SOL, "solve", "freecell", "--seed", 1)
    for id in ("beleaguered-castle", "canfield", "klondike"):
        game = load_game(id)
        hard = next(n for n in count(1) if search_cost(game, n, 500_000)[1] >= 500_000)
        _, peak, answer = cost_of(SOL, "solve", id, "--seed", hard, "--time", 4, "--json")
        size = (peak - idle) * 1024 / json.loads(answer)["states"]
        yield Figure(f"bytes a state, {id}", size, at_most=128)


def lengths():
    for id in ONE_PACK:
        game = load_game(id)
        wins = [
            len(moves) for seed in SEEDS[:15] if (moves := solve(game, game.deal(seed), 0.5).moves)
        ]
        yield Figure(f"median win, {id}", statistics.median(wins), " moves", at_most=200)


def against_fc_solve():
    """Process time on both sides, less each program's time on a board that is already won."""
    board_of = find_format("fc-solve").write_position
    for id in ("freecell", "beleaguered-castle"):
        game, command = load_game(id), ["fc-solve", "-g", id.replace("-", "_"), "-l", "lg", "-m"]

        def theirs(board, command=command):
            start = time.perf_counter()
            subprocess.run(
                [*command, "-mi", "2000000"], input=board, text=True, capture_output=True
            )
            return time.perf_counter() - start

        won = re.sub("(?m)^:.*", ":", re.sub("-[0A]", "-K", board_of(game, game.deal(1))))
        idle = min(theirs(won) for _ in range(10))
        other = sum(theirs(board_of(game, game.deal(seed))) - idle for seed in SEEDS)
        ours = sum(search_cost(game, seed, 2_000_000)[0] for seed in SEEDS)
        yield Figure(f"fc-solve on 40 deals of {id}", other, " s")
        yield Figure("sol against that", ours / other, " times")


def hints():
    slowest = 0
    for id in (
        "australian-patience",
        "capricieuse",
        "deuces",
        "klondike",
        "spider",
        "will-o-the-wisp",
    ):
        play = Play(load_game(id), 1)
        while len(play.turns) < 60 and play.status == "playing":
            start = time.perf_counter()
            move = hint(play).move
            slowest = max(slowest, time.perf_counter() - start)
            if not move:
                break
            play.move(move)
    yield Figure("the slowest hint", slowest, " s", at_most=1)


def measure():
    yield from speed()
    yield from memory()
    yield from lengths()
    yield from hints()
    if shutil.which("fc-solve"):
        yield from against_fc_solve()
