from sol_solitaire import DEAL, load_game


def test_starters():
    opening = load_game("calculation").deal(1)
    assert [opening.top(f"f{number}").rank for number in (1, 2, 3, 4)] == [1, 2, 3, 4]


def test_the_card_in_hand_is_played_before_the_next_is_turned():
    game = load_game("calculation")
    assert "while w is full" in game.refusal(game.play(game.deal(1), DEAL), DEAL)
