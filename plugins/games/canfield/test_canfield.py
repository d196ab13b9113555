from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay

OPENINGS = {
    "canfield": "s [34], w 0, r 13, f1 1, f2-f4 0, t1-t4 1",
    "american-toad": "s [75], w 0, r [19]+1, f1 1, f2-f8 0, t1-t8 1",
    "chameleon": "s [36], w 0, r [11]+1, f1 1, f2-f4 0, t1-t3 1",
    "rainbow": "s [34], w 0, r [12]+1, f1 1, f2-f4 0, t1-t4 1",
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


def test_the_reserve_is_face_up_and_yet_unseen():
    game = load_game("canfield")
    assert [place for pile, place in game.unseen(game.deal(1)) if pile == "r"] == list(range(12))
