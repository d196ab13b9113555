from pathlib import Path

import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay

OPENINGS = {
    "busy-aces": "s [92], w 0, f1-f8 0, t1-t12 1",
    "courtyard": "s [92], w 0, f1-f8 0, t1-t12 1",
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


@pytest.mark.parametrize(("value", "legal"), [("waste", False), ("any", True)])
def test_spaces_may_be_opened_to_the_tableau(value, legal):
    game = load_game("busy-aces", spaces=value)
    position = arrange(game, t1="9H 8H")
    assert (Move("t1", "t2") in game.moves(position)) is legal
