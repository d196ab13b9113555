"""Installing and starting sol, against earlier commits. Each is installed from a git URL."""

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

START_LIMITS = {"ce6afdc": 1.15, "6a5b130": 1.1}
"""Release 0.2.0, and the last commit that had 161 games."""
if chosen := os.environ.get("SOL_BENCH_AGAINST"):
    START_LIMITS = {chosen: START_LIMITS.get(chosen, 1.1)}
STARTS = "deal storehouse --seed 1", "deal yukon --seed 1"
LISTINGS, LISTING_LIMIT = ("rules klondike", "list"), 1.5
"""These, the home screen and installing all grow with the number of games."""
ROUNDS, INSTALLS = 31, 3


def install(commit, folder):
    """Seconds for pip to install a commit in a new environment."""
    subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
    # pip keeps the wheel of a commit that is named in full, and would not build that again.
    pip = [folder / "bin/pip", "install", "--quiet", f"git+{ROOT.as_uri()}@{commit[:12]}"]
    start = time.perf_counter()
    subprocess.run(pip, check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def first_cards(folder, *arguments):
    """Seconds until a terminal is sent the first card."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        player = Table(*arguments, command=[folder / "bin/sol"], SOL_HOME=home)
        read_until(player, "♠".encode())
        seconds = time.perf_counter() - start
        player.process.close(force=True)
    return seconds


def medians(measure, subjects, rounds):
    """The subjects take turns, so that a busy machine slows all alike."""
    times = [[measure(each) for each in subjects] for _ in range(rounds)]
    return list(map(statistics.median, zip(*times, strict=True)))


def megabytes_of_wheel(folder):
    build = [
        Path(sys.executable).with_name("uv"),
        "build",
        "--quiet",
        "--wheel",
        "-o",
        folder,
        ROOT,
    ]
    subprocess.run(build, check=True)
    return next(folder.glob("*.whl")).stat().st_size / 1e6


def measure():
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    with tempfile.TemporaryDirectory() as place:
        folders = {commit: Path(place, commit) for commit in (*START_LIMITS, head)}

        def at_the_table(*arguments):
            return medians(lambda each: first_cards(each, *arguments), folders.values(), ROUNDS)

        def as_commands(lines):
            for line in lines:
                commands = ([each / "bin/sol", *line.split()] for each in folders.values())
                yield f"sol {line}", timed_in_turn(*commands, rounds=ROUNDS)

        growing = {"installing": medians(lambda each: install(*each), folders.items(), INSTALLS)}
        growing |= {"the home screen": at_the_table(), **dict(as_commands(LISTINGS))}
        starts = {"the first table": at_the_table("play", "klondike", "--seed", 1)}
        starts |= as_commands(STARTS)
        yield Figure("the wheel", megabytes_of_wheel(Path(place, "wheel")), " MB", at_most=5)
    for number, (commit, start_limit) in enumerate(START_LIMITS.items()):
        for name, seconds in (starts | growing).items():
            against = f"{name}, against {commit} ({seconds[number] * 1000:,.0f} ms)"
            limit = start_limit if name in starts else LISTING_LIMIT
            yield Figure(against, seconds[-1] / seconds[number], " times", at_most=limit)
