"""Openings that differ from deal to deal, so that one outline cannot check them."""

import re
from itertools import pairwise

import pytest

from sol_solitaire import Rank, Suit, load_game


def openings(id, deals=60, **options):
    game = load_game(id, **options)
    return [game.deal(seed) for seed in range(1, deals + 1)]


def piles(position, letter):
    return [cards for name, cards in position.items() if name[0] == letter]


def test_thirty_six_sends_only_aces_home_and_replaces_none():
    for position in openings("thirty-six"):
        home, table = position.cards_in("f"), position.cards_in("t")
        assert {card.rank for card in home} <= {Rank.ACE}
        assert Rank.ACE not in {card.rank for card in table}
        assert (len(home + table), len(position["s"])) == (36, 16)
    assert not any(each.cards_in("f") for each in openings("thirty-six", aces_out=False))


@pytest.mark.parametrize("id", ["citadel", "exiled-kings"])
def test_a_card_that_fits_as_it_is_dealt_goes_home(id):
    for position in openings(id):
        assert max(map(len, piles(position, "t"))) <= 6
        assert Rank.TWO not in {card.rank for card in position.cards_in("t")}


def test_each_king_starts_a_pile():
    for position in openings("kings"):
        kings = [[card.rank is Rank.KING for card in cards] for cards in piles(position, "t")]
        assert all(each[0] and not any(each[1:]) for each in kings)


def test_penguins_beak_has_the_rank_of_its_foundations():
    for position in openings("penguin"):
        assert {card.rank for card in position.cards_in("f")} == {position["t1"][0].rank}


def test_gay_gordons_never_has_three_jacks_in_a_pile():
    jacks = [
        sum(card.rank is Rank.JACK for card in cards)
        for position in openings("gay-gordons", 300)
        for cards in piles(position, "t")
    ]
    assert 3 not in jacks


def test_doublets_opens_with_no_king_in_play():
    for position in openings("doublets"):
        assert Rank.KING not in {card.rank for card in position.cards_in("f t")}


def test_maze_has_six_gaps_and_the_last_two_places_are_among_them():
    for position in openings("maze", 5):
        gaps = [name for name, cards in position.items() if not cards]
        assert (len(gaps), gaps[-2:]) == (6, ["t53", "t54"])


def test_spanish_patience_sinks_its_kings():
    for position in openings("spanish-patience", 5):
        for cards in piles(position, "t"):
            assert all(a.rank is Rank.KING for a, b in pairwise(cards) if b.rank is Rank.KING)


def ranks(cards):
    return [card.rank for card in cards]


@pytest.mark.parametrize(
    ("id", "dealt"),
    [("six-by-six", 36), ("eights", 64), ("taking-silk", 36), ("troika", 52), ("quads", 52)],
)
def test_an_ace_that_is_dealt_goes_home_and_leaves_its_pile_short(id, dealt):
    for position in openings(id, 10):
        home, table = position.cards_in("f"), position.cards_in("t")
        assert set(ranks(home)) <= {Rank.ACE}
        assert Rank.ACE not in ranks(table)
        assert len(home + table) == dealt


@pytest.mark.parametrize(
    ("id", "letter", "sizes", "left"),
    [("frog", "r", [13], 90), ("intelligence", "t", [3] * 18, 50)],
)
def test_an_ace_that_is_dealt_goes_home_and_is_replaced(id, letter, sizes, left):
    dealt = openings(id, 10)
    for position in dealt:
        assert list(map(len, piles(position, letter))) == sizes
        assert Rank.ACE not in ranks(position.cards_in(letter))
        assert ranks(position.cards_in("f")) == [Rank.ACE] * (left - len(position["s"]))
    assert any(position["f1"] for position in dealt)


@pytest.mark.parametrize("id", ["tournament", "la-nivernaise"])
def test_a_cell_has_an_ace_or_a_king(id):
    for position in openings(id):
        assert {Rank.ACE, Rank.KING} & set(ranks(position.cards_in("c")))


@pytest.mark.parametrize(("id", "lowest"), [("archway", 1), ("lady-of-the-manor", 2)])
def test_an_arch_is_sorted_by_rank(id, lowest):
    for position in openings(id, 5):
        assert list(map(len, piles(position, "t"))) == [12] * 4
        for rank, cards in enumerate(piles(position, "r"), lowest):
            assert set(ranks(cards)) <= {rank}


def test_no_pile_of_nestor_has_a_pair():
    for position in openings("nestor", 300):
        assert all(len(set(ranks(cards))) == 6 for cards in piles(position, "t"))


@pytest.mark.parametrize(
    ("id", "bottoms"),
    [
        ("virginia-reel", dict(t1="2.", t9="3.", t17="4.")),
        ("salic-law", dict(t1="K.", x="Q.")),
        ("faerie-queen", dict(t1="K.")),
        ("intrigue", dict(t1="Q.")),
        ("precedence", dict(f1="K.")),
        ("royal-marriage", dict(t1="QH", t52="KH")),
        ("striptease", dict(t1="Q.", t2="Q.", t3="Q.", t4="Q.")),
        ("four-colours", dict(t1=".+C", t2=".+S", t3=".+H", t4=".+D")),
        ("red-moon", dict(t1="AC", t15="AS", t29="AH", t43="AD")),
        ("blue-moon", dict(t1="A.", t15="A.", t29="A.", t43="A.")),
        ("carcassonne", dict(t1="AC", t2="AS", t3="AH", t4="AD", t5="KC", t8="KD")),
        ("petal", dict(f1=".+C", f2=".+D", f3=".+H", f4=".+S")),
    ],
)
def test_some_piles_start_with_set_cards(id, bottoms):
    for position in openings(id, 5):
        assert all(re.fullmatch(card, str(position[name][0])) for name, card in bottoms.items())


@pytest.mark.parametrize(("id", "first", "most"), [("xerxes", 9, 1), ("zingara", 7, 3)])
def test_each_card_of_the_first_rank_starts_a_foundation(id, first, most):
    homes = [cards for position in openings(id, 10) for cards in piles(position, "f")]
    assert all(ranks(cards) == list(range(first, first + len(cards))) for cards in homes)
    assert (min(map(len, homes)), max(map(len, homes))) == (1, most)


def test_rittenhouse_opens_with_no_card_left_to_go_home():
    game = load_game("rittenhouse")
    for position in openings("rittenhouse", 10):
        assert position.cards_in("f")
        assert max(map(len, piles(position, "t"))) <= 12
        assert not any(move.target[0] == "f" for move in game.moves(position))


@pytest.mark.parametrize(("id", "packs"), [("uintah", 1), ("double-uintah", 2)])
def test_a_card_of_each_suit_starts_the_foundations(id, packs):
    for position in openings(id, 10):
        assert sorted(card.suit for card in position.cards_in("f")) == sorted([*Suit] * packs)


def test_challenge_freecell_buries_its_aces_and_twos():
    for position in openings("challenge-freecell", 5):
        assert sorted(cards[0].rank for cards in piles(position, "t")) == [1] * 4 + [2] * 4
