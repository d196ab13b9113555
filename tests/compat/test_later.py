"""The JSON keys and the stored keys that were added after the first release.

`stored-later` is a home folder that was written by playing. It is still format 1, with new keys.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from sol_solitaire.storage import saves
from sol_solitaire.storage.settings import Stored
from sol_solitaire.tools import find_game

STORED = Path(__file__).with_name("stored-later")
DEAL = {"game": str, "options": dict, "seed": int}
KEYS = {
    "list storehouse": [
        {"tags": list, "difficulty": str, "solver_win_percent": int, "hint_win_percent": int}
    ],
    "deal gaps --seed 1": DEAL | {"redeals": int, "shuffle": int, "piles": dict, "text": str},
    "rules golf": {
        **dict.fromkeys(["game", "title", "summary", "family"], str),
        "aliases": list,
        "options": dict,
        "available_options": [dict.fromkeys(["name", "default", "allowed", "help"], str)],
        "piles": [{"name": str, "kind": str}],
        "sections": dict,
    },
    "solve wall --seed 1 --time 0.1": {"engine_note": str},
    "resume --list": [DEAL | {"id": str, "name": str, "result": str | None, "move_count": int}],
    "seeds": {"named": [DEAL | {"name": str}], "recent": [DEAL | {"result": str}]},
    "stats": {
        "games": [{"assisted_wins": int, "bank": int | None}],
        "daily": dict,
        "recent": [{"assisted": bool}],
    },
}


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(STORED, home)


def has(shape, value):
    """Whether a value has these keys and types. A list must have some item that does."""
    if isinstance(shape, dict):
        return all(key in value and has(each, value[key]) for key, each in shape.items())
    if isinstance(shape, list):
        return any(has(shape[0], item) for item in value)
    return isinstance(value, shape)


@pytest.mark.parametrize("command", KEYS)
def test_a_command_still_prints_its_keys(command, sol):
    assert has(KEYS[command], json.loads(sol(*command.split(), "--json").stdout))


@pytest.mark.parametrize("sample", sorted(STORED.glob("saves/*/*")), ids=lambda path: path.name)
def test_a_save_opens_whole(sample):
    table, save = tomllib.loads(sample.read_text("utf-8")), saves.read(sample)
    play, notice = save.restore()
    assert (notice, play.game.id, play.seed) == (None, table["game"], table["seed"])
    assert (play.assisted, save.dead) == (table.get("assisted", False), table.get("dead", False))
    assert {pile: " ".join(map(repr, cards)) for pile, cards in play.position.items()} == table[
        "position"
    ]
    redone = ["; ".join(str(turn.move) for turn in turns) for turns in iter(play.redo, [])]
    assert redone == table.get("undone", [])


def test_settings():
    stored = Stored(pytest.fail)
    chosen = stored.settings
    assert (chosen.table, chosen.mouse) == (False, False)
    assert (chosen.instant, chosen.live_verdict, chosen.winnable) == (True, True, True)
    assert stored.defaults_for(find_game("thumb-and-pouch")) == {"redeals": 1}


def test_a_stored_seed_of_a_later_game(sol):
    assert json.loads(sol("play", "eight-off", "--seed", "mine", "--json").stdout)["seed"] == 5


def test_an_assisted_win_stays_assisted(sol):
    (record,) = json.loads(sol("stats", "freecell", "--json").stdout)["games"]
    assert (record["won"], record["assisted_wins"]) == (1, 1)
