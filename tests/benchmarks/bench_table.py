"""The table: a move with its save and redraw, and the wait for the first cards."""

import random
import statistics
import subprocess
import tempfile
import time

from bench_play import wander
from bench_release import AGAINST, checked_out
from figures import SOL, Figure

from sol_solitaire import load_game
from sol_solitaire.tools import Play
from support.table import FRAME_END, Table

ROUNDS = 25


def read_until(player, mark):
    """Nothing is parsed, so that only sol is timed."""
    output = b""
    while mark not in output:
        output += player.process.read_nonblocking(65536, 10)
    return output


def move_times(id, seeds):
    """Seconds from Enter to the end of the frame that shows the move."""
    for seed in seeds:
        player = Table("play", id, "--seed", seed).ready()
        play, dice = Play(load_game(id), seed), random.Random(seed)
        while len(play.turns) < 150 and (move := wander(play, dice)):
            play.move(move)
            player.press(str(move)).drawn(lambda player=player: player.prompt != ">")
            time.sleep(0.02)
            player.read(0)
            start = time.perf_counter()
            output = read_until(player.press("\r"), FRAME_END)
            yield time.perf_counter() - start
            player.feed(output)
            player.ready()
        assert f"move {len(play.turns)} " in player.row(0)
        player.finish()


def first_cards(command):
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        player = Table("play", "klondike", "--seed", 1, command=command, SOL_HOME=home)
        read_until(player, "♠".encode())
        seconds = time.perf_counter() - start
        player.process.close(force=True)
    return seconds


def measure():
    times = [seconds * 1000 for seconds in move_times("spider", range(1, 13))]
    name = f"a move at the table in Spider, median of {len(times)}"
    yield Figure(name, statistics.median(times), " ms")
    slow = statistics.quantiles(times, n=100)[-1]
    yield Figure("the same, 99th percentile", slow, " ms", at_most=16)
    with tempfile.TemporaryDirectory() as folder:
        old = checked_out(AGAINST, folder).with_name("sol")
        subprocess.run(
            [old.with_name("python"), "-m", "compileall", "-q", "core", "plugins"],
            cwd=folder,
            check=True,
        )
        rounds = [(first_cards([old]), first_cards([SOL])) for _ in range(ROUNDS)]
    board, table = map(statistics.median, zip(*rounds, strict=True))
    name = f"the first table against {AGAINST}'s first board ({board * 1000:.0f} ms)"
    yield Figure(name, table / board, " times", at_most=1.3)
