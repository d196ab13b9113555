"""A survey's totals, with an interval that takes no side on the undecided deals."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from sol_solitaire.tools import wilson
from sol_tool_solver.survey.task import Task

_WAYS = {
    "solver": "with all cards known",
    "hint": "following hints",
    "casual": "looking one move ahead",
}


@dataclass(frozen=True)
class Summary:
    """How a range of deals came out."""

    task: Task
    seeds: range
    counts: Counter[str]

    @property
    def interval(self) -> tuple[float, float]:
        """From the low end if every undecided deal is lost, to the high end if every one is won."""
        won, deals = self.counts["won"], len(self.seeds)
        return wilson(won, deals)[0], wilson(won + self.counts["undecided"], deals)[1]

    def as_json(self) -> dict[str, Any]:
        """The summary for a program."""
        counts = {result: self.counts[result] for result in ("won", "lost", "undecided")}
        size = {"first_seed": self.seeds[0], "deals": len(self.seeds)}
        return (
            self.task.labels
            | size
            | counts
            | {"interval": [round(end, 5) for end in self.interval]}
        )

    def in_words(self) -> list[str]:
        """The summary for a person."""
        game, counts, (low, high) = self.task.game, self.counts, self.interval
        options = "".join(f" {name}={value}" for name, value in game.changed_options.items())
        how = _WAYS[self.task.player]
        return [
            f"{game.title}{options}, deals {self.seeds[0]} to {self.seeds[-1]}, {how}:",
            f"{counts['won']} won, {counts['lost']} lost, {counts['undecided']} undecided.",
            f"Win rate: {low:.1%} to {high:.1%} (95% interval, the undecided counted both ways).",
        ]
