from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("blockade")


def test_opening():
    assert outline(load_game("blockade").deal(1)) == "s [92], f1-f8 0, t1-t12 1"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("blockade.sol")).status == "won"
