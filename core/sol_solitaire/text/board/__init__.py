"""The board, drawn from the piles' layout hints to fit a window. No game draws itself."""

from sol_solitaire.text.board.whole import Frame, building_rule, draw

__all__ = ["Frame", "building_rule", "draw"]
