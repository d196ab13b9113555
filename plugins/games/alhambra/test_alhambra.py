import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [(False, False), (True, True)])
def test_wrap_joins_king_and_ace_on_the_waste(value, legal):
    game = load_game("alhambra", wrap=value)
    position = arrange(game, w="KH", t1="AH")
    assert (Move("t1", "w") in game.moves(position)) is legal
