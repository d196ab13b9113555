"""Trains the games that are named, or else each that has no training for its present rules.

An argument such as --scheduler=ADDRESS or --effort=3 is passed on to `sol train`.
"""

import subprocess
import sys

from figures import SOL

from support.training import untrained_ids

if __name__ == "__main__":
    flags = [word for word in sys.argv[1:] if word.startswith("--")]
    named = [word for word in sys.argv[1:] if word not in flags]
    for id in named or untrained_ids():
        subprocess.run([SOL, "train", id, "--ship", *flags], check=True)
