"""Searches that are measured in positions, so that every machine comes to the same answers."""

from functools import lru_cache

from sol_solitaire import Game, Position
from sol_solitaire.tools import Solution, solve

_A_SLOW_STATE = 100
"""How many of the kernel's states take as long as one of any other search's."""
_A_SEARCH, _A_MOVE = 500, 35


class SpentError(Exception):
    """The effort, or the time, that was allowed has run out."""


class Effort:
    """An allowance of work on one game, in the kernel's states."""

    def __init__(self, game: Game, allowed: float) -> None:
        self.game, self.left = game, allowed

    def solve(self, position: Position, most: int) -> Solution:
        """Search with at most so much of it. Raises SpentError if none is left."""
        self.charge(0)
        if self.game.is_won(position):
            return Solution("winnable")
        price = _price_of_a_state(self.game)
        solution = solve(self.game, position, states=max(1, int(min(most, self.left)) // price))
        self.left -= _A_SEARCH + price * solution.states + _A_MOVE * len(solution.moves)
        return solution

    def charge(self, moves: int) -> None:
        """Count some moves that were made or listed outside a search."""
        if self.left <= 0:
            raise SpentError
        self.left -= _A_MOVE * moves


def patience(game: Game) -> int:
    """The states to give one deal before turning to another. It is more if nearly all are won."""
    percent = game.type.solver_win_percent
    return 100_000 if percent is None else 500_000 if percent >= 90 else 50_000


@lru_cache(maxsize=16)
def _price_of_a_state(game: Game) -> int:
    is_fast = solve(game, game.deal(game.type.seeds[0]), states=1).engine == "kernel"
    return 1 if is_fast else _A_SLOW_STATE
