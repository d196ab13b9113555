"""What every benchmark shares: a measured figure, its target, and a timer for commands."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

SOL = str(Path(sys.executable).with_name("sol"))


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self):
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f" ({word} {n:,})" for word, n in bounds.items() if n is not None)
        return f"{'MISS' if self.missed else '':4} {self.name}: {value}{self.unit}{target}"


def survey(name, *flags, deals, seed):
    """What `sol survey` finds for a game's id, which may be followed by options."""
    id, *options = name.split()
    flags += (f"--deals={deals}", f"--seed={seed}", *(f"--option={each}" for each in options))
    command = [SOL, "survey", id, *flags, "--json"]
    return json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))


def timed_in_turn(*commands, rounds=15, env=None):
    """Each command's median seconds. They take turns, so that a busy machine slows all alike."""
    times = [[] for _ in commands]
    for _ in range(rounds):
        for command, seconds in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(
                command, check=True, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
            )
            seconds.append(time.perf_counter() - start)
    return [statistics.median(seconds) for seconds in times]


# A child's peak memory starts from its parent's, so a small parent is put in between.
_METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def cost_of(*command):
    """A command's seconds, its peak memory in kilobytes, and what it printed."""
    output = subprocess.check_output([sys.executable, "-c", _METER, *map(str, command)], text=True)
    *printed, last = output.splitlines()
    seconds, kilobytes = last.split()
    return float(seconds), int(kilobytes), "\n".join(printed)
