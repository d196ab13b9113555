"""A survey's totals and differences, with intervals that take no side on the undecided deals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from sol_solitaire.tools import wilson
from sol_tool_solver.survey.task import Outcome, Task


class Difference(NamedTuple):
    """How much higher one win rate is than another on the same deals, and its 95% interval."""

    rate: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Summary:
    """How a task's deals have come out so far."""

    task: Task
    seeds: range
    outcomes: dict[int, Outcome] = field(default_factory=dict)

    @property
    def counts(self) -> Counter[str]:
        """How many deals had each result."""
        return Counter(each.result for each in self.outcomes.values())

    @property
    def interval(self) -> tuple[float, float]:
        """From the low end if every undecided deal is lost, to the high end if every one is won."""
        if not (deals := len(self.outcomes)):
            return 0, 1
        counts = self.counts
        return wilson(counts["won"], deals)[0], wilson(deals - counts["lost"], deals)[1]

    @property
    def faults(self) -> dict[int, str]:
        """What the player did wrong, by seed."""
        return {seed: each.fault for seed, each in sorted(self.outcomes.items()) if each.fault}

    def mean(self, measure: str) -> float | None:
        """That of `score` or `cards_home`, if every deal has one."""
        values = [getattr(each, measure) for each in self.outcomes.values()]
        return fmean(values) if values and None not in values else None

    def against(self, other: "Summary") -> Difference | None:
        """Its win rate less another's, on the deals that both have played."""
        seeds = self.outcomes.keys() & other.outcomes.keys()
        if not (pairs := [(self.outcomes[n].result, other.outcomes[n].result) for n in seeds]):
            return None
        return Difference(
            fmean((mine == "won") - (theirs == "won") for mine, theirs in pairs),
            least_lead((mine == "won", theirs != "lost") for mine, theirs in pairs),
            -least_lead((theirs == "won", mine != "lost") for mine, theirs in pairs),
        )

    def as_json(self) -> dict[str, Any]:
        """The summary for a program."""
        counts, means = self.counts, {name: self.mean(name) for name in ("score", "cards_home")}
        return self.task.labels | {
            "first_seed": self.seeds[0],
            "deals": len(self.outcomes),
            **{result: counts[result] for result in ("won", "lost", "undecided")},
            "interval": [round(end, 5) for end in self.interval],
            **{f"mean_{name}": mean and round(mean, 3) for name, mean in means.items()},
            "faults": [{"seed": seed, "fault": fault} for seed, fault in self.faults.items()],
        }


def least_lead(pairs: Iterable[tuple[bool, bool]]) -> float:
    """The low end of the 95% interval for the first's rate less the second's, in paired trials.

    This is method 10 of Newcombe, Statistics in Medicine 17 (1998), pages 2635 to 2650.
    """
    table = Counter(pairs)
    both, neither, trials = table[True, True], table[False, False], table.total()
    first, second = both + table[True, False], both + table[False, True]
    agreement: float = both * neither - table[True, False] * table[False, True]
    agreement = max(agreement - trials / 2, 0) if agreement > 0 else agreement
    spread = sqrt(first * (trials - first) * second * (trials - second))
    correlation = agreement / spread if spread else 0
    below = first / trials - wilson(first, trials)[0]
    above = wilson(second, trials)[1] - second / trials
    margin = sqrt(max(below**2 - 2 * correlation * below * above + above**2, 0))
    return (first - second) / trials - margin
