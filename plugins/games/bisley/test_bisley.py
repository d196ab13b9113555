from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


def test_the_two_foundations_of_a_suit_fold_together_when_they_meet():
    game = load_game("bisley")
    position = arrange(game, rest="t2", f1="AC 2C 3C 4C 5C 6C 7C 8C 9C 10C", f5="KC QC", t1="JC")
    after = game.play(position, Move("t1", "f5"))
    assert (len(after["f1"]), str(after.top("f1")), after["f5"]) == (13, "KC", ())
