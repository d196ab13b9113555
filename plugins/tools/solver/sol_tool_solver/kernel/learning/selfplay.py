"""Learning from whole games, by the method of temporal differences."""

import cython

from sol_tool_solver.kernel.codes import filled, reals
from sol_tool_solver.kernel.learning.descent import Descent, chance
from sol_tool_solver.kernel.learning.greedy import Greedy
from sol_tool_solver.kernel.rules.board import mix
from sol_tool_solver.kernel.searches.search import Search

if not cython.compiled:
    from sol_tool_solver.kernel.codes import EXITS, MOST_PLAN_EFFORT, MOST_STEPS, NO_COST, NONE, WON
    from sol_tool_solver.kernel.evaluators.features import LOGIT


class SelfPlay:
    """A teacher of one table. The examples are afterstates, whose new cards are still unknown."""

    def __init__(self, descent: Descent) -> None:
        self.descent, self.dice, self.count = descent, 0, 0
        self.examples = filled(MOST_STEPS)
        self.hopes = reals(MOST_STEPS)
        """For each step of a game, the chance that the best step there seemed to give."""
        self.traces = reals(MOST_STEPS)
        """For each, how much of the rest of the game counts beside that."""

    def play_greedily(self, greedy: Greedy, rate: float) -> None:
        """Play the board out a step at a time, now and then at random."""
        self.begin(greedy)
        # Where nothing is hidden, only a discount makes the player get on with it.
        discount = 1.0 if greedy.successors.horizon.applies else 0.98
        while self.count < MOST_STEPS and not greedy.has_won and (step := greedy.choose()) != NONE:
            is_random = greedy.choice_count > 0 and self.roll(100) < 3
            greedy.take(greedy.choices[self.roll(greedy.choice_count)] if is_random else step)
            self.note(greedy, greedy.hope, 0.0 if is_random else 0.9)
            greedy.look()
        self.set_targets(1.0 if greedy.has_won else 0.5 * self.share_done(greedy), discount)
        self.fit(greedy, 0.5, rate)

    def play_by_plans(self, greedy: Greedy, planner: Search, width: int, rate: float) -> None:
        """Play the board out a plan at a time, and learn only from where the plans end."""
        horizon = greedy.successors.horizon
        self.begin(greedy)
        while self.count < MOST_STEPS:
            planner.begin()
            if not planner.plan(width if horizon.applies else 4 * width, MOST_PLAN_EFFORT):
                break
            planner.go_to(self.noisy_exit(planner))
            greedy.prior()
            self.note(greedy, greedy.learned.worth(), 0.85)
            horizon.look()
        planner.go_to(planner.best)
        self.set_targets(1.0 if planner.status == WON else 0.3 * self.share_done(greedy), 1.0)
        self.fit(greedy, 2.0, rate)

    def noisy_exit(self, planner: Search) -> int:
        best, lowest = 0, NO_COST
        for slot in range(EXITS):
            if planner.exits.nodes[slot]:
                cost = planner.exits.costs[slot] + self.roll(3 * LOGIT // 10)
                if cost < lowest:
                    best, lowest = planner.exits.nodes[slot], cost
        return best

    def roll(self, sides: int) -> int:
        self.dice += 1
        return mix(self.dice, 1) % sides

    def note(self, greedy: Greedy, worth: float, trace: float) -> None:
        self.examples[self.count] = self.descent.add(greedy.learned)
        self.hopes[self.count], self.traces[self.count] = chance(worth / LOGIT), trace
        self.count += 1

    def begin(self, greedy: Greedy) -> None:
        greedy.begin()
        self.count, self.first_cost = 0, max(greedy.prior(), 1)
        self.first_distance = max(greedy.learned.distance(), 1)

    def share_done(self, greedy: Greedy) -> float:
        """How far a game has come, by the prior's measure and the game's own in equal parts."""
        left = greedy.prior() / self.first_cost + greedy.learned.distance() / self.first_distance
        return max(0.0, min(1 - left / 2, 1.0))

    def set_targets(self, reward: float, discount: float) -> None:
        """Give each step its target, going back from the end."""
        for step in range(self.count - 1, -1, -1):
            self.descent.targets[self.examples[step]] = reward
            reward = discount * (self.hopes[step] + self.traces[step] * (reward - self.hopes[step]))

    def fit(self, greedy: Greedy, draws: float, rate: float) -> None:
        """Learn from so many old examples for each new one."""
        if self.descent.fit(draws * self.count, rate):
            self.descent.copy_to(greedy.learned)
