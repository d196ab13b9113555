from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, outline


def test_all_the_cards_can_be_dealt_at_once():
    assert outline(load_game("accordion", deal="all").deal(1)) == "s 0, t1-t52 1"


def test_a_pile_moves_whole_and_the_line_closes_up():
    game = load_game("accordion")
    position = arrange(game, t1="2C", t2="9H 5C", t3="KD")
    after = game.play(position, Move("t2", "t1"))
    assert (str(after["t1"]), str(after["t2"]), after["t3"]) == ("(2C, 9H, 5C)", "(KD,)", ())


def test_a_match_at_the_wrong_distance_is_explained():
    game = load_game("accordion")
    position = arrange(game, t1="6D", t2="KH", t3="6S")
    assert game.refusal(position, Move("t3", "t1")) == (
        "6S matches 6D, but it is 2 places away. A pile moves 1 or 3 places left."
    )
