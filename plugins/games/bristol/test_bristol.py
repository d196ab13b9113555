import pytest

from sol_solitaire import Move, Rank, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize("seed", range(10))
def test_kings_sink(seed):
    game = load_game("bristol")
    opening = game.deal(seed)
    for pile in game.piles.select("t"):
        kings = [card.rank is Rank.KING for card in opening[pile.name]]
        assert kings == sorted(kings, reverse=True)


@pytest.mark.parametrize(("value", "legal"), [(False, False), (True, True)])
def test_building_on_the_waste_is_an_option(value, legal):
    game = load_game("bristol", waste_building=value)
    position = arrange(game, w1="9H", t1="8H")
    assert (Move("t1", "w1") in game.moves(position)) is legal
