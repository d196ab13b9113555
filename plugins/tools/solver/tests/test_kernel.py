"""The kernel against `Game` and against the general search."""

import pytest

from sol_solitaire import Foundations, Rules, Stock, Tableau, Waste, load_game
from sol_solitaire import game as declare
from sol_solitaire.tools import find_game
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled
from sol_tool_solver.engine import MEGABYTE
from support import GAME_IDS

if not kernel_is_compiled():
    pytest.skip("there is no C compiler here", allow_module_level=True)

from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import SIDES
from sol_tool_solver.kernel.encoding import Tables, can_express, encoded
from sol_tool_solver.kernel.referee import Referee


def variants(id):
    yield load_game(id)
    for name, option in find_game(id).options.items():
        yield from (load_game(id, **{name: v}) for v in option.choices if v != option.default)


GAMES = [game for id in GAME_IDS for game in variants(id)] + [load_game("klondike", redeals=1)]
COVERED = [game for game in GAMES if can_express(analysis_of(game, game.deal(1)))]


def test_what_the_kernel_leaves_to_the_general_search():
    assert {game.id for game in GAMES} - {game.id for game in COVERED} == {
        *("accordion", "aces-up", "amazons", "baroness", "bisley", "capricieuse"),
        *("clock", "gaps", "la-belle-lucie", "queen-of-italy"),
    }


def test_cards_that_turn_up_in_an_unusual_way_go_to_the_general_search():
    hidden = Tableau(4, cards=2, face_down=1, turns_up=False)
    mine = declare("mine")(lambda: Rules(Stock(), Waste(), Foundations(), hidden))()
    for each in (mine, load_game("pyramid", stock="open")):
        assert engine_for(each, each.deal(1), MEGABYTE).name == "general"


@pytest.mark.parametrize("game", COVERED, ids=repr)
def test_moves_and_positions_equal_the_games(game, wander):
    for seed in (1, 2):
        tables = Tables(analysis_of(game, game.deal(seed)))
        board = Board(tables.pile_count, list(range(SIDES)))
        referee = Referee(tables, board)
        for position in wander(game, seed, 100):
            board.load(encoded(position))
            moves = referee.legal_moves()
            assert list(map(tables.decoded, moves)) == game.moves(position)
            for move in moves[:2] + moves[2:][-2:]:
                board.load(encoded(position))
                referee.play(move)
                assert board.encoded() == encoded(game.play(position, tables.decoded(move)))


@pytest.mark.parametrize("game", COVERED, ids=repr)
def test_verdicts_equal_the_general_searchs(game, wander):
    for position in [list(wander(game, seed, 250))[-1] for seed in (1, 2)]:
        kernel, general = (
            engine_for(game, position, 64 * MEGABYTE, general=g) for g in (False, True)
        )
        kernel.start(position)
        general.start(position)
        verdicts = {kernel.run(20_000), general.run(400)}
        assert verdicts != {"won", "exhausted"}
        if kernel.run(0) == "won":
            for move in kernel.best_line():
                position = game.play(position, move)
            assert game.is_won(position)


@pytest.mark.parametrize(
    ("redeals", "engine"), [(254, "kernel"), (255, "general"), (256, "general")]
)
def test_more_redeals_than_the_kernel_can_count_go_to_the_general_search(redeals, engine):
    game = load_game("klondike", redeals=redeals)
    assert engine_for(game, game.deal(1), MEGABYTE).name == engine
