"""The table: a move with its save and redraw."""

import random
import statistics
import time

from bench_play import wander
from figures import Figure

from sol_solitaire import load_game
from sol_solitaire.tools import Play
from support.table import FRAME_END, Table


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


def measure():
    times = [seconds * 1000 for seconds in move_times("spider", range(1, 13))]
    name = f"a move at the table in Spider, median of {len(times)}"
    yield Figure(name, statistics.median(times), " ms")
    slow = statistics.quantiles(times, n=100)[-1]
    yield Figure("the same, 99th percentile", slow, " ms", at_most=16)
