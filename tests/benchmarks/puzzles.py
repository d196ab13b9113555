"""Stock the coach's reserve of puzzles for the games that are named, or else for every game."""

import sys

from sol_solitaire import load_game
from sol_tool_coach.puzzles.numbered import stock_the_reserve
from support import GAME_IDS

STATES, STATES_IF_POPULAR = 10_000_000, 400_000_000

for id in sys.argv[1:] or GAME_IDS:
    game = load_game(id)
    states = STATES_IF_POPULAR if "popular" in game.type.tags else STATES
    print(id, stock_the_reserve(game, states), flush=True)
