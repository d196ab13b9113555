"""Jokers, in a stranger's game and in all that shows or stores a card."""

import json
import pickle

import pytest

import sol_solitaire as sol
from sol_solitaire import JOKER, Card, Move, PositionError
from sol_solitaire.testing import ConformanceError, arrange, check_game
from sol_solitaire.tools import move_file, solve
from sol_tool_solver.dispatch import kernel_is_compiled

DOWN = sol.Build.down(sol.SAME_SUIT)


def with_a_joker(build):
    pack = sol.pack(ranks=list(sol.Rank)[:3], jokers=1)
    piles = sol.Cells(1), sol.Foundations(capacity=3), sol.Tableau(4, build, cards=[4, 3, 3, 3])
    return sol.game("motley")(lambda: sol.Rules(*piles, pack=pack, goal=sol.Goal.CLEAR))()


def test_a_joker_is_one_more_card_and_no_rank_or_suit():
    assert sol.pack(2, jokers=3)[-4:] == (Card.parse("KS"), JOKER, JOKER, JOKER)
    assert (len(sol.Rank), len(sol.Suit), JOKER.rank, JOKER.red) == (13, 4, 0, False)
    assert [Card.parse(text) for text in ("JK", "joker", "[jk]")] == [JOKER, JOKER, JOKER.down]
    assert pickle.loads(pickle.dumps(JOKER.down)) is JOKER.down


@pytest.mark.parametrize(("build", "is_wild"), [(DOWN, False), (DOWN.wild(), True)])
def test_it_goes_in_a_cell_or_a_space_and_is_built_with_only_if_wild(build, is_wild):
    game = with_a_joker(build)
    moves = game.moves(arrange(game, rest="t4", t1="JK", t2="AS"))
    assert {Move("t1", "c1"), Move("t1", "t3")} <= set(moves)
    assert (Move("t1", "t2") in moves, Move("t2", "t1") in moves) == (is_wild, is_wild)
    assert Move("t1", "f1") not in moves


@pytest.mark.parametrize("build", [DOWN, DOWN.wild()])
def test_a_strangers_game_conforms_and_is_solved_in_the_kernel(build):
    check_game(game := with_a_joker(build))
    solution = solve(game, game.deal(1), states=20_000)
    assert solution.verdict == "winnable"
    assert (solution.engine == "kernel") == kernel_is_compiled()


def test_the_usual_goal_cannot_be_reached_and_the_kit_says_why():
    piles = sol.Stock(), sol.Waste(), sol.Foundations(4)
    with pytest.raises(ConformanceError, match="no foundation takes a joker"):
        check_game(sol.game("motley")(lambda: sol.Rules(*piles, pack=sol.pack(jokers=2))))


def test_a_game_without_one_refuses_it():
    with pytest.raises(PositionError, match="JK"):
        arrange(sol.load_game("klondike"), t1="JK")


@pytest.fixture
def start(tmp_path):
    game = sol.load_game("thieves")
    opening = arrange(game, t1="2C JK", t2="9H", w="7H")
    (path := tmp_path / "start.sol").write_text(move_file(game, opening, [], None))
    return "play", "thieves", "--position", path


def test_it_is_typed_by_name_and_written_in_json(start, sol):
    last = json.loads(sol(*start, "--json", input="jk").stdout.splitlines()[-1])
    assert last["piles"]["w"][-1] == "JK"


def test_it_is_spoken_and_saved(start, terminal, sol):
    player = terminal(*start, "--screen-reader").type("jk", "save wild")
    assert "joker" in player.words.lower()
    assert "JK" not in player.text
    assert "after 1 move" in sol("resume", "wild", input="expect w JK").stdout


def test_it_is_drawn_and_played_at_the_table(start, table):
    player = table(*start)
    assert "JK" in player.text
    player.type("jk").at_move(1)
