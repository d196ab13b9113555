from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("easthaven")


def test_opening():
    assert outline(load_game("easthaven").deal(1)) == "s [31], f1-f4 0, t1-t7 [2]+1"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("easthaven.sol")).status == "won"
