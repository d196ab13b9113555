import pytest

from sol_solitaire import Card, Rank, Suit, load_game


@pytest.mark.parametrize("seed", range(5))
def test_the_spread_sends_home_what_fits_and_deals_the_rest_in_turn(seed):
    game = load_game("capricieuse")
    cards = game.rules.shuffle(seed)
    homes = [[Card(rank, suit)] for rank in (Rank.ACE, Rank.KING) for suit in Suit]
    for (starter,) in homes:
        cards.remove(starter)
    spread = []
    for card in cards:
        steps = zip(homes, [1] * 4 + [-1] * 4, strict=True)
        fits = (h for h, step in steps if (h[-1].suit, h[-1].rank + step) == (card.suit, card.rank))
        next(fits, spread).append(card)
    expected = [[], *homes, *(spread[place::12] for place in range(12))]
    assert [list(pile) for pile in game.deal(seed).cards] == expected
