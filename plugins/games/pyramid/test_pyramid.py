from pathlib import Path

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay


def test_conforms():
    check_game("pyramid")


def test_opening():
    assert outline(load_game("pyramid").deal(1)) == "s [24], w 0, t1-t28 1, x 0"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("pyramid.sol")).status == "won"


def test_an_open_stock_pairs_with_the_waste():
    game = load_game("pyramid", stock="open")
    assert outline(game.deal(1)).startswith("s [23]+1, w 0")
    assert Move("s", "w") in game.moves(arrange(game, s="4H", w="9C", t1="2C"))


def test_a_covered_card_names_its_covers():
    game = load_game("pyramid")
    position = arrange(game, t1="KS", t2="2C", t3="3C")
    assert game.refusal(position, Move("t1", "x")) == "KS is covered by t2 and t3."
