"""Installing and starting: sol against its first release, each installed from a git URL."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_release import AGAINST
from bench_table import read_until
from figures import Figure, timed_in_turn

from support import ROOT
from support.table import Table

LIMITS = {"deal storehouse --seed 1": 1.1, "rules klondike": 1.1, "list": 1.3}


def installed(commit, folder):
    """The `sol` of a new environment, and the seconds that pip took."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [Path(folder, "bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
    start = time.perf_counter()
    subprocess.run(
        [*pip, "--no-cache-dir", f"git+{ROOT.as_uri()}@{commit}"],
        check=True,
        stderr=subprocess.DEVNULL,
    )
    return Path(folder, "bin/sol"), time.perf_counter() - start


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
        (old, before), (new, now) = installed(AGAINST, one), installed(head, other)
        name = f"installing from a git URL, against {AGAINST} ({before:.0f} s)"
        yield Figure(name, now / before, " times", at_most=1.5)
        rounds = [(first_cards(old), first_cards(new)) for _ in range(31)]
        board, table = map(statistics.median, zip(*rounds, strict=True))
        name = f"the first table, against the first board ({board * 1000:.0f} ms)"
        yield Figure(name, table / board, " times", at_most=1.3)
        for line, limit in LIMITS.items():
            before, now = timed_in_turn([old, *line.split()], [new, *line.split()], rounds=31)
            yield Figure(
                f"sol {line} ({before * 1000:.0f} ms)", now / before, " times", at_most=limit
            )
