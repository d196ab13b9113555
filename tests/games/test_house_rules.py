"""What an option changes: a move that one of its values allows and another refuses, or a layout."""

from collections import Counter

import pytest

from sol_solitaire import SolError, Suit, load_game
from sol_solitaire.testing import arrange, outline
from sol_solitaire.tools import find_game
from support import GAME_IDS

RUN = dict(t1="9S 8H 7S", t2="9C")
NO_ROOM = dict(c1="2C", c2="2D", c3="2H", c4="2S", t3="3C", t4="3D", t5="3H", t6="3S", t7="4C")


@pytest.mark.parametrize(
    ("id", "allowing", "refusing", "piles", "move"),
    [
        ("westhaven", "part-runs=yes", "part-runs=no", RUN, "t1 t2 2"),
        ("king-albert", "runs=yes", "runs=no", RUN | dict(rest="t9"), "t1 t2 2"),
        ("streets-and-alleys", "groups=yes", "groups=no", RUN | dict(rest="t8"), "t1 t2 2"),
        ("lucas", "groups=yes", "groups=no", dict(t1="8S 7S", t2="9S"), "t1 t2 2"),
        ("giant", "take-back=always", "take-back=late", dict(f1="AS", t1="2H"), "f1 t1"),
        ("giant", "build=suit", "build=colours", dict(t1="8S", t2="9S"), "t1 t2"),
        ("ten-across", "reuse-cells=yes", "reuse-cells=no", dict(rest="t9", t1="8S"), "t1 c1"),
        ("bakers-game", "spaces=any", "spaces=kings", dict(rest="t8", c1="8S"), "c1 t1"),
        ("forecell", "build=suit", "build=alternate", dict(rest="t8", t1="8S", t2="9S"), "t1 t2"),
        ("spanish-patience", "spaces=any", "spaces=none", dict(rest="t8", t1="8S"), "t1 t2"),
        (
            "scotch-patience",
            "colours=tableau",
            "colours=foundations",
            dict(rest="t8", t1="2S", f1="AS"),
            "t1 f1",
        ),
        ("backbone", "reserve-to-space=yes", "reserve-to-space=no", dict(r3="8S"), "r3 t1"),
        ("gay-gordons", "couples=any", "couples=mixed", dict(rest="t8", t1="KS", t2="QS"), "t1 t2"),
        ("carpet", "spaces=manual", "spaces=auto", dict(w="8S"), "w t1"),
        ("spider", "deal-over-spaces=yes", "deal-over-spaces=no", dict(t1="8S"), "deal"),
        ("pyramid", "redeals=unlimited", "redeals=0", dict(rest="t1", w="8S"), "deal"),
        *(
            (id, "redeals=unlimited", "redeals=0", dict(rest="t1", w="8S"), "deal")
            for id in ("australian-patience", "batsford", "canfield", "diplomat", "interchange")
        ),
        ("cruel", "runs=yes", "runs=no", dict(rest="t9", t1="8S 7S", t2="9S"), "t1 t2 2"),
        ("raglan", "runs=yes", "runs=no", RUN | dict(rest="t7"), "t1 t2 2"),
        ("freecell", "relaxed=yes", "relaxed=no", RUN | NO_ROOM | dict(rest="t8"), "t1 t2 2"),
        ("scorpion-ii", "king-only=no", "king-only=yes", dict(t1="8S"), "t1 t2"),
        ("double-golf", "wrap=yes", "wrap=no", dict(t1="AS", w="KH"), "t1 w"),
    ],
)
def test_an_option_allows_a_move(id, allowing, refusing, piles, move):
    def is_legal(option):
        game = load_game(id, **dict([option.split("=")]))
        return move in map(str, game.moves(arrange(game, **piles)))

    assert (is_legal(allowing), is_legal(refusing)) == (True, False)


@pytest.mark.parametrize(
    ("id", "options", "expected"),
    [
        ("freecell", dict(cells=0, piles=5), "f1-f4 0, t1-t2 11, t3-t5 10"),
        ("freecell", dict(cells=2), "c1-c2 0, f1-f4 0, t1-t4 7, t5-t8 6"),
        ("gypsy", dict(face_down=1), "s [80], f1-f8 0, t1-t8 [1]+2"),
        ("giant", dict(cell=True), "s [96], c1 0, f1-f8 0, t1-t8 1"),
        ("spider-three-decks", dict(piles=13), "s [78], f1-f12 0, t1-t13 [5]+1"),
        ("castles-in-spain", dict(open=True), "f1-f4 0, t1-t13 4"),
        ("backbone", dict(ribs=9), "s [77], w 0, r1-r2 9, r3 1, f1-f8 0, t1-t8 1"),
        ("napoleons-tomb", dict(draw=3), "s [49], w 3, c1-c4 0, f1-f5 0"),
        ("eliminator", dict(foundations=4), "f1-f4 0, t1-t4 13"),
        ("backbone", dict(piles=10), "s [71], w 0, r1-r2 11, r3 1, f1-f8 0, t1-t10 1"),
        ("quads", dict(aces_out=True), "f1-f4 1, t1-t12 4, t13 0"),
        ("spider", dict(open=True), "s [50], f1-f8 0, t1-t4 6, t5-t10 5"),
        ("sultan", dict(divan=6), "s [88], w 1, c1-c6 1, f1-f9 1"),
        ("royal-marriage", dict(deal="one"), "s [49], t1-t3 1, t4-t52 0, x 0"),
        ("decade", dict(deal="one"), "s [49], t1-t3 1, t4-t52 0, x 0"),
    ],
)
def test_an_option_changes_the_layout(id, options, expected):
    assert outline(load_game(id, **options).deal(1)) == expected


def test_freecell_refuses_a_size_that_makes_no_game():
    with pytest.raises(SolError, match="from 4 to 13 piles"):
        load_game("freecell", piles=3)


def test_spider_in_three_suits_has_eight_runs():
    suits = Counter(card.suit for card in load_game("spider", suits=3).rules.pack)
    assert suits == {Suit.CLUBS: 26, Suit.HEARTS: 39, Suit.SPADES: 39}


@pytest.mark.parametrize("id", ["gargantua", "isabel", "the-wish", "tripeaks"])
def test_an_open_game_hides_no_card_of_its_tableau(id):
    usual, opened = (load_game(id, open=choice).deal(1).cards_in("t") for choice in (False, True))
    assert opened == tuple(card.up for card in usual) != usual


def test_the_king_of_hearts_is_dealt_last_in_royal_marriage():
    opening = load_game("royal-marriage", deal="one").deal(1)
    assert (str(opening["t1"][0]), str(opening["s"][0].up)) == ("QH", "KH")


@pytest.mark.parametrize("id", [id for id in GAME_IDS if find_game(id).presets])
def test_each_preset_changes_the_game(id):
    for options in find_game(id).presets.values():
        assert load_game(id, **options).changed_options


def test_other_names():
    assert (find_game("Four Seasons").id, find_game("Picture Gallery").id) == ("royal-east", "mod3")
    assert (find_game("Kansas").id, find_game("Helsinki").id) == ("chameleon", "simple-addition")
