"""What the tests share."""

import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC_MODULES = ("sol_solitaire", "sol_solitaire.tools", "sol_solitaire.testing")
PROJECTS = sorted(
    [*ROOT.glob("plugins/*/*/pyproject.toml"), *ROOT.glob("contrib_games/*/pyproject.toml")]
)
# Not game_ids(): whoever runs the tests may have a game of their own installed.
GAME_IDS = sorted(
    id
    for path in PROJECTS
    for id in tomllib.loads(path.read_text("utf-8"))["project"]["entry-points"].get("sol.games", ())
)
SOL = [sys.executable, "-m", "sol_solitaire"]
WIN = ROOT / "plugins/games/storehouse/storehouse.sol"
WINNING_MOVES = [line for line in WIN.read_text().splitlines()[1:-1] if ":" not in line]
