"""The board, drawn from the piles' layout hints to fit a window. No game draws itself."""

from sol_solitaire.text.board.whole import Frame, draw

__all__ = ["Frame", "draw"]
