import random
import re
from collections import Counter

import pytest

from sol_solitaire import Card, Layout, Rank, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.text.board import Frame, draw
from sol_solitaire.text.rulespage import rules_page
from sol_solitaire.tools import Play, read_move
from support.sample import SAMPLE

CARD = "(?:10|[2-9AJQK])[CDHS]|JK"


def cards_on(lines):
    """Every card that a board shows, with folded runs opened out."""
    cards = Counter()
    for first, last in re.findall(rf"\b({CARD})(?:\.\.({CARD}))?\b", "\n".join(lines)):
        low, high = sorted([Card.parse(first), Card.parse(last or first)])
        cards.update(
            [low, *(Card(rank, low.suit) for rank in Rank if low.rank < rank <= high.rank)]
        )
    return cards


def wander(game, seed, length):
    position, dice = game.deal(seed), random.Random(seed)
    for _ in range(length):
        yield position
        if not (moves := game.moves(position)):
            return
        position = game.play(position, dice.choice(moves))


@pytest.mark.parametrize("id", SAMPLE)
@pytest.mark.parametrize(("width", "height"), [(80, 20), (40, 20), (80, 8), (24, 10)])
def test_no_window_cuts_off_a_card_that_the_rules_let_you_see(id, width, height):
    game = load_game(id)
    for position in list(wander(game, 1, 61))[::20]:
        lines = draw(game, position, Frame(width, height, seed=2**53 - 1))
        due = Counter()
        for pile in game.piles:
            cards = pile.kind.seen(position[pile.name])
            fanned = pile.kind.layout in (Layout.FAN, Layout.SIDEWAYS)
            if not pile.kind.home:
                due.update(card for card in (cards if fanned else cards[-1:]) if card.face_up)
        assert not due - cards_on(lines)
        assert max(map(len, lines)) <= width


def test_a_tall_pile_folds_its_runs_and_marks_the_one_that_moves():
    game = load_game("spider")
    tall = "[2C] [3C] JS 7S 6S 5S 4S 3S 6C 6H 5H 4H 3C 10C 9H 8S 7H 6H 5S 4S 3D 2D"
    lines = draw(game, arrange(game, t1=tall, t2="KD QD JD"), Frame())
    first, second = (" ".join(line[at : at + 8].strip() for line in lines) for at in (0, 8))
    assert first.endswith("t1 2 down JS 7S..3S 6C 6H..4H 3C 10C 9H 8S 7H 6H 5S 4S >3D 2D")
    assert "t2 >KD QD JD" in second


def test_tall_reserves_leave_room_for_the_tableau_below():
    play = Play(load_game("algerian-patience-three-decks"), 8)
    for move in ("t6 t3", "t1 t8", "t5 t8", "deal", "deal", "f2 t3", "deal", "deal"):
        play.move(read_move(play.game, play.position, move))
    assert len(draw(play.game, play.position, Frame(height=20))) <= 20


def test_a_pile_too_tall_to_fold_turns_the_board_sideways():
    game = load_game("spider")
    tall = " ".join(f"{rank}{suit}" for rank in "23456" for suit in "CDHS")
    assert f"t1   {tall}" in draw(game, arrange(game, t1=tall), Frame())


@pytest.mark.parametrize(
    ("id", "piles", "shown"),
    [
        ("klondike", dict(w="2C 3C 4C 5C"), ["w 3C 4C 5C (4)", "f1 (A)", " (K) "]),
        ("freecell", dict(rest="t1"), ["c1 (any)"]),
        ("bakers-dozen", dict(rest="t1"), [" -- "]),
        ("canfield", dict(f1="7H"), ["base rank 7", "f2 (7)"]),
        ("storehouse", dict(redeals=1), ["1 redeal left"]),
        ("calculation", dict(f3="3C 6H"), ["f3 6H    needs 9 Q 2 5 8 J A 4 7 10 K"]),
        ("betsy-ross", dict(f4="8C"), ["f4 8C    needs Q 3 7 J 2 6 10 A 5 9 K"]),
        ("accordion", dict(t1="5C", t2="9D", t3="QS", t4="QC"), ["<1,3"]),
    ],
)
def test_the_board_says_what_piles_take(id, piles, shown):
    game = load_game(id)
    board = "\n".join(draw(game, arrange(game, **piles), Frame()))
    assert [text for text in shown if text not in board] == []


@pytest.mark.parametrize(
    ("id", "options", "present", "absent"),
    [
        ("klondike", {}, "turns 3 cards", "turns one card"),
        ("klondike", dict(draw=1, redeals=1), "You may redeal once", "without limit"),
        ("scorpion", dict(king_only=False), "A space takes any card", "A space takes a king"),
        ("amazons", dict(queens="any"), "Queens are exempt", "Build down"),
    ],
)
def test_the_rules_page_follows_the_rule_data(id, options, present, absent):
    page = " ".join(" ".join(rules_page(load_game(id, **options), 80)).split())
    assert present in page
    assert absent not in page
