"""Openings that differ from deal to deal, so that one outline cannot check them."""

from itertools import pairwise

import pytest

from sol_solitaire import Rank, load_game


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
