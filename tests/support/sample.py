"""The games that get the costly tests. With `SOL_EVERY_GAME=1`, they all do."""

import os

from sol_solitaire.tools import find_game
from support import GAME_IDS, OVERRIDING

CHOSEN = """aces-up american-toad betsy-ross calculation clock curds-and-whey forty-thieves freecell
    golf grand-duchess interlock klondike plait pyramid royal-marriage spider storehouse the-bogey
    thieves wall yukon""".split()  # noqa: SIM905
"""Between them they have every layout and kind of primitive, as tests/games checks."""
SAMPLE = GAME_IDS if os.environ.get("SOL_EVERY_GAME") else CHOSEN
ORIGINALS = [id for id in GAME_IDS if id in SAMPLE or not find_game(id).variant_of]
"""A wider sample, for tests of a tool that a variant would only repeat."""
KERNEL_SAMPLE = [id for id in SAMPLE if id not in OVERRIDING]
