from sol_solitaire import DEAL, load_game


def test_a_redeal_in_scuffle_shuffles_and_deals_the_first_row():
    game = load_game("scuffle")
    opening = position = game.deal(1)
    for _ in range(12):
        position = game.play(position, DEAL)
    assert (position.redeals, len(position["s"]), len(position.cards_in("t"))) == (1, 44, 4)
    assert position["s"] != opening["s"]
    assert not any(card.face_up for card in position["s"])
