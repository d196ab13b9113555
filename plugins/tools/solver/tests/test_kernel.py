"""The kernel against `Game` and against the general search, in every game."""

import subprocess
import sys
from functools import reduce
from itertools import islice

import pytest

from sol_solitaire import Action, load_game
from sol_solitaire.tools import overrides, solve
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.autoplay import safe_moves
from sol_tool_solver.dispatch import encoding_of, engine_for, kernel_is_compiled, obstacle
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.evaluation.heuristic import Heuristic
from sol_tool_solver.evaluation.weights import Weights
from support import KERNEL_IDS, variants
from support.sample import KERNEL_SAMPLE

if not kernel_is_compiled():
    pytest.skip("there is no C compiler here", allow_module_level=True)

from sol_tool_solver.kernel.codes import SIDES, STAGES
from sol_tool_solver.kernel.encoding import encoded
from sol_tool_solver.kernel.evaluators.tables import GameTables, WeightTables
from sol_tool_solver.kernel.joined import BestFirst, Board, Referee, Successors
from sol_tool_solver.kernel.joined import Heuristic as KernelHeuristic
from sol_tool_solver.kernel.successors.prunings import Prunings

GAMES = [game for id in KERNEL_IDS for game in variants(id)] + [load_game("klondike", redeals=1)]
ENDING = 12


def verdict(game, position, states, general=False):
    engine = engine_for(game, position, 16 * MEGABYTE, general=general)
    engine.start(position)
    status = engine.run(states)
    if status == "won":
        for move in engine.best_line():
            position = game.play(position, move)
        assert game.is_won(position)
    return status


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_it_runs_in_the_kernel_and_overrides_nothing(game):
    assert not any(map(overrides, (game.rules, *game.rules.kinds)))
    assert obstacle(game, game.deal(1)) is None
    assert engine_for(game, game.deal(1), MEGABYTE).name == "kernel"


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_random_play_is_the_same_in_the_kernel(game, wander, hold_kernel_to):
    positions = list(wander(game, 1, 150))
    hold_kernel_to(game, positions[:-ENDING], lambda position, moves: moves[:1] + moves[-1:])
    hold_kernel_to(game, positions[-ENDING:])


@pytest.mark.parametrize("game", [each for each in GAMES if each.rules.redeals != 0], ids=repr)
def test_redeals_are_the_same_in_the_kernel(game, hold_kernel_to):
    """It deals whenever it can, with a move now and then, through the first two redeals."""
    positions, redeals = [game.deal(2)], 0
    while redeals < min(2, game.rules.redeals or 2):
        moves = game.moves(positions[-1])
        turn = game.turn(positions[-1], moves[0 if len(positions) % 5 == 1 else -1])
        redeals += any(step.action is Action.REDEAL for step in turn.steps)
        positions.append(turn.after)
    hold_kernel_to(game, positions, lambda position, moves: moves[-1:])


@pytest.mark.parametrize("id", KERNEL_IDS)
def test_the_recorded_win_replays_in_the_kernel(id, win, hold_kernel_to):
    made = {}
    for turn in win.turns:
        made.setdefault(turn.before, []).append(turn.move)
    hold_kernel_to(win.game, made, lambda position, moves: made[position])
    hold_kernel_to(win.game, [turn.after for turn in win.turns[-ENDING:]])


@pytest.mark.parametrize("id", KERNEL_SAMPLE)
def test_verdicts_near_the_end_equal_the_general_searchs(id, win, wander):
    game, compared = win.game, 0
    for back in (1, 2, 6):
        start = win.turns[-back].before
        for position in islice(wander(game, back, 4, start), 0, None, 3):
            verdicts = {verdict(game, position, 20_000), verdict(game, position, 150, general=True)}
            if "searching" not in verdicts:
                compared += 1
                assert len(verdicts) == 1, position
    assert compared


@pytest.mark.parametrize("id", KERNEL_SAMPLE)
def test_both_searches_have_one_heuristic_and_one_safe_move(id, win):
    game, encoding = win.game, encoding_of(win.game)
    weights = Weights(*range(1, len(Weights._fields) + 1))
    weights = weights._replace(
        unrelated_tops=0, stranded=0, series_deadlock=0
    )  # Only the kernel's.
    analysis = analysis_of(game, win.position)
    only_for_search = Pruning.ENDS_MEET | Pruning.DEAL_FIRST | Pruning.SINGLES
    successors = Successors(encoding, Prunings(analysis, encoding, ~only_for_search, False))
    heuristic = KernelHeuristic(GameTables(analysis), successors)
    heuristic.weigh(WeightTables(analysis, weights))
    kernel = BestFirst(successors, heuristic, MEGABYTE)
    general = Heuristic(analysis, weights)
    for position in [turn.after for turn in win.turns[:-1:4]]:
        cost, stage, safe = kernel.appraise(encoded(position))
        assert (cost, stage) == (general.cost(position), min(general.stage(position), STAGES - 1))
        assert ([encoding.decoded(safe)] if safe >= 0 else []) == safe_moves(game, position)[:1]


@pytest.mark.parametrize("id", ["beleaguered-castle", "freecell", "king-albert"])
def test_a_foreseen_move_costs_what_it_does_when_it_is_made(id):
    game = load_game(id)
    weights = Weights(*range(1, len(Weights._fields) + 1))
    weights = weights._replace(unrelated_tops=0, series_deadlock=0, buries_next=0)
    for seed in range(1, 11):
        position = game.deal(seed)
        engine = engine_for(game, position, MEGABYTE, prunings=Pruning(0), weights=weights)
        engine.start(position)
        engine.run(20 * seed)
        best = reduce(game.play, engine.best_line(), position)
        assert engine.best_cost == Heuristic(analysis_of(game, best), weights).cost(best)


def test_the_kernels_replay_refuses_a_win_with_a_move_left_out_or_changed():
    game = load_game("freecell")
    encoding, start = encoding_of(game), encoded(game.deal(1))
    referee = Referee(encoding, Board(len(game.piles), list(range(SIDES))))
    line = list(map(encoding.code_of_move, solve(game, game.deal(1), 60).moves))
    assert referee.wins_by(start, line)
    assert not referee.wins_by(start, line[:-1])
    assert not referee.wins_by(start, [line[-1], *line[:-1]])


@pytest.mark.parametrize(
    ("redeals", "engine"), [(254, "kernel"), (255, "general"), (256, "general")]
)
def test_more_redeals_than_the_kernel_can_count_go_to_the_general_search(redeals, engine):
    game = load_game("klondike", redeals=redeals)
    assert engine_for(game, game.deal(1), MEGABYTE).name == engine


@pytest.mark.skipif(sys.platform != "linux", reason="reads the size of the address space")
def test_a_short_search_maps_little_of_the_memory_that_it_may_use():
    program = """if True:
        import psutil, sol_solitaire, sol_solitaire.tools
        game, before = sol_solitaire.load_game("freecell"), psutil.Process().memory_info().vms
        assert sol_solitaire.tools.solve(game, game.deal(1), 60).verdict == "winnable"
        print(psutil.Process().memory_info().vms - before >> 20)
    """
    assert int(subprocess.check_output([sys.executable, "-c", program])) < 100
