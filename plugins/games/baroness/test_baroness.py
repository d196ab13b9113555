import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, outline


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
