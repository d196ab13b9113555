import pytest

from sol_solitaire import DEAL, load_game


def test_guides_and_starters():
    opening = load_game("betsy-ross").deal(1)
    ranks = [cards[0].rank for name, cards in opening.items() if name[0] in "gf"]
    assert ranks == [1, 2, 3, 4, 2, 4, 6, 8]


@pytest.mark.parametrize("redeals", [0, 1, 2])
def test_the_waste_is_turned_over_as_often_as_the_option_says(redeals):
    game = load_game("betsy-ross", redeals=redeals)
    position, deals = game.deal(1), 0
    while DEAL in game.moves(position):
        position, deals = game.play(position, DEAL), deals + 1
    assert deals == 44 + 45 * redeals
