"""The cards that auto-play sends home."""

from collections import Counter
from collections.abc import Sequence

from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.position import Position
from sol_solitaire.plugins import advice
from sol_solitaire.rules.game import Game
from sol_solitaire.text.notation import distinct


def home_moves(game: Game, position: Position, everything: bool) -> Sequence[Move]:
    """The safe ones; or with `everything`, each card that has just one way home."""
    if not everything:
        return advice.safe_moves(game, position)
    moves: list[Move] = []
    while move := _first_way_home(game, position):
        moves.append(move)
        position = game.play(position, move)
    return moves


def _first_way_home(game: Game, position: Position) -> Move | None:
    homeward = [
        move
        for move in distinct(game.table(position), game.moves(position))
        if move != DEAL and game.piles[move.target].kind.home > game.piles[move.source].kind.home
    ]
    ways = Counter(move.source for move in homeward)
    return next((move for move in homeward if ways[move.source] == 1), None)
