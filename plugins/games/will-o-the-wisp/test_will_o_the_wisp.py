import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [("suit", False), ("any", True)])
def test_mixed_runs_may_be_let_move(value, legal):
    game = load_game("will-o-the-wisp", groups=value)
    position = arrange(game, t1="8H 7S", t2="9C")
    assert (Move("t1", "t2", 2) in game.moves(position)) is legal


def test_a_mixed_run_is_never_removed():
    game = load_game("will-o-the-wisp", groups="any")
    position = arrange(game, t1="KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S", t2="AH", t3="AS")
    assert len(game.play(position, Move("t2", "t1"))["t1"]) == 13
    assert len(game.play(position, Move("t3", "t1"))["f1"]) == 13
