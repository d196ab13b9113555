import pytest

from sol_solitaire import Rank, load_game


@pytest.mark.parametrize("seed", range(10))
def test_kings_sink(seed):
    game = load_game("bakers-dozen")
    opening = game.deal(seed)
    for pile in game.piles.select("t"):
        kings = [card.rank is Rank.KING for card in opening[pile.name]]
        assert kings == sorted(kings, reverse=True)


def test_sinking_keeps_the_other_cards_in_order():
    game = load_game("bakers-dozen")
    dealt = game.rules.shuffle(1)
    for place, pile in enumerate(game.piles.select("t")):
        kings = [card for card in dealt[place::13] if card.rank is Rank.KING]
        others = [card for card in dealt[place::13] if card.rank is not Rank.KING]
        assert list(game.deal(1)[pile.name]) == kings + others
