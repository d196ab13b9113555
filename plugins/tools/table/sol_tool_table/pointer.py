"""The line that a click stands for. A click never does what could not be typed."""

from sol_solitaire import Game, Move, Position
from sol_tool_table.canvas import Spot


def clicked(game: Game, position: Position, picked: Spot | None, spot: Spot) -> str | Spot | None:
    """A line to enter, or else the card that is now picked up, if any."""
    moves = game.moves(position)
    if spot.pile == "s" and not any("s" in (move.source, move.target) for move in moves):
        return "deal"
    if picked is None:
        if spot.size:
            return spot
        # An empty place that only one card can fill needs no card to be picked.
        fillers = [move for move in moves if move.target == spot.pile]
        return str(fillers[0]) if len(fillers) == 1 else None
    if spot == picked:
        return _one_word(position, spot)
    if spot.pile == picked.pile:
        return spot
    exact = Move(picked.pile, spot.pile, picked.size)
    if exact in moves:
        return str(exact)
    target = "f" if game.piles[spot.pile].letter == "f" else spot.pile
    # Any card of a pile stands for whichever group fits. If none does, the refusal is for this one.
    fits = any((move.source, move.target) == exact[:2] for move in moves)
    return f"{picked.pile} {target}" if fits or picked.size == 1 else str(exact)


def _one_word(position: Position, spot: Spot) -> str:
    card = position[spot.pile][-spot.size]
    return str(card).lower() if spot.size > 1 and card.face_up else spot.pile
