"""How one game is searched: the choices that training makes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sol_tool_solver.engine import Method

Table = tuple[int, ...]
"""A number for each feature, which is added to the prior's."""
Evaluator = Literal["weights", "table"]


class Runner(NamedTuple):
    """One of the searches that take turns at a deal."""

    method: Method
    evaluator: Evaluator = "weights"
    scouts: bool = False
    """Whether it is a series of short attempts, each with other weights. They prove no loss."""
    is_blind: bool = False
    """Whether it has no weights at all. Every state then ties, and the newest goes first."""

    @property
    def can_lead(self) -> bool:
        """Whether it can be a strategy's first: a complete search that knows good from bad."""
        return self.method == "best first" and not (self.scouts or self.is_blind)


RUNNERS = {
    "best first": Runner("best first"),
    "learned best first": Runner("best first", "table"),
    "scouts": Runner("best first", scouts=True),
    "depth first": Runner("best first", is_blind=True),
    "beam": Runner("beam"),
    "learned beam": Runner("beam", "table"),
    "flat beam": Runner("flat beam"),
}


class Planning(NamedTuple):
    """How a hint is chosen while some cards are unknown."""

    method: Method = "best first"
    evaluator: Evaluator = "weights"
    size: int = 1500
    """The states that a best-first search meets, or the width of a beam."""
    price: int = 2
    """What a table charges for each move of a plan."""
    deal_price: int = 120
    """What it charges for ending with a deal."""
    plans: int = 1
    """How many of the best plans are tried on samples."""
    margin: int = 10_000
    """How much more than the best one a plan may cost, and still be tried."""
    samples: int = 24
    ahead: int = 0
    """How many more plans a trial follows, as a player could. With none, it knows the cards."""
    trial_size: int = 250
    """As `size`, for each search of a trial."""
    haste: int = 0
    """What a trial charges for each move other than a deal. With any, a plan also ends early."""
    trust: int = 0
    """How many quarters of a plan's excess are added to each of its trials."""


class Strategy(NamedTuple):
    """All that is chosen for a game, or for a shape of game."""

    shares: Mapping[str, int]
    """For each runner, its share of the effort. The first is best first, and starts alone."""
    planning: Planning
    table: Table | None = None

    @property
    def needs_table(self) -> bool:
        """Whether its planner or any of its runners evaluates by a table."""
        evaluators = self.planning.evaluator, *(RUNNERS[name].evaluator for name in self.shares)
        return "table" in evaluators

    def table_for(self, evaluator: Evaluator) -> Table | None:
        """The table, if that is the evaluator."""
        return self.table if evaluator == "table" else None
