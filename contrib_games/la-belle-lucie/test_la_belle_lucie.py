import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange


def fans(position):
    return [position[f"t{n}"] for n in range(1, 19)]


def test_opening():
    position = load_game("la-belle-lucie").deal(seed=1)
    assert [len(fan) for fan in fans(position)] == [3] * 17 + [1]
    assert position.redeals == 2


def test_one_card_goes_down_in_suit_and_never_to_a_space():
    game = load_game("la-belle-lucie")
    position = arrange(game, rest="t1", t1="KC", t2="9H", t3="8H", t4="8D 7D", t5="9D")
    assert set(game.moves(position)) == {Move("t3", "t2"), DEAL}


@pytest.mark.parametrize(
    ("home", "sizes"),
    [
        ("AH", [3] * 17 + [0]),
        ("AH 2H", [3] * 16 + [2, 0]),
        ("AH 2H 3H 4H 5H 6H", [3] * 15 + [1, 0, 0]),
    ],
)
def test_a_redeal_lays_out_threes_and_leaves_the_foundations(home, sizes):
    game = load_game("la-belle-lucie")
    before = arrange(game, rest="t18", f1=home)
    after = game.play(before, DEAL)
    assert [len(fan) for fan in fans(after)] == sizes
    assert all(card.face_up for fan in fans(after) for card in fan)
    assert after["f1"] == before["f1"]


def test_there_are_two_redeals_and_each_shuffles():
    game = load_game("la-belle-lucie")
    opening = game.deal(seed=1)
    first = game.play(opening, DEAL)
    second = game.play(first, DEAL)
    assert fans(opening) != fans(first) != fans(second)
    assert DEAL not in game.moves(second)
