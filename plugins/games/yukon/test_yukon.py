from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("yukon")


def test_opening():
    assert (
        outline(load_game("yukon").deal(1))
        == "f1-f4 0, t1 1, t2 [1]+5, t3 [2]+5, t4 [3]+5, t5 [4]+5, t6 [5]+5, t7 [6]+5"
    )


def test_the_example_wins():
    assert replay(Path(__file__).with_name("yukon.sol")).status == "won"
