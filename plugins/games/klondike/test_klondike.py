from pathlib import Path

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay
from sol_solitaire.tools import Play

OPENINGS = {
    "klondike": (
        "s [24], w 0, f1-f4 0, t1 1, t2 [1]+1, t3 [2]+1, t4 [3]+1, t5 [4]+1, t6 [5]+1, t7 [6]+1"
    ),
    "double-klondike": (
        "s [59], w 0, f1-f8 0, t1 1, t2 [1]+1, t3 [2]+1, t4 [3]+1, t5 [4]+1, t6 "
        "[5]+1, t7 [6]+1, t8 [7]+1, t9 [8]+1"
    ),
    "gargantua": (
        "s [59], w 0, f1-f8 0, t1 1, t2 [1]+1, t3 [2]+1, t4 [3]+1, t5 [4]+1, t6 "
        "[5]+1, t7 [6]+1, t8 [7]+1, t9 [8]+1"
    ),
}
each_game = pytest.mark.parametrize("id", OPENINGS)


@each_game
def test_conforms(id):
    check_game(id)


@each_game
def test_opening(id):
    assert outline(load_game(id).deal(1)) == OPENINGS[id]


@each_game
def test_the_example_wins(id):
    assert replay(Path(__file__).with_name(f"{id}.sol")).status == "won"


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
