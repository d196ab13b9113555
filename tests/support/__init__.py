"""What the tests share."""

import sys
import tomllib
from pathlib import Path

from sol_solitaire.tools import find_game

ROOT = Path(__file__).parents[2]
PUBLIC_MODULES = ("sol_solitaire", "sol_solitaire.tools", "sol_solitaire.testing")
PUBLIC_MODULES += ("sol_solitaire.vocabulary", "sol_solitaire.primitives", "sol_solitaire.wording")
PUBLIC_MODULES += ("sol_solitaire.views", "sol_solitaire.gym")
PROJECTS = sorted(
    [*ROOT.glob("plugins/*/*/pyproject.toml"), *ROOT.glob("contrib_games/*/pyproject.toml")]
)
_ENTRY_POINTS = {
    path.parent: tomllib.loads(path.read_text("utf-8"))["project"]["entry-points"]
    for path in PROJECTS
}
# Not game_ids(): whoever runs the tests may have a game of their own installed.
GAME_FOLDERS = {
    id: folder for folder, groups in _ENTRY_POINTS.items() for id in groups.get("sol.games", ())
}
GAMES_WORDS = {
    name: (folder, target)
    for folder, groups in _ENTRY_POINTS.items()
    for name, target in groups.get("sol.words", {}).items()
}
"""The words that live beside a game, each with its folder and its `module:Class`."""
GAME_IDS = sorted(GAME_FOLDERS)
RECORDED_WINS = {
    id: folder / ("wins" if folder.name.endswith("-family") else "") / f"{id}.sol"
    for id, folder in GAME_FOLDERS.items()
}
OVERRIDING = {"cribbage-squares", "decade", "hit-or-miss", "poker-shuffle", "poker-squares", "wall"}
"""Their rules are theirs alone, and are said in Python, so they get the general search."""
KERNEL_IDS = [id for id in GAME_IDS if id not in OVERRIDING]
SOL = [str(Path(sys.executable).with_name("sol"))]
WIN = RECORDED_WINS["storehouse"]
WINNING_MOVES = [line for line in WIN.read_text().splitlines()[1:-1] if ":" not in line]


def variants(id):
    """The game with its default options, and then with each other choice of each option."""
    game = find_game(id)
    yield game()
    for name, option in game.options.items():
        yield from (game(**{name: value}) for value in option.choices if value != option.default)
