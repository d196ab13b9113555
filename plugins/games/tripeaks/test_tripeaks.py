from pathlib import Path

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay
from sol_solitaire.tools import Play


def test_conforms():
    check_game("tripeaks")


def test_opening():
    assert outline(load_game("tripeaks").deal(1)) == "s [23], w 1, t1-t18 [1], t19-t28 1"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("tripeaks.sol")).status == "won"


def test_streaks_deals_and_peaks_score():
    game = load_game("tripeaks")
    play = Play(
        game, opening=arrange(game, s="[9C]", w="5H", t1="10D", t26="6S", t27="7S", t28="8S")
    )
    scores = []
    for move in [Move("t26", "w"), Move("t27", "w"), Move("t28", "w"), DEAL, Move("t1", "w")]:
        play.move(move)
        scores.append(play.score)
    assert scores == [1, 3, 6, 1, 32]
