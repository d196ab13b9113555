from sol_solitaire import load_game


def test_the_reserve_is_face_up_and_yet_unseen():
    game = load_game("canfield")
    assert [place for pile, place in game.unseen(game.deal(1)) if pile == "r"] == list(range(12))
