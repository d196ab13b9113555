"""Starting sol, against its last release. Each is installed from a git URL."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_table import read_until
from figures import Figure, timed_in_turn

from support import ROOT
from support.table import Table

AGAINST = os.environ.get("SOL_BENCH_AGAINST", "ce6afdc")
COMMANDS = "deal storehouse --seed 1", "deal yukon --seed 1", "rules klondike", "list"
LIMIT, ROUNDS = 1.15, 31


def installed(commit, folder):
    """The `sol` of a new environment."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [Path(folder, "bin/pip"), "install", "--quiet", f"git+{ROOT.as_uri()}@{commit}"]
    subprocess.run(pip, check=True, stderr=subprocess.DEVNULL)
    return Path(folder, "bin/sol")


def first_cards(sol):
    """Seconds until a terminal is sent the first card."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        player = Table("play", "klondike", "--seed", 1, command=[sol], SOL_HOME=home)
        read_until(player, "♠".encode())
        seconds = time.perf_counter() - start
        player.process.close(force=True)
    return seconds


def measure():
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        old, new = installed(AGAINST, one), installed(head, other)
        rounds = [(first_cards(old), first_cards(new)) for _ in range(ROUNDS)]
        times = {"the first table": map(statistics.median, zip(*rounds, strict=True))}
        for line in COMMANDS:
            commands = ([sol, *line.split()] for sol in (old, new))
            times[f"sol {line}"] = timed_in_turn(*commands, rounds=ROUNDS)
    for name, (before, now) in times.items():
        against = f"{name}, against {AGAINST} ({before * 1000:.0f} ms)"
        yield Figure(against, now / before, " times", at_most=LIMIT)
