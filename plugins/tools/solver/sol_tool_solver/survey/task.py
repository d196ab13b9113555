"""What is done with one deal. A task is pickled and sent to whichever process will do it."""

import time
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, Literal, NamedTuple

from sol_solitaire import Game
from sol_solitaire.tools import Play, maker_of, solve, solver_modules
from sol_tool_solver.evaluation.records import handed_over
from sol_tool_solver.evaluation.strategy import Strategy
from sol_tool_solver.limits import USUAL_MEMORY, USUAL_MOVE_SECONDS, USUAL_SECONDS, memory_limit
from sol_tool_solver.solving import verdict_of
from sol_tool_solver.survey.bots import Bot, BotError
from sol_tool_solver.survey.fingerprints import of_player, of_rules
from sol_tool_solver.survey.players import MOST_MOVES, PLAYERS, Moves

Result = Literal["won", "lost", "undecided"]

_RESULTS: dict[str, Result] = {"winnable": "won", "unwinnable": "lost", "unknown": "undecided"}


class Limits(NamedTuple):
    """What the solver may spend on a deal, and a user's player on a move."""

    seconds: float = USUAL_SECONDS
    memory: int = USUAL_MEMORY
    states: int | None = None
    move_seconds: float = USUAL_MOVE_SECONDS


class Outcome(NamedTuple):
    """How one deal ended. The solver has a score and cards home only where it wins."""

    result: Result
    move_count: int | None = 0
    score: int | None = None
    cards_home: int | None = None
    seconds: float | None = 0
    fault: str | None = None


@dataclass(frozen=True, eq=False)
class Task:
    """One player's work at one game and its options. Call it with seeds, for their outcomes."""

    game: Game
    player: str | Bot
    limits: Limits
    strategy: Strategy
    """It goes with the task, since a worker on another machine may not have been trained."""

    @property
    def player_name(self) -> str:
        """What the results call the player."""
        return self.player.name if isinstance(self.player, Bot) else self.player

    @property
    def labels(self) -> dict[str, Any]:
        """What a line of results must say to belong to this task."""
        return {"game": self.game.id, "options": self.game.options, "player": self.player_name}

    def line(self, seed: int, outcome: Outcome) -> dict[str, Any]:
        """One deal's line of results."""
        variant = " ".join(f"{name}={value}" for name, value in self.game.options.items())
        return self.labels | {"seed": seed, **outcome._asdict(), "variant": variant}

    @cached_property
    def conditions(self) -> dict[str, Any]:
        """What else a result depends on, which each line in a file records."""
        player, (seconds, memory, states, _) = self.player, self.limits
        version = None if isinstance(player, Bot) else of_player(player, self.strategy)
        limits = {
            "time_limit": None if seconds == inf else seconds,
            "memory_limit": memory,
            "state_limit": states,
        }
        prints = {"rules": of_rules(self.game), "player_version": version}
        return prints | (limits if player == "solver" else {})

    def why_outdated(self, line: dict[str, Any]) -> str | None:
        """Why a line with this task's labels may not say what playing its deal now would."""
        now, is_decided = self.conditions, line["result"] != "undecided"
        if isinstance(self.player, Bot):  # Nobody can tell all the files that it reads.
            return "from a player of yours, which may have changed"
        if "rules" not in line:  # It does not say, but a proof in one of sol's own games stands.
            stands = self.player == "solver" and is_decided and maker_of(self.game.type) == "sol"
            return None if stands else "from an earlier sol"
        if line["rules"] != now["rules"]:
            return "from other rules"
        if line.get("player_version") != now["player_version"]:
            return "from another version of the player"
        limits = [(line.get(key) or inf, now[key] or inf) for key in now if key.endswith("_limit")]
        had_as_much = all(isinstance(then, int | float) and then >= most for then, most in limits)
        return None if is_decided or had_as_much else "undecided under a smaller limit"

    def __call__(self, seeds: list[int]) -> dict[int, Outcome]:
        memory_limit.set(self.limits.memory)
        handed_over.set((self.game, self.strategy))
        # Only a score needs the moves of a win, which are slow to shorten and replay.
        is_brief = solver_modules() == ["sol_tool_solver"] and not self.game.rules.scoring
        outcomes = {}
        for seed in seeds:
            began = time.monotonic()
            outcome = (
                self._solved(seed, is_brief) if self.player == "solver" else self._played(seed)
            )
            outcomes[seed] = outcome._replace(seconds=round(time.monotonic() - began, 3))
        return outcomes

    def _solved(self, seed: int, is_brief: bool) -> Outcome:
        game, opening, (seconds, _, states, _) = self.game, self.game.deal(seed), self.limits
        if is_brief:
            verdict, win = verdict_of(game, opening, seconds, states)
            return Outcome("won", win.length, None, win.home) if win else Outcome(_RESULTS[verdict])
        solution = solve(game, opening, seconds, states=states)
        if solution.verdict != "winnable":
            return Outcome(_RESULTS[solution.verdict])
        return _play_out(Play(game, seed, opening), (move for move in solution.moves), inf)

    def _played(self, seed: int) -> Outcome:
        play = Play(self.game, seed)
        if isinstance(self.player, Bot):
            return _play_out(play, self.player.moves(play, self.limits.move_seconds), inf)
        return _play_out(play, PLAYERS[self.player](play))


def _play_out(play: Play, moves: Moves, most: float = MOST_MOVES) -> Outcome:
    fault = None
    try:
        with closing(moves):
            while (
                play.status == "playing" and len(play.turns) < most and (move := next(moves, None))
            ):
                play.move(move)
    except BotError as error:
        fault = " ".join(f"At move {len(play.turns) + 1}, {error}".split())
    is_cut_short = play.status == "playing" and len(play.turns) == most
    result: Result = "won" if play.status == "won" else "undecided" if is_cut_short else "lost"
    home = len(play.position.cards_in(play.game.piles.home))
    return Outcome(result, len(play.turns), play.score, home, fault=fault)
