"""Racing strategies on the same deals, to keep the one that does best for its effort."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, product
from math import log, log2, sqrt
from statistics import fmean, stdev
from typing import Any

from sol_solitaire import Game
from sol_tool_solver.evaluation.strategy import RUNNERS, Strategy
from sol_tool_solver.training.playouts import Attempt, Result, attempt_deal, follow_plans
from sol_tool_solver.training.seeds import RACING, spare_seed

DoAll = Callable[[Sequence[Callable[[], Any]]], list[Any]]
"""Has some jobs done, and gives their results in order."""

_PRICE_OF_DOUBLING, _FREE_EFFORT = 0.01, 1_000_000
"""Past a tenth of a second for each deal, twice the effort has to win one more in a hundred."""
_PRICE_OF_EFFORT = 0.03 / 10_000_000
"""And each second has to win three more."""
_FIRST_DEALS, _FEWEST_DEALS, _MOST_DEALS = 4, 24, 4000
_SURE, _LIKELY = 2.0, 0.5
"""In standard errors: the lead that drops a rival, and the lead that unseats the favourite."""
_EASY, _DEALS_A_ROUND, _MOST_SOLVED = 100_000, 4, 400
_SHARES = (0, 1, 3)


class Races:
    """The races for one game. No deal is used in two of them."""

    def __init__(self, game: Game, do_all: DoAll, on_effort: Callable[[int], object]) -> None:
        self._game, self._do_all, self._on_effort = game, do_all, on_effort
        self._seeds = (spare_seed(game, number) for number in count(RACING))

    def best_planner(self, entrants: Sequence[Strategy], effort: int) -> Strategy:
        """The first entrant, unless another does better. One that falls well behind drops out."""
        scores: dict[int, list[float]] = {place: [] for place in range(len(entrants))}
        deals, size, spent = 0, _FIRST_DEALS, 0
        while len(scores) > 1 and spent < effort and deals < _MOST_DEALS:
            halves = [[next(self._seeds) for _ in range(size // 2)] for _ in range(2)]
            jobs = list(product(scores, halves))
            played = self._do_all(
                [partial(follow_plans, self._game, entrants[n], seeds) for n, seeds in jobs]
            )
            for (place, _), results in zip(jobs, played, strict=True):
                scores[place] += map(_merit, results)
            cost = sum(each.effort for results in played for each in results)
            self._on_effort(cost)
            deals, spent = deals + size, spent + cost
            leader = max(scores.values(), key=fmean)
            if deals >= _FEWEST_DEALS:
                scores = {n: own for n, own in scores.items() if _lead(leader, own) < _SURE}
            size = max(2, min(2 * size, size * max(effort - spent, 0) // cost)) // 2 * 2
        leader = max(scores.values(), key=lambda own: fmean(own or [0]))
        return next(entrants[n] for n, own in scores.items() if _lead(leader, own) < _LIKELY)

    def best_shares(self, usual: Strategy, effort: int) -> Mapping[str, int]:
        """Give hard deals to each search alone, and work out which mix would have done best."""
        names = list(RUNNERS)
        alone = [usual._replace(shares={name: 1}) for name in names]
        hard: list[dict[str, Attempt]] = []
        deals, spent, longest = 0, 0, round(230 * sqrt(effort))  # More effort goes on both.
        while spent < effort and deals < _MOST_SOLVED:
            size = max(_DEALS_A_ROUND, min(deals, deals * (effort - spent) // (spent or 1)) // 2)
            seeds = [next(self._seeds) for _ in range(size)]
            jobs = [
                partial(attempt_deal, self._game, alone, seed, _EASY, longest) for seed in seeds
            ]
            rows = self._do_all(jobs)
            hard += (dict(zip(names, row, strict=True)) for row in rows if row[1:])
            cost = sum(attempt.effort for row in rows for attempt in row)
            self._on_effort(cost)
            deals, spent = deals + size, spent + cost
        return _best_mix(usual.shares, names, hard)


def _merit(result: Result) -> float:
    doublings = log2(1 + result.effort / _FREE_EFFORT)
    return result.score - _PRICE_OF_DOUBLING * doublings - _PRICE_OF_EFFORT * result.effort


def _lead(leader: Sequence[float], rival: Sequence[float]) -> float:
    """How far one row of scores is ahead of another, in standard errors."""
    gaps = [ours - theirs for ours, theirs in zip(leader, rival, strict=True)]
    if len(gaps) < 2:
        return 0
    # One more deal that went either way keeps a few alike results from looking certain.
    spread = sqrt(stdev(gaps) ** 2 + 1 / len(gaps))
    return fmean(gaps) * sqrt(len(gaps)) / spread


def _best_mix(
    usual: Mapping[str, int], names: Sequence[str], hard: Sequence[Mapping[str, Attempt]]
) -> Mapping[str, int]:
    """The mix with the least logarithm of effort, over the hard deals that any search decided."""

    def loss(shares: Mapping[str, int]) -> float:
        whole, total = sum(shares.values()), 0.0
        for deal in hard:
            # A search that gave up is taken to have needed some times as long.
            efforts = (
                deal[name].effort * (1 if deal[name].is_decided else 20) * whole / share
                for name, share in shares.items()
            )
            total += (
                log(max(min(efforts), _EASY))
                if any(each.is_decided for each in deal.values())
                else 0
            )
        return total

    # A few deals are little to go by, so each search that is added or left out has a price.
    return min(
        [usual, *_mixes(names)],
        key=lambda mix: loss(mix) + 0.5 * (mix != usual) + len(mix.keys() ^ usual.keys()),
    )


def _mixes(names: Sequence[str]) -> Iterator[dict[str, int]]:
    """Those of up to four searches, in which a best-first one has a fifth, to prove losses."""
    for shares in product(_SHARES, repeat=len(names)):
        mix = {name: share for name, share in zip(names, shares, strict=True) if share}
        provers = [name for name in mix if RUNNERS[name].can_lead]
        if len(provers) == 1 and len(mix) <= 4 and 5 * mix[provers[0]] >= sum(mix.values()):
            yield mix
