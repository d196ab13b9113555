import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange


def test_opening():
    position = load_game("golf").deal(seed=1)
    assert [len(position[f"t{n}"]) for n in range(1, 8)] == [5] * 7
    assert len(position["s"]) == 16
    assert [str(card) for card in position["w"]] == ["KS"]


@pytest.mark.parametrize(
    ("options", "waste", "playable"),
    [
        ({}, "JS", {"QH"}),
        ({}, "QS", {"KH"}),
        ({}, "KS", set()),
        ({}, "AS", {"2H"}),
        ({}, "2S", {"AH"}),
        ({"kings": "queen"}, "KS", {"QH"}),
        ({"kings": "queen"}, "AS", {"2H"}),
        ({"kings": "wrap"}, "KS", {"QH", "AH"}),
        ({"kings": "wrap"}, "AS", {"KH", "2H"}),
    ],
)
def test_what_the_waste_takes(options, waste, playable):
    game = load_game("golf", **options)
    position = arrange(game, rest="s", w=waste, t1="QH", t2="KH", t3="AH", t4="2H")
    moves = [move for move in game.moves(position) if move != DEAL]
    assert {str(position.top(move.source)) for move in moves} == playable


def test_a_king_stops_play_with_a_reason():
    game = load_game("golf")
    position = arrange(game, rest="s", w="KS", t1="QH")
    assert "nothing goes on a king" in game.refusal(position, Move("t1", "w"))


def test_nothing_moves_to_the_tableau():
    game = load_game("golf")
    position = arrange(game, rest="s", w="9S", t1="5H", t2="6H")
    assert game.moves(position) == [DEAL]


def test_there_is_no_redeal():
    game = load_game("golf")
    position = game.deal(seed=1)
    for _ in range(16):
        position = game.play(position, DEAL)
    assert DEAL not in game.moves(position)


def test_the_score_counts_the_tableau():
    game = load_game("golf", kings="queen")
    scoring, position = game.rules.scoring, game.deal(seed=1)
    assert scoring.lower_is_better
    assert scoring.opening(position) == 35
    assert scoring.after(35, [game.turn(position, DEAL)]) == 35
    assert scoring.after(35, [game.turn(position, Move("t1", "w"))]) == 34


def test_a_win_scores_minus_the_stock():
    game = load_game("golf")
    turn = game.turn(arrange(game, rest="w", w="5S", t1="6H", s="[2C] [3C] [4C]"), Move("t1", "w"))
    assert game.is_won(turn.after)
    assert game.rules.scoring.after(1, [turn]) == -3
