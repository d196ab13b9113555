"""The tables in docs/games.md and the README's count, from the games. `make docs` runs this."""

import re
from itertools import groupby
from operator import itemgetter

from sol_solitaire import counted
from sol_solitaire.plugins.catalogue import catalogue
from sol_solitaire.tools import find_game
from sol_solitaire.wording import listed
from support import GAME_IDS, ROOT

PATH, README = ROOT / "docs/games.md", ROOT / "README.md"
HEAD = "| Game | | Options, with the default first |\n|---|---|---|\n"
MARK = "<!-- `make docs` writes all that follows from the games themselves. -->\n"


def refreshed(page):
    """The page with a table for each family written again, and its opening as it was."""
    games = sorted((find_game(id).family, id) for id in GAME_IDS)
    standings = {each.about.id: each.about.standing for each in catalogue()}
    tables = (
        f"\n## {family}\n{tables_of([id for _, id in alike], standings)}"
        for family, alike in groupby(games, key=itemgetter(0))
    )
    return page.partition(MARK)[0] + MARK + "".join(tables)


def tables_of(ids, standings):
    """A family's best-known games, and then its variants, which are folded away."""
    rows = {id: row(id) for id in sorted(ids, key=standings.get)}
    variants = [rows.pop(id) for id in ids if standings[id] == 2]
    text = f"\n{HEAD}{''.join(rows.values())}" if rows else ""
    if variants:
        summary = f"<summary>{counted(len(variants), 'variant')}</summary>"
        text += f"\n<details>{summary}\n\n{HEAD}{''.join(variants)}\n</details>\n"
    return text


def recounted(readme):
    """The README with its number of games as it is now."""
    return re.sub(r"with \d+ games", f"with {len(GAME_IDS)} games", readme)


def row(id):
    game = find_game(id)
    options = "; ".join(
        f"`{name}`: {', '.join(choices(game, option))}" for name, option in game.options.items()
    )
    presets = f". With some of these it is {listed(game.presets, 'or')}" if game.presets else ""
    cells = (f"`{id}`", game.summary, options + presets)
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells) + "\n"


def choices(game, option):
    """An option's values as players type them, with the default first."""
    values = [option.default, *(value for value in option.choices if value != option.default)]
    typed = [game(**{option.name: value}).options[option.name] for value in values]
    return [*typed, "a number"] if option.takes_numbers else typed


if __name__ == "__main__":
    PATH.write_text(refreshed(PATH.read_text("utf-8")), "utf-8", newline="\n")
    README.write_text(recounted(README.read_text("utf-8")), "utf-8", newline="\n")
