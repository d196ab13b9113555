from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("simple-addition")


def test_opening():
    assert outline(load_game("simple-addition").deal(1)) == "s [42], t1-t10 1, x 0"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("simple-addition.sol")).status == "won"
