"""What the tests share."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOL = [sys.executable, "-m", "sol_solitaire"]
WIN = ROOT / "plugins/games/storehouse/storehouse.sol"
WINNING_MOVES = [line for line in WIN.read_text().splitlines()[1:-1] if ":" not in line]
