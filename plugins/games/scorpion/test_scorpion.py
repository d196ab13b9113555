from pathlib import Path

import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay

OPENINGS = {
    "scorpion": "s [3], t1-t4 [3]+4, t5-t7 7",
    "applegate": "r1-r3 1, t1 7, t2-t7 [2]+5",
    "double-scorpion": "t1-t4 [4]+7, t5 [4]+6, t6-t10 10",
    "scorpion-head": "c1-c4 0, t1-t3 8, t4-t7 [4]+3",
    "scorpion-ii": "s [3], t1-t3 [3]+4, t4-t7 7",
    "scorpion-tail": "s [3], t1-t4 [3]+4, t5-t7 7",
    "three-blind-mice": "r1-r2 1, t1-t7 5, t8-t10 [3]+2",
    "triple-scorpion": "t1-t6 [5]+7, t7-t13 12",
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


@pytest.mark.parametrize(("value", "legal"), [(True, False), (False, True)])
def test_spaces_may_take_more_than_kings(value, legal):
    game = load_game("scorpion", king_only=value)
    position = arrange(game, t1="2C 9H 4S")
    assert (Move("t1", "t2", 2) in game.moves(position)) is legal
