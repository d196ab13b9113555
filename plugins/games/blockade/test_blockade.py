from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline


def test_conforms():
    check_game("blockade")


def test_opening():
    assert outline(load_game("blockade").deal(1)) == "s [92], f1-f8 0, t1-t12 1"
