from pathlib import Path

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, check_game, outline, replay
from sol_solitaire.tools import Play

OPENINGS = {
    "spider": "s [50], f1-f8 0, t1-t4 [5]+1, t5-t10 [4]+1",
    "spider-one-suit": "s [50], f1-f8 0, t1-t4 [5]+1, t5-t10 [4]+1",
    "spider-two-suits": "s [50], f1-f8 0, t1-t4 [5]+1, t5-t10 [4]+1",
    "spiderette": (
        "s [24], f1-f4 0, t1 1, t2 [1]+1, t3 [2]+1, t4 [3]+1, t5 [4]+1, t6 [5]+1, t7 [6]+1"
    ),
}
each_game = pytest.mark.parametrize("id", OPENINGS)


@each_game
def test_conforms(id):
    check_game(id)


@each_game
def test_opening(id):
    assert outline(load_game(id).deal(1)) == OPENINGS[id]


@each_game
def test_the_example_wins(id):
    assert replay(Path(__file__).with_name(f"{id}.sol")).status == "won"


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_suits(suits, letters):
    cards = load_game("spider", suits=suits).rules.pack
    assert (len(cards), {card.suit for card in cards}) == (104, set(letters))


def test_a_move_costs_one_and_a_run_pays_a_hundred():
    game = load_game("spider")
    play = Play(game, opening=arrange(game, t1="KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S", t2="AS"))
    play.move(Move("t2", "t1"))
    assert play.score == 599


def test_no_deal_while_a_pile_is_empty():
    game = load_game("spider")
    assert game.refusal(arrange(game, t1="KS"), DEAL) == (
        "You cannot deal while a pile is empty. Put a card in t2 first."
    )
