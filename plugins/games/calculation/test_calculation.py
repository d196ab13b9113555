from pathlib import Path

from sol_solitaire import DEAL, load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("calculation")


def test_opening():
    assert outline(load_game("calculation").deal(1)) == "s [48], w 0, f1-f4 1, t1-t4 0"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("calculation.sol")).status == "won"


def test_starters():
    opening = load_game("calculation").deal(1)
    assert [opening.top(f"f{number}").rank for number in (1, 2, 3, 4)] == [1, 2, 3, 4]


def test_the_card_in_hand_is_played_before_the_next_is_turned():
    game = load_game("calculation")
    assert "while w is full" in game.refusal(game.play(game.deal(1), DEAL), DEAL)
