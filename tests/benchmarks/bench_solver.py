"""The kernel's speed and memory, the length of its wins, and sol against the specialists."""

import json
import resource
import shutil
import statistics
import subprocess
import time
from itertools import count

from figures import SOL, Figure, cost_of

from sol_solitaire import load_game
from sol_solitaire.tools import solve
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.solving import portfolio_for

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
FC_SOLVE, FREECELL_DEALS = "freecell-solver-range-parallel-solve", 5000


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


def freecell_length():
    game = load_game("freecell")
    wins = [len(solve(game, game.deal(seed), 5).moves) for seed in range(1, 201)]
    yield Figure("median win, 200 deals of freecell", statistics.median(wins), " moves", at_most=97)


def cpu_seconds(*command):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def searching_seconds(game, positions):
    start = time.process_time()
    for position in positions:
        with portfolio_for(game, position) as portfolio:
            portfolio.decide(position, time.monotonic() + 5)
    return time.process_time() - start


def against_fc_solve():
    """CPU time on the same deals, with each program started once. They take turns, nine times."""
    game, deals = load_game("freecell"), FREECELL_DEALS
    positions = [game.deal(seed) for seed in range(1, deals + 1)]
    rounds = [
        (
            cpu_seconds(FC_SOLVE, 1, deals, deals, "-l", "lg"),
            cpu_seconds(SOL, "survey", "freecell", "--deals", deals, "--jobs", 1),
            searching_seconds(game, positions),
        )
        for _ in range(9)
    ]
    theirs, whole, search = map(statistics.median, zip(*rounds, strict=True))
    yield Figure(f"fc-solve on {deals:,} deals", theirs, " s")
    yield Figure("sol survey against that", whole / theirs, " times", at_most=2.5)
    yield Figure("sol's search alone against that", search / theirs, " times")


def measure():
    yield from speed()
    yield from memory()
    yield from lengths()
    yield from freecell_length()
    if shutil.which(FC_SOLVE):
        yield from against_fc_solve()
    else:
        print(f"     {FC_SOLVE} is not installed. Debian's freecell-solver-bin has it.")
