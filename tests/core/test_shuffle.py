import pickle
from collections import Counter

from sol_solitaire import Card, load_game, pack, shuffled
from sol_solitaire.model.shuffle import _splitmix64


def test_the_generator_is_splitmix64():
    numbers = _splitmix64(0)
    assert [next(numbers), next(numbers)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", seed)) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_the_deal_follows_the_documented_order():
    cards = shuffled(pack(), 7)
    for two in ("2C", "2D", "2H", "2S"):
        cards.remove(Card.parse(two))
    opening = load_game("storehouse").deal(7)
    assert [opening.top(f"t{number}") for number in (1, 2, 3, 4)] == cards[:4]
    assert [card.up for card in opening["r"]] == cards[4:17]
    assert [card.up for card in reversed(opening["s"])] == cards[17:]


def test_games_and_positions_pickle():
    game = load_game("klondike", draw=1)
    twin, position = pickle.loads(pickle.dumps((game, game.deal(5))))
    assert (twin.options, position) == (game.options, twin.deal(5))
