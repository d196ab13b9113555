"""The game and the deal of each day. No clock and no chance comes into either."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Literal

from sol_solitaire import Game
from sol_solitaire.tools import Daily, game_ids, solver_modules
from sol_tool_coach.effort import Effort, SpentError, patience

_ROTA = """
    klondike freecell tripeaks spider-one-suit yukon pyramid storehouse black-hole canfield
    seahaven-towers golf spider-two-suits bakers-dozen calculation easthaven scorpion penguin
    la-belle-lucie gaps simple-simon beleaguered-castle eight-off forty-and-eight
"""
FIRST_PROVED_DAY = date(2027, 1, 1)
"""The deal of an earlier day is the one whose seed is its date, whether or not that can be won."""
_STATES = 2_000_000
_STATES_FOR_A_GRADE, _COMPARED_WITH = 400_000, 8
_A_TRY = 10**8
"""A day's later tries have a number before the date, as in 320270101."""


def game_of(day: date) -> str | None:
    """The game of a day."""
    return in_turn(_ROTA.split(), day.toordinal())


def in_turn(rota: Sequence[str], number: int) -> str | None:
    """The game whose turn a number is, or the next that is installed."""
    turn, installed = number % len(rota), game_ids()
    return next((id for id in (*rota[turn:], *rota) if id in installed), None)


def deal_of(game: Game, day: date) -> Daily:
    """The first of the day's seeds that is proved winnable; or failing that, one that may be."""
    effort, doubtful = Effort(game, _STATES), None
    with suppress(SpentError):
        for seed in _seeds(game, day) if solver_modules() else ():
            solution = effort.solve(game.deal(seed), patience(game))
            if solution.verdict == "winnable":
                return Daily(day, seed, _grade(game, solution.states), len(solution.moves))
            if doubtful is None and solution.verdict == "unknown":
                doubtful = seed
    return Daily(day, next(_seeds(game, day)) if doubtful is None else doubtful)


def _seeds(game: Game, day: date) -> Iterator[int]:
    seeds, number = game.type.seeds, int(f"{day:%Y%m%d}")
    for tries in count() if day >= FIRST_PROVED_DAY else [0]:
        seed = tries * _A_TRY + number
        # A game with few seeds still gets another run of them each day.
        yield seed if seed in seeds else seeds[(day.toordinal() * 97 + tries) % len(seeds)]


def _grade(game: Game, states: int) -> Literal["easy", "medium", "hard"]:
    """How the search for a win compares with those for the game's first few winnable deals."""
    effort, others = Effort(game, _STATES_FOR_A_GRADE), list[int]()
    with suppress(SpentError):
        for seed in game.type.seeds:
            solution = effort.solve(game.deal(seed), patience(game) // 3)
            others += [solution.states] if solution.verdict == "winnable" else []
            if len(others) == _COMPARED_WITH:
                break
    easier = sum(each < states for each in others)
    if 3 * easier < len(others):
        return "easy"
    return "medium" if 3 * easier < 2 * len(others) else "hard"
