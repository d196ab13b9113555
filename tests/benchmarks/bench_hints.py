"""How often hints win, how long each takes, and how many have no reason of their own."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from figures import Figure

from sol_solitaire import load_game
from sol_solitaire.tools import Play, hint
from sol_tool_solver.hints.reasons import NO_SPECIAL_REASON

FIRST_SEED = 5001
LEAST_WON = {
    "accordion": 95,
    "aces-up": 3,
    "bakers-dozen": 99,
    "baroness": 5,
    "beleaguered-castle": 63,
    "calculation": 67,
    "canfield": 25,
    "deuces": 55,
    "klondike": 42,
    "scorpion": 14,
    "spider-one-suit": 95,
    "will-o-the-wisp": 40,
}


def follow(game, seed):
    """Whether hints win a deal, the CPU time of each, and how many gave a reason that fits any."""
    play, times, vague = Play(game, seed), [], 0
    while play.status == "playing":
        start = time.process_time()
        advice = hint(play)
        times.append(time.process_time() - start)
        if not advice.move:
            break
        vague += NO_SPECIAL_REASON in advice.reason
        play.move(advice.move)
    return play.status == "won", times, vague


def measure():
    slowest, medians, shares = 0, [], []
    with ProcessPoolExecutor() as pool:
        for id, least in LEAST_WON.items():
            seeds = range(FIRST_SEED, FIRST_SEED + (1000 if least < 10 else 200))
            plays = pool.map(partial(follow, load_game(id)), seeds, chunksize=5)
            wins, times, vague = zip(*plays, strict=True)
            times = [seconds for each in times for seconds in each]
            name = f"{id}, won by hints, {sum(wins)} of {len(seeds)}"
            yield Figure(name, 100 * sum(wins) / len(seeds), "%", at_least=least)
            slowest = max(slowest, *times)
            medians.append(statistics.median(times))
            shares.append(100 * sum(vague) / len(times))
    yield Figure("the slowest hint", slowest, " s", at_most=1)
    yield Figure("the median hint, in the slowest game", max(medians), " s", at_most=0.1)
    yield Figure("reasons that fit any move, in the worst game", max(shares), "%", at_most=10)
