"""Fitting a table's numbers to remembered positions, by Adam on the cross-entropy."""

import cython

from sol_tool_solver.kernel.codes import reals
from sol_tool_solver.kernel.evaluators.learned import Learned
from sol_tool_solver.kernel.rules.board import mix
from sol_tool_solver.kernel.searches.transpositions import zeroed

if not cython.compiled:
    from math import exp, sqrt

    from sol_tool_solver.kernel.codes import BATCH, EXAMPLES
    from sol_tool_solver.kernel.evaluators.features import (
        FEATURES,
        LOGIT,
        MOST_ACTIVE,
        MOST_WEIGHT,
    )


def chance(logit: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(logit, 30.0))))


class Descent:
    """A table in real numbers, and a ring of the latest examples: positions, each with a target."""

    def __init__(self, table: list[int], learned: Learned) -> None:
        self.first_weights = cython.cast(Learned, learned).first_weights
        self.weights = [(self.first_weights[n] + table[n]) / float(LOGIT) for n in range(FEATURES)]
        self.gradients = reals(FEATURES)
        self.means = reals(FEATURES)
        self.squares = reals(FEATURES)
        self.features = zeroed(2 * EXAMPLES * MOST_ACTIVE).cast("H")
        self.sizes = zeroed(4 * EXAMPLES).cast("i")
        self.targets = zeroed(8 * EXAMPLES).cast("d")
        self.count, self.draws, self.due = 0, 0, 0.0

    def table(self) -> list[int]:
        return [self.whole_weight(feature) for feature in range(FEATURES)]

    def whole_weight(self, feature: int) -> int:
        weight = self.weights[feature] * LOGIT - self.first_weights[feature]
        weight = max(-MOST_WEIGHT, min(weight, MOST_WEIGHT))
        whole: int = cython.cast(cython.int, weight + MOST_WEIGHT + 0.5)
        return whole - MOST_WEIGHT

    def copy_to(self, learned: Learned) -> None:
        for feature in range(FEATURES):
            learned.set_weight(feature, self.whole_weight(feature))

    def add(self, learned: Learned) -> int:
        """Remember an evaluator's board, and give the place in `targets` for what it is worth."""
        example = self.count % EXAMPLES
        self.count += 1
        self.sizes[example] = learned.list_features()
        for item in range(self.sizes[example]):
            self.features[example * MOST_ACTIVE + item] = learned.active[item]
        return example

    def fit(self, draws: float, rate: float) -> bool:
        """Learn from so many more examples, drawn at random. Says whether the table changed."""
        self.due += draws
        has_changed = self.due >= BATCH
        while self.due >= BATCH:
            self.due -= BATCH
            for _ in range(BATCH):
                self.draws += 1
                self.add_gradient(mix(self.draws, 0) % min(self.count, EXAMPLES))
            self.descend(rate)
        return has_changed

    def add_gradient(self, example: int) -> None:
        first, logit = example * MOST_ACTIVE, 0.0
        for slot in range(first, first + self.sizes[example]):
            logit += self.weights[self.features[slot]]
        error = chance(logit) - self.targets[example]
        for slot in range(first, first + self.sizes[example]):
            self.gradients[self.features[slot]] += error

    def descend(self, rate: float) -> None:
        """Take one step. Only the features that the batch had are touched."""
        for feature in range(FEATURES):
            gradient = self.gradients[feature]
            if gradient:
                self.means[feature] += 0.1 * (gradient - self.means[feature])
                self.squares[feature] += 0.001 * (gradient * gradient - self.squares[feature])
                self.weights[feature] -= (
                    rate * self.means[feature] / (sqrt(self.squares[feature]) + 0.3)
                )
                self.gradients[feature] = 0
