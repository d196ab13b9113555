"""The JSON deals of the solver Solvitaire."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from sol_solitaire import Game, Move, Position, SolError, Turn, hookimpl
from sol_solitaire.tools import Format, Play

_NO_MOVES = "Solvitaire's JSON holds deals, and has no way to say a move."


class Solvitaire:
    """Solvitaire's format. Each method imports its own module, to keep sol quick to start."""

    name = "solvitaire"

    def recognise(self, text: str) -> Literal["position"] | None:
        key = r"""["'\u201c](tableau[\s_-]piles|sequences|accordion|stock)["'\u201d]\s*:"""
        return "position" if re.search(key, text, re.IGNORECASE) else None

    def read_position(self, game: Game, text: str) -> Position:
        from sol_tool_solvitaire.reading import read_deal

        return read_deal(game, text)

    def write_position(self, game: Game, position: Position) -> str:
        from sol_tool_solvitaire.writing import write_deal

        return write_deal(game, position)

    def read_moves(self, play: Play, text: str) -> Iterator[tuple[int, Move]]:
        raise SolError(_NO_MOVES)

    def write_moves(self, game: Game, turns: Iterable[Turn]) -> str:
        raise SolError(_NO_MOVES)


@hookimpl
def sol_formats() -> list[Format]:
    return [Solvitaire()]
