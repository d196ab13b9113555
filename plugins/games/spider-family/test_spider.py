import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play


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
