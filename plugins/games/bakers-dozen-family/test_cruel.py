import pytest

from sol_solitaire import DEAL, load_game, pack


def redealt(gather, lengths):
    """The piles after a redeal, with each card as its number in the old piles, bottom first."""
    game = load_game("cruel", gather=gather)
    rest = sorted(pack(), key=lambda card: -card.rank)
    cards, home = rest[: sum(lengths)], rest[sum(lengths) :]
    supply = iter(cards)
    piles = {f"t{n}": [next(supply) for _ in range(length)] for n, length in enumerate(lengths, 1)}
    for n, suit in enumerate(sorted({card.suit for card in home}), 1):
        piles[f"f{n}"] = sorted(card for card in home if card.suit is suit)
    after = game.play(game.position(piles), DEAL)
    return [[cards.index(card) for card in after[f"t{n}"]] for n in range(1, 13)]


@pytest.mark.parametrize(
    ("gather", "expected"),
    [
        ("top", [[7, 0, 1, 2], [3, 4, 5, 6], [8, 9]]),
        ("bottom", [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]),
    ],
)
def test_a_redeal_cuts_the_piles_into_fours(gather, expected):
    assert redealt(gather, [3, 5, 2])[:4] == [*expected, []]


@pytest.mark.parametrize("gather", ["top", "bottom"])
def test_aces_that_came_back_lengthen_the_first_piles(gather):
    piles = redealt(gather, [4] * 11 + [6])
    assert list(map(len, piles)) == [5, 5] + [4] * 10
    last = [46, 47, 48, 49, 44, 45] if gather == "top" else [44, 45, 46, 47, 48, 49]
    assert [card for pile in piles for card in pile] == [*range(44), *last]
