"""What a program that plays through the Python API is likely to try."""

import pytest

from sol_solitaire import DEAL, Move, SolError, load_game
from sol_solitaire.testing import check_game, replay
from sol_solitaire.tools import Play, hint, solve, start_play
from support import WIN

GAME = load_game("storehouse")


def test_a_won_game_has_no_hint_and_needs_no_moves():
    won = replay(WIN)
    assert hint(won).move is None
    solution = solve(GAME, won.position, 5)
    assert (solution.verdict, solution.moves) == ("winnable", [])
    assert hint(Play(GAME, 1)).move in GAME.moves(GAME.deal(1))


def test_a_position_iterates_over_its_piles():
    position = GAME.deal(1)
    assert list(position) == [pile.name for pile in GAME.piles]
    assert ("t1" in position, "t9" in position) == (True, False)


def test_a_move_shows_as_it_is_written_in_python():
    assert repr([DEAL, Move("w", "t1")]) == "[DEAL, Move('w', 't1', 1)]"


def test_text_in_place_of_a_move_or_a_seed_is_pointed_out():
    with pytest.raises(TypeError, match="read_move"):
        Play(GAME, 1).move("deal")
    with pytest.raises(SolError, match="not '42'"):
        GAME.deal("42")


def test_any_kind_of_whole_number_is_a_seed():
    class Int64:
        """NumPy's integers are no subclass of int."""

        def __index__(self):
            return 42

    play = Play(GAME, Int64())
    assert (type(play.seed), play.opening, GAME.deal(Int64())) == (int, *[GAME.deal(42)] * 2)


def test_a_number_will_do_for_the_seed_flag_and_a_game_for_its_id():
    assert start_play("storehouse", seed=7).opening == GAME.deal(7)
    assert check_game(GAME, deals=1, moves=2) == 3
