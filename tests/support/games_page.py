"""The tables in docs/games.md, made from the games themselves. `make docs` runs this module."""

import re

from sol_solitaire.tools import find_game
from support import GAME_FOLDERS, GAME_IDS, ROOT

PATH = ROOT / "docs/games.md"
HEAD = "| Game | | Options, with the default first |\n|---|---|---|\n"
MARKED_TABLE = re.compile(
    r"(?m)^(<!-- `make docs` writes this table from (\S+)\. -->\n\n)(\|.*\n)*"
)


def refreshed(page):
    """The page with each marked table written again, and its prose as it was."""
    return MARKED_TABLE.sub(lambda found: found[1] + table(ROOT / found[2]), page)


def table(folder):
    return HEAD + "".join(row(id) for id in GAME_IDS if GAME_FOLDERS[id].parent == folder)


def row(id):
    game = find_game(id)
    options = "; ".join(
        f"`{name}`: {', '.join(choices(game, option))}" for name, option in game.options.items()
    )
    cells = (f"`{id}`", game.summary, options)
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells) + "\n"


def choices(game, option):
    """An option's values as players type them, with the default first."""
    values = [option.default, *(value for value in option.choices if value != option.default)]
    typed = [game(**{option.name: value}).options[option.name] for value in values]
    return [*typed, "a number"] if option.takes_numbers else typed


if __name__ == "__main__":
    PATH.write_text(refreshed(PATH.read_text("utf-8")), "utf-8", newline="\n")
