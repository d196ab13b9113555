"""Many saves, put on the shelves as a person copying files would."""

import os
import time

import tomli_w

from sol_solitaire import DEAL, load_game
from sol_solitaire.storage.saves import table_of
from sol_solitaire.tools import Play


def put_save(home, seed, shelf="unfinished", age=0, **keys):
    """A Klondike play of one move, last written `age` seconds ago. Gives its file."""
    play = Play(load_game("klondike"), seed)
    play.move(DEAL)
    path = home / "saves" / shelf / f"klondike.{seed:012x}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(tomli_w.dumps({"format": 1} | table_of(play) | keys), "utf-8")
    if age:
        os.utime(path, (time.time() - age,) * 2)
    return path


def fill(home, count, shelf="unfinished", **keys):
    """Deals 1 to `count`, of which the last is the newest."""
    return [put_save(home, seed, shelf, 10**6 - seed, **keys) for seed in range(1, count + 1)]
