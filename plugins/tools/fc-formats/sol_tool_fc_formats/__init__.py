"""The files that FreeCell players exchange: fc-solve boards, and standard notation."""

from collections.abc import Iterable, Iterator
from typing import Literal

from sol_solitaire import Game, Move, Position, Turn, hookimpl
from sol_solitaire.tools import Format, Play


class FcSolve:
    """fc-solve's format. Each method imports its own module, to keep sol quick to start."""

    name = "fc-solve"

    def recognise(self, text: str) -> Literal["position", "moves"] | None:
        from sol_tool_fc_formats.lines import recognise

        return recognise(text)

    def read_position(self, game: Game, text: str) -> Position:
        from sol_tool_fc_formats.boards import read_board

        return read_board(game, text)

    def write_position(self, game: Game, position: Position) -> str:
        from sol_tool_fc_formats.boards import write_board

        return write_board(game, position)

    def read_moves(self, play: Play, text: str) -> Iterator[tuple[int, Move]]:
        from sol_tool_fc_formats.meaning import moves_meant
        from sol_tool_fc_formats.solutions import read_steps

        return moves_meant(play.game, play.position, read_steps(play.game, text))

    def write_moves(self, game: Game, turns: Iterable[Turn]) -> str:
        from sol_tool_fc_formats.writing import write_solution

        return write_solution(game, turns)


@hookimpl
def sol_formats() -> list[Format]:
    return [FcSolve()]
