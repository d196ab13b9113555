"""Going on with a win that the player was shown, when auto-play has run ahead of it."""

from collections.abc import Sequence

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import Play

_LOOKED_BACK = 60


def resumed_win(play: Play) -> Sequence[Move]:
    """The last known win, less the moves that have been made since, if it still wins."""
    for start in (turn.before for turn in play.turns[::-1][:_LOOKED_BACK]):
        if win := play.proofs.win_from(start):
            return _adapted(play.game, start, win, play.position)
    return ()


def _adapted(game: Game, start: Position, win: Sequence[Move], position: Position) -> list[Move]:
    """The win's moves that still move the same cards from another position, if those win too."""
    moves = []
    for move in win:
        if found := _same_cards(game, start, move, position):
            moves.append(found)
            position = game.play(position, found)
        start = game.play(start, move)
    return moves if game.is_won(position) else []


def _same_cards(game: Game, meant: Position, move: Move, position: Position) -> Move | None:
    if move == DEAL:
        return None if game.refusal(position, move) else move
    card, cards = meant[move.source][-move.size], position[move.source]
    if card not in cards:
        return None
    homes = game.piles.home if game.piles[move.target].kind.home else ()
    size = cards[::-1].index(card) + 1
    sizes = (move.size, size) if cards[-move.size :][:1] == (card,) else (size,)
    tries = (Move(move.source, str(to), each) for each in sizes for to in (move.target, *homes))
    return next((each for each in tries if not game.refusal(position, each)), None)
