"""Whether the coach's reviews and puzzles are right, and how soon they come."""

import json
import statistics
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path

from figures import SOL, Figure

from sol_solitaire.tools import move_file
from support.coach import faults_of_puzzle, faults_of_review, lost_plays
from support.table import Table

GAMES = """
    klondike freecell spider-one-suit golf pyramid yukon canfield forty-thieves beleaguered-castle
    fan bakers-dozen scorpion sir-tommy aces-up gaps gypsy bisley flower-garden accordion osmosis
""".split()  # noqa: SIM905
FIRST_SEED, PLAYS, PUZZLES = 5001, 10, 6


def asked(*arguments):
    """A command's JSON or None, and its seconds."""
    began = time.perf_counter()
    done = subprocess.run([SOL, *map(str, arguments), "--json"], capture_output=True)
    return json.loads(done.stdout or "null"), time.perf_counter() - began


def first_answer(path):
    began, table = time.perf_counter(), Table("review", path).ready()
    seconds = time.perf_counter() - began
    table.kill()
    return seconds


def measure():
    with tempfile.TemporaryDirectory() as name:
        yield from reviews(Path(name) / "lost.sol")
        yield from puzzles(Path(name))


def reviews(path):
    found, faults, waits = [], 0, []
    for id in GAMES:
        for number, play in enumerate(islice(lost_plays(id, FIRST_SEED), PLAYS)):
            path.write_text(move_file(play.game, play.opening, play.moves, play.seed))
            found.append(asked("review", path))
            if found[-1][0]["lost_at"]:
                faults += bool(faults_of_review(play, found[-1][0]))
            waits += [] if number % 5 else [first_answer(path)]
        own = [each for each, _ in found if each["game"] == id]
        print(f"     {id}:", *(f"{r['lost_at']} {r['judgement']};" for r in own), flush=True)
    named = sum(bool(each["lost_at"]) for each, _ in found)
    yield Figure(f"reviews that name the move that lost, of {len(found)}", named)
    yield Figure("those that separate solves do not confirm", faults, at_most=0)
    yield Figure("the median whole review", statistics.median(s for _, s in found), " s")
    yield Figure("the slowest first answer at the table", max(waits), " s", at_most=2)


def puzzles(folder):
    seeds = range(FIRST_SEED, FIRST_SEED + PUZZLES)
    found = [asked("puzzle", id, "--seed", seed) for id in GAMES for seed in seeds]
    set_ = [(each, seconds) for each, seconds in found if each]
    faults = sum(bool(faults_of_puzzle(each, folder)) for each, _ in set_)
    yield Figure(f"puzzles that were set, of {len(found)}", len(set_), at_least=100)
    yield Figure("those that separate solves do not confirm", faults, at_most=0)
    yield Figure("the median puzzle", statistics.median(s for _, s in set_), " s")
    slowest, seconds = max(set_, key=lambda each: each[1])
    yield Figure(f"the slowest, in {slowest['game']}", seconds, " s", at_most=3)
