import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [(True, False), (False, True)])
def test_spaces_may_take_more_than_kings(value, legal):
    game = load_game("scorpion", king_only=value)
    position = arrange(game, t1="2C 9H 4S")
    assert (Move("t1", "t2", 2) in game.moves(position)) is legal
