"""Which of our games ship training for the rules that they have now."""

from sol_solitaire import load_game
from sol_tool_solver.evaluation.records import digest_of, shipping_folder
from support import KERNEL_IDS


def untrained_ids():
    games = map(load_game, KERNEL_IDS)
    return [
        g.id for g in games if not (shipping_folder(g) / f"{g.id}.{digest_of(g)}.json").exists()
    ]
