import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play


@pytest.mark.parametrize(
    ("row", "american", "british"),
    [
        ("10S JS QS KS AS", 100, 30),
        ("AS 2S 3S 4S 5S", 75, 30),
        ("7S 7H 7C 7D 2S", 50, 16),
        ("7S 7H 7C 2D 2S", 25, 10),
        ("QS KS AS 2S 3S", 20, 5),
        ("10S JH QS KS AS", 15, 12),
        ("7S 7H 7C 3D 2S", 10, 6),
        ("7S 7H 3C 3D 2S", 5, 3),
        ("7S 7H 4C 3D 2S", 2, 1),
        ("QS KH AS 2S 3S", 0, 0),
        ("7S 7H 7C", 10, 0),
        ("2S 3S 4S 5S", 0, 0),
    ],
)
def test_a_row_scores_as_a_hand(row, american, british):
    places = {f"t{n}": card for n, card in enumerate(row.split(), 1)}
    games = (load_game("poker-squares", scoring=name) for name in ("american", "british"))
    assert [Play(game, None, arrange(game, **places)).score for game in games] == [
        american,
        british,
    ]


def test_a_full_grid_with_a_low_score_is_lost():
    play = Play(load_game("poker-squares"), 1)
    while moves := play.game.moves(play.position):
        play.move(moves[0])
    assert (len(play.turns), play.status) == (25, "stuck")
    assert play.score < 100
