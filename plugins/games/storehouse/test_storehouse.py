from pathlib import Path

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay


def test_conforms():
    check_game("storehouse")


def test_opening():
    assert outline(load_game("storehouse").deal(1)) == "s [31], w 0, r [12]+1, f1-f4 1, t1-t4 1"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("storehouse.sol")).status == "won"


def test_starters():
    opening = load_game("storehouse").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "2C 2D 2H 2S"


def test_a_space_is_filled_from_the_reserve():
    game = load_game("storehouse")
    position = arrange(game, f1="2C", r="[9D] JH", t1="3C", t2="5S", t3="5H", t4="5D")
    after = game.play(position, Move("t1", "f1"))
    assert (str(after.top("t1")), str(after.top("r"))) == ("JH", "9D")
