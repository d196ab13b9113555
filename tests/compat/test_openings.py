"""A seed keeps its deal. Each release has a file of openings, which is never edited.

At a release, `--pin` writes one with the openings of whatever games and options are new.
"""

import json
import re
from pathlib import Path

import pytest

from sol_solitaire import DEAL, __version__, load_game
from sol_solitaire.text.movefile import position_fields
from support import GAME_IDS, variants
from support.surface import write_pins

PINS = Path(__file__).with_name("pins")
FILES = sorted(PINS.glob("openings*.json"))


def opening(name):
    """That of a name such as `klondike --seed 1 -o draw=1`, or `gaps --seed 1; deal`."""
    id, seed, option, value = re.match(r"(\S+) --seed (\d+)(?: -o (.+)=(.+))?", name).groups()
    game = load_game(id, **{option: value} if option else {})
    position = game.deal(int(seed))
    if name.endswith("; deal"):
        position = game.play(position, DEAL)
    return [" | ".join(f"{pile}: {cards}" for pile, cards in position_fields(position).items())]


def names(id):
    """Three seeds, and the first of them under each option and after a reshuffle."""
    usual, *others = variants(id)
    yield from (f"{id} --seed {seed}" for seed in (1, 20261225, usual.type.seeds[-1]))
    if usual.rules.reshuffles:
        yield f"{id} --seed 1; deal"
    for other in others:
        ((option, value),) = other.changed_options.items()
        yield f"{id} --seed 1 -o {option}={value}"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
@pytest.mark.slow
def test_a_seed_keeps_its_deal(file, request):
    pinned = json.loads(file.read_text("utf-8"))
    assert {name: opening(name) for name in pinned} == pinned
    if request.config.getoption("--pin") and file == FILES[-1]:
        known = {name for each in FILES for name in json.loads(each.read_text("utf-8"))}
        if new := {
            name: opening(name) for id in GAME_IDS for name in names(id) if name not in known
        }:
            write_pins(PINS / f"openings-{__version__}.json", new)
