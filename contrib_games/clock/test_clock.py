from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange

GAME = load_game("clock")


def shown(position, pile):
    return " ".join(str(card) for card in position[pile])


def played_out(seed):
    position = GAME.deal(seed=seed)
    while moves := GAME.moves(position):
        [move] = moves
        position = GAME.play(position, move)
    return position


def test_opening():
    position = GAME.deal(seed=1)
    assert {shown(position, f"t{n}") for n in range(1, 13)} == {"?? ?? ?? ??"}
    assert shown(position, "t13") == "?? ?? ??"
    assert shown(position, "w") == "7S"


def test_an_opening_king_stays_in_the_centre():
    position = GAME.deal(seed=20)
    assert shown(position, "t13") == "KC ?? ??"
    assert shown(position, "w") == "4H"


def test_a_card_goes_only_to_its_hour():
    position = GAME.deal(seed=1)
    assert GAME.moves(position) == [Move("w", "t7")]
    assert "t7" in GAME.refusal(position, Move("w", "t1"))


def test_a_card_goes_beneath_the_face_down_cards_and_the_top_one_is_turned():
    position = arrange(GAME, rest="t1", w="5C", t5="5H [9D] [2S] [7C]")
    position = GAME.play(position, Move("w", "t5"))
    assert shown(position, "t5") == "5H 5C ?? ??"
    assert shown(position, "w") == "7C"


def test_kings_go_to_the_centre_by_themselves():
    position = arrange(GAME, rest="t1", w="5C", t5="[9D] [KS]", t13="KC [2S] [7C] [KH]")
    position = GAME.play(position, Move("w", "t5"))
    assert shown(position, "t13") == "KC KS KH ??"
    assert shown(position, "w") == "7C"


def test_an_early_fourth_king_loses():
    position = played_out(seed=1)
    assert shown(position, "t13") == "KS KD KH KC"
    assert not position["w"]
    assert GAME.status(position) == "stuck"


def test_a_fourth_king_turned_last_wins():
    assert GAME.status(played_out(seed=2)) == "won"
