from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play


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
