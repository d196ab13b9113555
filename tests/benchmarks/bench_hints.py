"""How often hints win, how long each takes, and how many have no reason of their own."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from figures import Figure

from sol_solitaire import load_game
from sol_solitaire.tools import Play, game_ids, hint
from sol_tool_solver.hints.reasons import NO_SPECIAL_REASON

FIRST_SEED, DEALS, FEW_DEALS = 5001, 400, 30
LEAST_WON = {"spider-one-suit": 92, "spider-two-suits": 55, "spider": 20, "will-o-the-wisp": 32}
LEAST_MEAN = 54.7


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
    times, shares, slowest = [], [], []
    with ProcessPoolExecutor() as pool:

        def played(id, deals):
            seeds = range(FIRST_SEED, FIRST_SEED + deals)
            plays = pool.map(partial(follow, load_game(id)), seeds, chunksize=deals // 4)
            won, each_deal, vague = zip(*plays, strict=True)
            times.extend(own := [seconds for each in each_deal for seconds in each])
            slowest.append((max(own, default=0), id))
            shares.append(100 * sum(vague) / max(len(own), 1))
            return sum(won), sum(own) / deals

        for id, least in LEAST_WON.items():
            won, _ = played(id, DEALS)
            yield Figure(
                f"{id}, won by hints, {won} of {DEALS}", 100 * won / DEALS, "%", at_least=least
            )
        wins, costs = zip(*(played(id, FEW_DEALS) for id in game_ids()), strict=True)
    print("     won in each:", *(f"{id}:{won}" for id, won in zip(game_ids(), wins, strict=True)))
    mean = 100 * statistics.mean(wins) / FEW_DEALS
    yield Figure(
        f"won by hints, over {FEW_DEALS} deals of every game", mean, "%", at_least=LEAST_MEAN
    )
    yield Figure("the hints for one of those deals", statistics.mean(costs), " s")
    for seconds, id in sorted(slowest, reverse=True)[:3]:
        yield Figure(f"the slowest hint in {id}", seconds, " s", at_most=1)
    yield Figure("the median hint", statistics.median(times), " s", at_most=0.1)
    yield Figure(
        "reasons that fit any move, in the mean game", statistics.mean(shares), "%", at_most=10
    )
