"""Rules that a recorded win would not show to be wrong: shuffles, scores and who starts a pile."""

from collections import Counter

import pytest

from sol_solitaire import DEAL, JOKER, Move, Rank, load_game
from sol_solitaire.testing import arrange, outline, replay
from sol_solitaire.tools import Play
from support import RECORDED_WINS


def targets(id, source, **piles):
    game = load_game(id)
    moves = game.moves(arrange(game, **piles))
    return " ".join(move.target for move in moves if move.source == source)


@pytest.mark.parametrize(
    ("id", "piles", "expected"),
    [
        ("four-corners", dict(t1="AH"), "f3"),
        ("four-corners", dict(t1="KS"), "f6"),
        ("interregnum", dict(t1="AH", r1="5C", r2="KC", r3="AC"), "f2"),
        ("salic-law", dict(t1="KS AH", t2="KH 5H"), "f1 f2"),
        ("precedence", dict(w="QH", f1="KS QS"), "f2"),
        ("precedence", dict(w="JH", f1="KS"), ""),
        ("moojub", dict(t1="5H", f1="9S"), "f2"),
        ("moojub", dict(t1="5H", t2="3H", f1="9S"), ""),
        ("moojub", dict(t1="5S", f1="9S", f2="9H", f3="9C", f4="9D"), "f5"),
        ("moojub", dict(t1="5H", f1="9S", f2="9H", f3="9C", f4="9D"), ""),
        ("bridesmaids", dict(w="5H", f1="5S"), "f2"),
        ("boomerang", dict(t1="7H", f1="7H"), ""),
        ("generals-patience", dict(t1="7H"), "f1"),
    ],
)
def test_which_empty_foundation_takes_a_card(id, piles, expected):
    assert targets(id, next(iter(piles)), **piles) == expected


def test_a_set_has_one_foundation_for_each_suit():
    homes = targets("double-line", "t1", t1="AH", f1="AH"), targets("double-line", "t1", t1="KH")
    assert homes == ("", "f5 f6 f7 f8")


def test_the_bottom_card_of_the_windmill_stays():
    corner = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S"
    assert targets("windmill", "f1", f1="AC 2C", f2=corner) == "f2"
    assert targets("windmill", "f1", f1="AC", f2=f"{corner} 2S") == ""


@pytest.mark.parametrize("id", ["faerie-queen", "intrigue"])
def test_it_is_not_won_while_the_last_column_is_still_in_the_stock(id):
    win = replay(RECORDED_WINS[id])
    piles = dict(win.position.items()) | {"t8": (), "s": (win.position["t8"][0].down,)}
    assert not win.game.is_won(nearly := win.game.position(piles))
    assert win.game.is_won(win.game.play(nearly, DEAL))


def test_intelligence_shuffles_the_tableau_with_the_stock_and_sends_aces_home():
    game = load_game("intelligence")
    after = game.play(before := game.deal(1), DEAL)
    assert (after.redeals, outline(after).partition(", t")[2]) == (1, "1-t18 3")
    assert Rank.ACE not in {card.rank for card in after.cards_in("t")}
    assert Counter(after.cards_in("t")) - Counter(before.cards_in("t"))
    assert Counter(after.cards_in("t")) & Counter(before.cards_in("t"))


@pytest.mark.parametrize("id", ["blue-moon", "red-moon"])
def test_a_moons_redeal_keeps_each_sequence_and_leaves_a_gap_after_it(id):
    win = replay(RECORDED_WINS[id])
    piles = dict(win.position.items())
    piles["t4"], piles["t20"] = piles["t20"], piles["t4"]
    after = win.game.play(win.game.position(piles, redeals=1), DEAL)
    assert [name for name, cards in after.items() if not cards] == ["t4", "t20", "t42", "t56"]
    assert all(after[f"t{place}"] == piles[f"t{place}"] for place in (1, 3, 15, 19, 29, 41, 55))


def test_fascination_fan_is_dealt_again_with_only_its_top_cards_up():
    game = load_game("fascination-fan")
    after = game.play(before := game.deal(1), DEAL)
    assert (outline(after), after.redeals) == ("f1-f4 0, t1-t17 [2]+1, t18 1", 5)
    assert after.cards != before.cards


def test_the_bogey_reshuffles_its_discards_as_often_as_it_needs():
    game = load_game("the-bogey")
    position = game.deal(1)
    discards = tuple(card.up for card in position["s"])
    after = game.play(game.position(dict(position.items()) | {"s": (), "w": discards}), DEAL)
    drawn = [card.up for card in after["s"] + after["r"]]
    assert (len(after["r"]), after["w"], after.redeals) == (1, (), None)
    assert sorted(drawn) == sorted(discards)
    assert drawn not in ([*discards], [*discards[::-1]])


@pytest.mark.parametrize(
    ("card", "points"),
    [("AS", 8), ("KS", 8), ("2S", 6), ("JS", 6), ("5S", 4), ("10S", 4), ("6S", 2), ("JK", 0)],
)
def test_thieves_scores_a_card_by_its_rank(card, points):
    game = load_game("thieves")
    play = Play(game, None, arrange(game, t1=card, t2="7H", w="JK"))
    before = play.score
    play.move(Move("t1", "w"))
    assert play.score - before == points


def test_a_joker_goes_on_any_card_in_thieves():
    assert load_game("thieves").rules.pack.count(JOKER) == 2
    assert targets("thieves", "t1", t1="JK", w="7H") == "w"
    assert targets("thieves", "t1", t1="AS", w="KH") == ""


def test_poker_shuffle_is_won_at_exactly_200():
    game = load_game("poker-shuffle")
    rows = "10S JS QS KS AS  JH QH KH AH 10H  2C 4D 6C 8D 9C  3D 5C 7D 9D 2D  7C 8C 4H 6D 3C"
    position = arrange(game, rest="x", **{f"t{n}": card for n, card in enumerate(rows.split(), 1)})
    assert (Play(game, None, position).score, game.is_won(position)) == (200, True)
