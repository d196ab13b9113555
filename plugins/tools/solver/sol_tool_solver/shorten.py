"""Cutting the detours out of a win, for the general search."""

from collections.abc import Sequence
from itertools import accumulate

from sol_solitaire import Game, Move, Position

_LOOK_AHEAD = 12


def shortened(game: Game, start: Position, moves: Sequence[Move]) -> list[Move]:
    """The same win, without the moves that only take a card somewhere on its way."""
    moves = list(moves)
    path = list(accumulate(moves, game.play, initial=start))
    place = 0
    while place < len(moves):
        if shortcut := _without_move(game, path, moves, place):
            end, new_moves, new_path = shortcut
            moves[place:end], path[place + 1 : end + 1] = new_moves, new_path
            place = max(0, place - 1)
        else:
            place += 1
    return moves


def _without_move(
    game: Game, path: list[Position], moves: list[Move], place: int
) -> tuple[int, list[Move], list[Position]] | None:
    """Leave a move out, and later move its cards from where they stayed: does the path rejoin?"""
    skipped, position = moves[place], path[place]
    ahead = moves[place + 1 : place + _LOOK_AHEAD]
    if not any((move.source, move.size) == (skipped.target, skipped.size) for move in ahead):
        return None
    made: list[Move] = []
    reached: list[Position] = []
    for later in range(place + 1, min(len(moves), place + _LOOK_AHEAD)):
        move = moves[later]
        if (move.source, move.size) == (skipped.target, skipped.size) and skipped.size:
            direct = move._replace(source=skipped.source)
            if position == path[later + 1]:
                return later + 1, made, reached
            if (
                not game.refusal(position, direct)
                and game.play(position, direct) == path[later + 1]
            ):
                return later + 1, [*made, direct], [*reached, path[later + 1]]
        if not skipped.size or game.refusal(position, move):
            return None
        position = game.play(position, move)
        made.append(move)
        reached.append(position)
    return None
