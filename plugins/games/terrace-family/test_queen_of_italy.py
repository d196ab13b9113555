from sol_solitaire import Move, load_game
from sol_solitaire.testing import outline


def test_queen_of_italy_begins_with_the_choice_of_a_base():
    game = load_game("queen-of-italy")
    opening = game.deal(1)
    assert game.moves(opening) == [Move(f"t{number}", "f1") for number in (1, 2, 3, 4)]
    after = game.play(opening, Move("t2", "f1"))
    assert outline(after) == "s [83], w 0, r 11, f1 1, f2-f8 0, t1-t9 1"
