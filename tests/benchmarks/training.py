"""Trains the games that are named, or else each that has no training for its present rules.

An argument such as --scheduler=ADDRESS or --effort=3 is passed on to `sol train`.
"""

import subprocess
import sys

from figures import SOL

from sol_solitaire import load_game
from sol_tool_solver.evaluation.records import digest_of, shipping_folder
from support import KERNEL_IDS


def is_trained(id):
    game = load_game(id)
    return (shipping_folder(game) / f"{id}.{digest_of(game)}.json").exists()


if __name__ == "__main__":
    flags = [word for word in sys.argv[1:] if word.startswith("--")]
    named = [word for word in sys.argv[1:] if word not in flags]
    for id in named or [id for id in KERNEL_IDS if not is_trained(id)]:
        subprocess.run([SOL, "train", id, "--ship", *flags], check=True)
