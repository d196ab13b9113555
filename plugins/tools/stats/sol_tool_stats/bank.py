"""The running total of a game whose scores are winnings."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from sol_solitaire import Game, SolError, load_game
from sol_solitaire.tools import Play
from sol_tool_stats import database
from sol_tool_stats.database import Row


def balance(plays: list[Row]) -> int | None:
    """That of one game under one set of options, or None if it keeps no bank."""
    with suppress(SolError):  # A record outlives its game's plugin.
        if plays[0].score is not None and _banks(load_game(plays[0].game, **plays[0].chosen)):
            return _total(plays)
    return None


def balance_with(play: Play) -> int | None:
    """The same, with a play in hand counted as it stands."""
    if not _banks(play.game):
        return None
    return _balance_without(play) + (play.score or 0) * (play.from_seed and play.begun)


@lru_cache(maxsize=1)
def _balance_without(play: Play) -> int:
    return _total(row for row in database.rows_like(play) if row.id != play.id)


def _banks(game: Game) -> bool:
    return bool(game.rules.scoring and game.rules.scoring.banked)


def _total(plays: Iterable[Row]) -> int:
    """A deal is paid for with its first move. One from a position is not played for money."""
    staked = (row for row in plays if row.seed is not None and (row.moves or row.undos))
    return sum(row.score or 0 for row in staked)
