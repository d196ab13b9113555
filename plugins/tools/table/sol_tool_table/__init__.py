"""A table for sol: cards drawn in place above the prompt."""

from __future__ import annotations

import shutil
from typing import TYPE_CHECKING

from sol_solitaire import hookimpl

if TYPE_CHECKING:
    from sol_solitaire.views import Home, Seat, Sight, View


_ROWS_BELOW = 2
"""The prompt and the keys."""


def sit(seat: Seat) -> None:
    """Play at the table. The cards are on the screen before prompt-toolkit has loaded."""
    from sol_tool_table.scene import Scene
    from sol_tool_table.terminal import showing

    scene = Scene(seat)
    width, height = shutil.get_terminal_size()
    with showing("\n".join([*scene.draw(width, height - _ROWS_BELOW).lines(), "> "])):
        from sol_tool_table.window import Window

        window = Window(scene)
        seat.warm_up()
    window.run()


@hookimpl(trylast=True)
def sol_view() -> View:
    """Asked last, so that a view which the player installs is used in its place."""
    return sit


@hookimpl(trylast=True)
def sol_home() -> Home:
    from sol_tool_table.home import choose

    return choose


@hookimpl(trylast=True)
def sol_picture(sight: Sight, opening: Sight, title: str) -> str | None:
    from sol_tool_table.svg import picture

    return picture(sight, opening, title)
