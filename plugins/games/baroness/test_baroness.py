from pathlib import Path

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay


def test_conforms():
    check_game("baroness")


def test_opening():
    assert outline(load_game("baroness").deal(1)) == "s [47], r1-r2 0, t1-t5 1, x 0"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("baroness.sol")).status == "won"


@pytest.mark.parametrize(("value", "legal"), [("none", False), ("any", True)])
def test_spaces_may_be_opened(value, legal):
    game = load_game("baroness", spaces=value)
    position = arrange(game, t1="2C 5H")
    assert (Move("t1", "t2") in game.moves(position)) is legal


def test_the_last_two_cards_go_to_the_reserves():
    game = load_game("baroness")
    position = game.deal(1)
    while DEAL in game.moves(position):
        position = game.play(position, DEAL)
    assert outline(position) == "s 0, r1-r2 1, t1-t5 10, x 0"
