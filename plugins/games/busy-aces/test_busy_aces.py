import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [("waste", False), ("any", True)])
def test_spaces_may_be_opened_to_the_tableau(value, legal):
    game = load_game("busy-aces", spaces=value)
    position = arrange(game, t1="9H 8H")
    assert (Move("t1", "t2") in game.moves(position)) is legal
