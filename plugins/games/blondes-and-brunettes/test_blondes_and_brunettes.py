import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [("foundations", False), ("anywhere", True)])
def test_the_reserve_may_be_let_onto_the_tableau(value, legal):
    game = load_game("blondes-and-brunettes", reserve=value)
    position = arrange(game, f1="2C", r="8H", t1="9S")
    assert (Move("r", "t1") in game.moves(position)) is legal


@pytest.mark.parametrize(("value", "cards"), [("none", 0), ("waste", 1)])
def test_late_spaces_may_be_filled_from_the_waste(value, cards):
    game = load_game("blondes-and-brunettes", late_spaces=value)
    position = arrange(game, rest="r", f1="2C", t1="3H", w="9S")
    assert len(game.play(position, Move("t1", "f1"))["t1"]) == cards
