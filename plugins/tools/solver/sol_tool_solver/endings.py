"""Proving, from the cards seen, that a game can go no further."""

from sol_solitaire import DEAL, Game, Position
from sol_solitaire.tools import Play
from sol_tool_solver.knowledge import Knowledge, pile_shown

_MOST_WORK = 100
"""Positions and moves looked at. This runs after every move, so it must give up early."""


def dead_end(play: Play) -> str | None:
    """Why no progress is left, if every position within reach has been looked at."""
    game, start = play.game, play.position
    first_moves = game.moves(start)
    if not first_moves or (DEAL in first_moves and start.shuffle is not None):
        return None
    standing = _standing(game, start)
    hidden = {name for name, _ in game.unseen(start)}
    floors: list[int] | None = None
    seen, waiting, work, only_deals = {start}, [start], 0, True
    while waiting:
        position = waiting.pop(0)
        moves = game.moves(position)
        if (work := work + 1 + len(moves)) > _MOST_WORK or (
            DEAL in moves and position.shuffle is not None
        ):
            return None
        for move in moves:
            after = game.play(position, move)
            if game.is_won(after) or _is_progress(standing, _standing(game, after)):
                return None
            if hidden:
                floors = Knowledge(play).floors if floors is None else floors
                if pile_shown(game, after, floors) is not None:
                    return None
            only_deals &= move == DEAL
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    if only_deals:
        return "A whole pass of the stock gives no move." if game.rules.stock else None
    return "Only back-and-forth moves remain."


def _standing(game: Game, position: Position) -> tuple[int, int]:
    """The progress, and how few cards still wait in the stock, waste and reserve."""
    waiting = sum(len(position[pile.name]) for pile in game.piles.select("s w r"))
    return game.progress(position), -waiting


def _is_progress(before: tuple[int, int], after: tuple[int, int]) -> bool:
    return after[0] > before[0] or after[1] > before[1]
