"""What 10,000 saves cost against 10, at a real prompt and in the lists."""

import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from figures import SOL, Figure, cost_of

from support.shelves import fill
from support.terminal import Terminal

FEW, MANY, ROUNDS = 10, 10_000, 15
PROMPT_IS_BACK = b"\x1b[?2004h"
SHELVES = {"unfinished": {}, "finished": {"result": "won"}}


def seconds_to_prompt(terminal, start):
    output = b""
    while PROMPT_IS_BACK not in output:
        output += terminal.process.read_nonblocking(65536, 60)
    return time.perf_counter() - start


def started(home, *arguments):
    start = time.perf_counter()
    terminal = Terminal(*arguments, command=[SOL], SOL_HOME=str(home))
    return terminal, seconds_to_prompt(terminal, start)


def typed(terminal, line):
    terminal.process.send(line)
    time.sleep(0.05)
    terminal.read(0)
    start = time.perf_counter()
    terminal.process.send("\r")
    return seconds_to_prompt(terminal, start)


def one_round(home):
    """Each step and its seconds. A round leaves as many unfinished games as it found."""
    terminal, seconds = started(home, "play", "klondike")
    yield "sol play", seconds
    typed(terminal, "deal")
    for _ in range(3):
        yield "new", typed(terminal, "new")
        yield "resume after new", typed(terminal, "resume")
    terminal.finish()
    terminal, seconds = started(home, "play", "klondike", "--new")
    yield "sol play --new", seconds
    yield "resume of an earlier game", typed(terminal, "resume")
    terminal.finish()
    terminal, seconds = started(home, "resume")
    yield "sol resume", seconds
    terminal.finish()


def growth(shelf, few, many):
    times = defaultdict(lambda: {few: [], many: []})
    for _ in range(ROUNDS):
        for home in (few, many):
            for step, seconds in one_round(home):
                times[step][home].append(seconds)
    first = times["sol play"][many][0]
    yield Figure(f"the first sol play among {MANY:,} {shelf} saves, with no cache", first, " s")
    for step, by_home in times.items():
        small, large = map(statistics.median, by_home.values())
        name = f"{step}, {MANY:,} {shelf} against {FEW} ({large * 1000:.0f} ms)"
        yield Figure(name, large / small, " times", at_most=1.5)


def listing(home, *arguments):
    for cache in home.glob("saves/*.cache"):
        cache.unlink()
    first, *later = (cost_of("env", f"SOL_HOME={home}", SOL, *arguments)[0] for _ in range(4))
    name = f"sol {' '.join(arguments)} with {MANY:,} saves"
    yield Figure(f"{name}, with no cache", first, " s")
    yield Figure(name, statistics.median(later), " s", at_most=1)


def measure():
    for shelf, keys in SHELVES.items():
        with tempfile.TemporaryDirectory() as folder:
            few, many = Path(folder, "few"), Path(folder, "many")
            fill(few, FEW, shelf, **keys)
            fill(many, MANY, shelf, **keys)
            yield from growth(shelf, few, many)
            yield from listing(many, *(("seeds", "--all") if keys else ("resume", "--list")))
