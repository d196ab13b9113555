"""The running total of a game whose scores are winnings."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from sol_solitaire import Game, SolError, load_game
from sol_solitaire.tools import Play
from sol_tool_stats import database
from sol_tool_stats.row import Row, original_of, plugin_of


def balance(plays: list[Row]) -> int | None:
    """The balance of one game under one set of options, or None if it keeps no bank."""
    first = plays[0]
    with suppress(SolError):  # A record outlives its game's plugin.
        game = None if first.score is None else load_game(first.game, **first.chosen)
        if game and banks(game) and first.maker == plugin_of(game.type):
            return _total(plays)
    return None


def balance_with(play: Play) -> int | None:
    """The balance, with a play in hand counted as it stands."""
    if not banks(play.game):
        return None
    others, copies = _rest_of_the_record(play, (play.result, database.changes_by_others()))
    paid = play.begun or any(row.id == play.id and row.begun for row in copies)
    standing = (row for row in copies if row.id != play.id or row.result == "won")
    return others + _total([*standing, Row.of(play)._replace(begun=paid)])


def banks(game: Game) -> bool:
    """Whether a game's scores are winnings."""
    return bool(game.rules.scoring and game.rules.scoring.banked)


@lru_cache(maxsize=1)
def _rest_of_the_record(play: Play, version: object) -> tuple[int, list[Row]]:
    """The total of the other deals, and the rows of this one. A new version reads them again."""
    rows, original = database.rows_like(play), original_of(play.id)
    others = _total(row for row in rows if row.original != original)
    return others, [row for row in rows if row.original == original]


def _total(plays: Iterable[Row]) -> int:
    """A deal is paid for with its first move. One from a position is not played for money.

    Of the copies of a play that several terminals had, the best counts.
    """
    staked = (row for row in plays if row.seed is not None and row.begun)
    best = {row.original: _score(row) for row in sorted(staked, key=_score)}
    return sum(best.values())


def _score(row: Row) -> int:
    return row.score or 0
