from pathlib import Path

import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay


def test_conforms():
    check_game("alhambra")


def test_opening():
    assert outline(load_game("alhambra").deal(1)) == "s [64], w 0, f1-f8 1, t1-t8 4"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("alhambra.sol")).status == "won"


def test_starters():
    opening = load_game("alhambra").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "AC AD AH AS KC KD KH KS"


@pytest.mark.parametrize(("value", "legal"), [(False, False), (True, True)])
def test_wrap_joins_king_and_ace_on_the_waste(value, legal):
    game = load_game("alhambra", wrap=value)
    position = arrange(game, w="KH", t1="AH")
    assert (Move("t1", "w") in game.moves(position)) is legal
