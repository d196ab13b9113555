"""The kernel against that of an earlier commit, by default the first release, timed in turn."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from figures import Figure

from support import GAME_IDS, ROOT

AGAINST = os.environ.get("SOL_BENCH_AGAINST", "c663330")
SEEDS, STATES, ROUNDS = range(1, 4), 30_000, 7

# Each side is asked through its own bench_solver.py, since the solver's insides may differ.
WORKER = """
import json, sys
from bench_solver import MEGABYTE, engine_for, load_game, search_cost

for line in sys.stdin:
    id, seed, states = json.loads(line)
    game = load_game(id)
    in_kernel = engine_for(game, game.deal(seed), MEGABYTE).name == "kernel"
    print(json.dumps(search_cost(game, seed, states)[0] if in_kernel else None), flush=True)
"""


def checked_out(commit, folder):
    """Install a commit in an environment of its own, and give that environment's Python."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    make = ["make", "--silent", "-C", folder, ".venv/installed", f"PYTHON={sys.executable}"]
    subprocess.run(make, check=True, capture_output=True)
    return Path(folder, ".venv/bin/python")


def worker(python, root):
    folder = Path(root, "tests/benchmarks")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([python, "-c", WORKER], cwd=folder, **pipes)


def cost(side, id, seed):
    print(json.dumps([id, seed, STATES]), file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def slowdown(old, new, id):
    """The new kernel's time for some searches over the old one's, from each side's best round."""
    before = after = 0
    for seed in SEEDS:
        rounds = [(cost(old, id, seed), cost(new, id, seed)) for _ in range(ROUNDS)]
        before += min(seconds for seconds, _ in rounds)
        after += min(seconds for _, seconds in rounds)
    return after / before


def measure():
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        python = checked_out(AGAINST, folder)
        known = subprocess.check_output([python, "-m", "sol_solitaire", "list", "--json"])
        ids = sorted({game["id"] for game in json.loads(known)} & set(GAME_IDS))
        old = stack.enter_context(worker(python, folder))
        new = stack.enter_context(worker(sys.executable, ROOT))
        ratios = {id: slowdown(old, new, id) for id in ids if cost(old, id, 1)}
    name, worst = f"search time against {AGAINST}", max(ratios, key=ratios.get)
    mean = statistics.geometric_mean(ratios.values())
    yield Figure(f"{name}, mean of {len(ratios)} games", mean, " times", at_most=1.1)
    yield Figure(f"{name}, at worst ({worst})", ratios[worst], " times", at_most=1.1)
