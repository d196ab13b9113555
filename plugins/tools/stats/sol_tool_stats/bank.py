"""The running total of a game whose scores are winnings."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from sol_solitaire import Game, SolError, load_game
from sol_solitaire.tools import Play, maker_of
from sol_tool_stats import database
from sol_tool_stats.row import Row


def balance(plays: list[Row]) -> int | None:
    """That of one game under one set of options, or None if it keeps no bank."""
    first = plays[0]
    with suppress(SolError):  # A record outlives its game's plugin.
        game = None if first.score is None else load_game(first.game, **first.chosen)
        if game and banks(game) and first.maker in (None, maker_of(game.type)):
            return _total(plays)
    return None


def balance_with(play: Play) -> int | None:
    """The same, with a play in hand counted as it stands."""
    if not banks(play.game):
        return None
    others, copies = _rest_of_the_record(play, play.id)
    paid = play.begun or any(row.id == play.id and row.begun for row in copies)
    now = Row.of(play)._replace(begun=paid)
    return others + _total([*(row for row in copies if row.id != play.id), now])


def banks(game: Game) -> bool:
    """Whether a game's scores are winnings."""
    return bool(game.rules.scoring and game.rules.scoring.banked)


@lru_cache(maxsize=1)
def _rest_of_the_record(play: Play, id: str) -> tuple[int, list[Row]]:
    """The total of the other deals, and the rows of this one."""
    rows = database.rows_like(play)
    others = _total(row for row in rows if _original(row.id) != _original(id))
    return others, [row for row in rows if _original(row.id) == _original(id)]


def _total(plays: Iterable[Row]) -> int:
    """A deal is paid for with its first move. One from a position is not played for money.

    Of the copies of a play that several terminals had, the best counts.
    """
    staked = (row for row in plays if row.seed is not None and row.begun)
    best = {_original(row.id): _score(row) for row in sorted(staked, key=_score)}
    return sum(best.values())


def _score(row: Row) -> int:
    return row.score or 0


def _original(id: str) -> str:
    return id.partition(".")[0]
