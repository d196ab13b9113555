"""Which of our games need training for the rules that they have now."""

from sol_solitaire import load_game
from sol_tool_solver.evaluation.records import digest_of, shipping_folder
from support import KERNEL_IDS


def untrained_ids():
    return [game.id for game in map(load_game, KERNEL_IDS) if needs_training(game)]


def needs_training(game):
    """A variant may go without, and borrow its relative's. No game may keep outdated training."""
    shipped = [path.name for path in shipping_folder(game).glob(f"{game.id}.*.json")]
    if not shipped:
        return not game.type.variant_of
    return shipped != [f"{game.id}.{digest_of(game)}.json"]
