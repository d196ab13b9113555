from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange


def test_opening():
    position = load_game("forty-thieves").deal(seed=1)
    assert [len(position[f"t{n}"]) for n in range(1, 11)] == [4] * 10
    assert len(position["s"]) == 64
    assert not position["w"]
    assert not any(position[f"f{n}"] for n in range(1, 9))


def test_piles_go_down_in_suit():
    game = load_game("forty-thieves")
    position = arrange(game, rest="s", t1="9H", t2="8H", t3="8D", t4="8S")
    assert [move for move in game.moves(position) if move.target == "t1"] == [Move("t2", "t1")]


def test_a_space_takes_any_card_but_no_run():
    game = load_game("forty-thieves")
    position = arrange(game, rest="s", w="3C", t1="9H 8H")
    assert Move("w", "t2") in game.moves(position)
    assert Move("t1", "t2") in game.moves(position)
    assert "one at a time" in game.refusal(position, Move("t1", "t2", 2))


def test_no_card_leaves_a_foundation():
    game = load_game("forty-thieves")
    position = arrange(game, rest="s", f1="AH 2H", t1="3H")
    assert Move("t1", "f1") in game.moves(position)
    assert Move("f1", "t1") not in game.moves(position)


def test_there_is_one_pass_through_the_stock():
    game = load_game("forty-thieves")
    position = game.deal(seed=1)
    for _ in range(64):
        position = game.play(position, DEAL)
    assert len(position["w"]) == 64
    assert DEAL not in game.moves(position)
