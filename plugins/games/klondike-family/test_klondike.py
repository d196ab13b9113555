import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play


@pytest.mark.parametrize("draw", [1, 3])
def test_draw(draw):
    game = load_game("klondike", draw=draw)
    assert len(game.play(game.deal(1), DEAL)["w"]) == draw


@pytest.mark.parametrize(("redeals", "left"), [("unlimited", None), (0, None), (2, 2)])
def test_redeals(redeals, left):
    game = load_game("klondike", redeals=redeals)
    position = game.deal(1)
    for _ in range(8):
        position = game.play(position, DEAL)
    assert (position.redeals, DEAL in game.moves(position)) == (left, redeals != 0)


@pytest.mark.parametrize(
    ("scoring", "scores"), [("standard", [10, 25, 30, 15]), ("vegas", [-47, -42, -42, -47])]
)
def test_scoring(scoring, scores):
    game = load_game("klondike", scoring=scoring)
    play = Play(game, opening=arrange(game, w="3S AH", t1="[4D] 2H"))
    for move, score in zip(["w f1", "t1 f1", "w t1", "f1 t1"], scores, strict=True):
        play.move(Move(*move.split()))
        assert play.score == score


@pytest.mark.parametrize(("draw", "score"), [(1, 0), (3, 10)])
def test_a_redeal_costs_points_down_to_nothing(draw, score):
    game = load_game("klondike", draw=draw)
    play = Play(game, opening=arrange(game, rest="t1", t1="KS", w="9C 3H 2H AH"))
    for move in [*[Move("w", "f1")] * 3, DEAL]:
        play.move(move)
    assert play.score == score
