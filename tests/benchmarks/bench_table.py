"""The table: a move with its save and redraw, and a frame of a drag."""

import random
import statistics
import time

from bench_play import wander
from figures import Figure

from sol_solitaire import load_game
from sol_solitaire.tools import Play
from support.table import FRAME_END, Table, mouse, name


def read_until(player, mark):
    """Nothing is parsed, so that only sol is timed."""
    output = b""
    while mark not in output:
        output += player.process.read_nonblocking(65536, 10)
    return output


def settle(player):
    """Take in any frames that are on their way."""
    received = None
    while received != (received := len(player.raw)):
        player.read(0.04)


def time_to_a_frame(player, keys):
    """Milliseconds to the end of the next frame."""
    settle(player)
    start = time.perf_counter()
    output = read_until(player.press(keys), FRAME_END)
    taken = time.perf_counter() - start
    player.feed(output)
    return taken * 1000


def drag_times(player, play, dice):
    """The lowest face-up card of the tallest pile is dragged about, with all that lie on it."""
    tallest = max((play.position[pile.name] for pile in play.game.piles.select("t")), key=len)
    settle(player)
    start, (x, y) = player.places(name(next(card for card in tallest if card.face_up)))[0], (47, 9)
    player.hold(start, (x, y)).shows("◄")
    for _ in range(40):
        x, y = x + dice.choice([-3, -2, -1, 1, 2, 3]), max(1, y + dice.choice([-1, 0, 1]))
        yield time_to_a_frame(player, mouse(32, x, y))
    player.press("\x1b").drawn(lambda: "◄" not in player.cloth)


def times(id, seeds, **window):
    moves, drags = [], []
    for seed in seeds:
        player = Table("play", id, "--seed", seed, **window).ready()
        play, dice = Play(load_game(id), seed), random.Random(seed)
        while len(play.turns) < 150 and (move := wander(play, dice)):
            if len(play.turns) == 20:
                drags += drag_times(player, play, random.Random(seed))
            play.move(move)
            player.press(str(move)).drawn(lambda player=player: player.prompt != ">")
            moves.append(time_to_a_frame(player, "\r"))
            player.ready()
        assert f"move {len(play.turns)} " in player.row(0)
        player.finish()
    return moves, drags


def measure():
    moves, _ = times("spider", range(1, 13), columns=80, rows=24)
    title = f"a move at the table in Spider at 80x24, 99th percentile of {len(moves)}"
    yield Figure(title, statistics.quantiles(moves, n=100)[-1], " ms", at_most=16)
    moves, drags = times("spider", range(1, 13), columns=160, rows=48)
    for what, taken in (("a move", moves), ("a frame of a drag", drags)):
        title = f"{what} at 160x48, median of {len(taken)}"
        yield Figure(title, statistics.median(taken), " ms", at_most=16)
