from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange, outline


def test_an_open_stock_pairs_with_the_waste():
    game = load_game("pyramid", stock="open")
    assert outline(game.deal(1)).startswith("s [23]+1, w 0")
    assert Move("s", "w") in game.moves(arrange(game, s="4H", w="9C", t1="2C"))


def test_a_covered_card_names_its_covers():
    game = load_game("pyramid")
    position = arrange(game, t1="KS", t2="2C", t3="3C")
    assert game.refusal(position, Move("t1", "x")) == "KS is covered by t2 and t3."
