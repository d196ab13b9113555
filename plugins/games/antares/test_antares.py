from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("antares")


def test_opening():
    assert outline(load_game("antares").deal(1)) == "c1-c4 0, f1-f4 0, t1-t4 7, t5-t8 6"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("antares.sol")).status == "won"
