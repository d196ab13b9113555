"""The games that get the costly tests. With `SOL_EVERY_GAME=1`, they all do."""

import os

from sol_solitaire import load_game
from sol_tool_solver.analysis.forms import KNOWN, parts_of
from support import GAME_IDS, OVERRIDING

WELL_KNOWN = ["aces-up", "calculation", "forty-thieves", "freecell", "golf", "klondike"]
WELL_KNOWN += ["pyramid", "spider", "storehouse", "yukon"]


def traits(id):
    """What a test of one game could miss in another: its layouts, piles and kinds of primitive."""
    game = load_game(id)
    kinds = game.rules.kinds
    return {
        *KNOWN.intersection(map(type, parts_of(tuple(game.program.clauses)))),
        *(trait for kind in kinds for trait in (kind.layout, kind.lift, kind.letter)),
        bool(game.program.unlowered),
    }


def covering(traits_of, start=()):
    """Few games that have every trait between them, each chosen for adding the most."""
    chosen = list(start)
    missing = set().union(*traits_of.values()).difference(*map(traits_of.get, chosen))
    while missing:
        chosen.append(max(traits_of, key=lambda id: len(traits_of[id] & missing)))
        missing -= traits_of[chosen[-1]]
    return sorted(chosen)


TRAITS = {id: traits(id) for id in GAME_IDS}
SAMPLE = GAME_IDS if os.environ.get("SOL_EVERY_GAME") else covering(TRAITS, WELL_KNOWN)
KERNEL_SAMPLE = [id for id in SAMPLE if id not in OVERRIDING]
