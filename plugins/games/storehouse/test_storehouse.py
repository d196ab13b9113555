from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


def test_a_space_is_filled_from_the_reserve():
    game = load_game("storehouse")
    position = arrange(game, f1="2C", r="[9D] JH", t1="3C", t2="5S", t3="5H", t4="5D")
    after = game.play(position, Move("t1", "f1"))
    assert (str(after.top("t1")), str(after.top("r"))) == ("JH", "9D")
