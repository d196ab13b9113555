from pathlib import Path

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay


def test_conforms():
    check_game("bisley")


def test_opening():
    assert outline(load_game("bisley").deal(1)) == "f1-f4 1, f5-f8 0, t1-t4 3, t5-t13 4"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("bisley.sol")).status == "won"


def test_starters():
    opening = load_game("bisley").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "AC AD AH AS"


def test_the_two_foundations_of_a_suit_fold_together_when_they_meet():
    game = load_game("bisley")
    position = arrange(game, rest="t2", f1="AC 2C 3C 4C 5C 6C 7C 8C 9C 10C", f5="KC QC", t1="JC")
    after = game.play(position, Move("t1", "f5"))
    assert (len(after["f1"]), str(after.top("f1")), after["f5"]) == (13, "KC", ())
