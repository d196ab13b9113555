from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay

OPENINGS = {
    "deuces": "s [86], w 0, f1-f8 1, t1-t10 1",
    "eights-down": "s [90], w 0, f1-f8 1, t1-t6 1",
    "fours-up": "s [90], w 0, f1-f8 1, t1-t6 1",
    "penta": "s [98], w 0, f1-f8 0, t1-t6 1",
    "threes-company": "s [88], w 0, f1-f8 1, t1-t8 1",
}
each_game = pytest.mark.parametrize("id", OPENINGS)


@each_game
def test_conforms(id):
    check_game(id)


@each_game
def test_opening(id):
    assert outline(load_game(id).deal(1)) == OPENINGS[id]


@each_game
def test_the_example_wins(id):
    assert replay(Path(__file__).with_name(f"{id}.sol")).status == "won"


def test_starters():
    opening = load_game("deuces").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "2C 2D 2H 2S 2C 2D 2H 2S"
