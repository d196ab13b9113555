"""What is done with one deal. A task is pickled and sent to whichever process will do it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from sol_solitaire import Game, Move
from sol_solitaire.tools import Play, maker_of, solve, solver_modules
from sol_tool_solver.evaluation.records import handed_over
from sol_tool_solver.evaluation.strategy import Strategy
from sol_tool_solver.limits import memory_limit
from sol_tool_solver.solving import verdict_of
from sol_tool_solver.survey.fingerprints import of_player, of_rules
from sol_tool_solver.survey.players import PLAYERS

Result = Literal["won", "lost", "undecided"]

_RESULTS: dict[str, Result] = {"winnable": "won", "unwinnable": "lost", "unknown": "undecided"}
_MOST_MOVES = 3000


@dataclass(frozen=True)
class Task:
    """A survey's work. Call it with some seeds, for each deal's line of results."""

    game: Game
    player: Literal["solver", "hint", "casual"]
    seconds: float
    memory: int
    strategy: Strategy
    """It goes with the task, since a worker on another machine may not have been trained."""

    @property
    def labels(self) -> dict[str, Any]:
        """What a line of results must say to belong to this survey."""
        return {"game": self.game.id, "options": self.game.options, "player": self.player}

    @cached_property
    def conditions(self) -> dict[str, Any]:
        """What else a result depends on, which each line in a file records."""
        limits = {"time_limit": self.seconds, "memory_limit": self.memory}
        prints = {
            "rules": of_rules(self.game),
            "player_version": of_player(self.player, self.strategy),
        }
        return prints | (limits if self.player == "solver" else {})

    def can_reuse(self, line: dict[str, Any]) -> bool:
        """Whether a line with this survey's labels says what playing its deal now would."""
        now, is_decided = self.conditions, line["result"] != "undecided"
        if "rules" not in line:  # It does not say, but a proof in one of sol's own games stands.
            return self.player == "solver" and is_decided and maker_of(self.game.type) == "sol"
        limits = [(line.get(key), now[key]) for key in now if key.endswith("_limit")]
        had_as_much = all(isinstance(then, int | float) and then >= most for then, most in limits)
        is_same = all(line.get(key) == now[key] for key in ("rules", "player_version"))
        return is_same and (is_decided or had_as_much)

    def __call__(self, seeds: list[int]) -> list[dict[str, Any]]:
        memory_limit.set(self.memory)
        handed_over.set((self.game, self.strategy))
        alone = solver_modules() == ["sol_tool_solver"]
        return [self.labels | self._line(seed, alone) for seed in seeds]

    def _line(self, seed: int, is_only_solver: bool) -> dict[str, Any]:
        game, began = self.game, time.monotonic()
        if self.player in PLAYERS:
            play = Play(game, seed)
            result, moves = _play_out(play, PLAYERS[self.player](play)), len(play.turns)
        elif is_only_solver:
            verdict, moves = verdict_of(game, game.deal(seed), self.seconds)
            result = _RESULTS[verdict]
        else:
            solution = solve(game, game.deal(seed), self.seconds)
            result, moves = _RESULTS[solution.verdict], len(solution.moves)
        spent = round(time.monotonic() - began, 3)
        return {"seed": seed, "result": result, "move_count": moves, "seconds": spent}


def _play_out(play: Play, moves: Iterator[Move]) -> Result:
    while play.status == "playing" and (move := next(moves, None)):
        play.move(move)
        if len(play.turns) == _MOST_MOVES:
            return "undecided"
    return "won" if play.status == "won" else "lost"
