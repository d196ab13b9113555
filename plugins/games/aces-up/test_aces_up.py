from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange


def test_only_a_beaten_card_is_discarded():
    game = load_game("aces-up")
    position = arrange(game, t1="AS", t2="KS", t3="9H", t4="2C")
    assert game.moves(position) == [Move("t2", "x"), DEAL]
    assert "aces are highest" in game.refusal(position, Move("t1", "x"))
    assert "higher card in hearts" in game.refusal(position, Move("t3", "x"))


def test_a_space_is_filled_before_a_deal_if_there_are_cards_enough():
    game = load_game("aces-up")
    assert "t4" in game.refusal(arrange(game, t1="2H AS", t2="KD", t3="9C"), DEAL)
    assert game.refusal(arrange(game, t1="AS", t2="KD", t3="9C"), DEAL) is None
