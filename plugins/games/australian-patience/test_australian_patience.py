from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("australian-patience")


def test_opening():
    assert outline(load_game("australian-patience").deal(1)) == "s [24], w 0, f1-f4 0, t1-t7 4"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("australian-patience.sol")).status == "won"
