import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


def test_opening():
    position = load_game("black-hole").deal(seed=1)
    assert [str(card) for card in position["f1"]] == ["AS"]
    assert [len(position[f"t{n}"]) for n in range(1, 18)] == [3] * 17


@pytest.mark.parametrize(
    ("hole", "playable"),
    [("AS", {"KH", "2D"}), ("AS KS", {"QC", "AH"}), ("AS 2S", {"AH", "3C"})],
)
def test_the_hole_takes_either_neighbour_round_the_corner(hole, playable):
    game = load_game("black-hole")
    position = arrange(game, rest="t1", f1=hole, t1="QC", t2="KH", t3="AH", t4="2D", t5="3C")
    assert {str(position.top(move.source)) for move in game.moves(position)} == playable


def test_nothing_moves_to_the_tableau():
    game = load_game("black-hole")
    position = arrange(game, rest="t1", f1="AS", t1="5H", t2="6H")
    assert game.status(position) == "stuck"


def test_the_last_card_wins():
    game = load_game("black-hole")
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    *hole, last = [f"{rank}{suit}" for suit in "SHDC" for rank in ranks]
    position = arrange(game, rest="t1", f1=" ".join(hole), t1=last)
    assert not game.is_won(position)
    assert game.is_won(game.play(position, Move("t1", "f1")))
