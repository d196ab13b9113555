"""The learned evaluator, the beam that plans with it, and the self-play that teaches it."""

import random
from functools import reduce

import pytest

from sol_solitaire import load_game
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.evaluation.strategy import Planning, Strategy
from sol_tool_solver.hints.determinization import determinization
from sol_tool_solver.kernel.evaluators.features import FEATURES
from support.sample import KERNEL_SAMPLE

if not kernel_is_compiled():
    pytest.skip("there is no C compiler here", allow_module_level=True)

from sol_tool_solver.training.lessons import Lesson
from sol_tool_solver.training.playouts import follow_plans

NOISE = tuple(random.Random(1).choices(range(-20, 21), k=FEATURES))


def engine_with_noise(game, position, **choices):
    return engine_for(game, position, 16 * MEGABYTE, table=NOISE, **choices)


@pytest.mark.parametrize("id", KERNEL_SAMPLE)
def test_a_cost_that_is_kept_up_move_by_move_equals_one_worked_out_afresh(id, win):
    game = win.game
    for start in [turn.before for turn in win.turns[:: len(win.turns) // 3 + 1]]:
        engine = engine_with_noise(game, start, prunings=Pruning(0), method="flat beam")
        engine.start(start)
        if engine.run(1) == "searching" and engine.run(30) != "won":
            best, cost = reduce(game.play, engine.best_line(), start), engine.best_cost
            engine.start(best)
            assert engine.best_cost == cost
    assert engine.states


@pytest.mark.parametrize("id", ["klondike", "spider", "busy-aces", "tripeaks", "la-belle-lucie"])
def test_plans_do_not_depend_on_how_the_unknown_cards_lie(id):
    game, found = load_game(id), []
    opening, unknown = game.deal(3), game.unseen(game.deal(3))
    engine = engine_with_noise(game, opening, method="beam")
    for number in range(3):
        engine.start(determinization(game, opening, unknown, number), unknown)
        engine.plan(16)
        found.append(engine.exits(5, 10_000))
    assert found[0]
    assert found[0] == found[1] == found[2]


def test_the_beam_wins_a_spider_that_the_best_first_search_does_not():
    game, statuses = load_game("spider"), []
    for method in ("beam", "best first"):
        engine = engine_for(game, game.deal(1), 64 * MEGABYTE, method=method)
        engine.start(game.deal(1))
        statuses.append(engine.run(300_000))
    assert statuses == ["won", "searching"]


@pytest.mark.slow
def test_a_short_lesson_makes_a_better_player():
    game, planning = load_game("napoleons-tomb"), Planning("beam", "table", size=4)

    def wins(table):
        strategy = Strategy({"best first": 1}, planning, table)
        return sum(each.won for each in follow_plans(game, strategy, range(150)))

    assert wins(Lesson(game, 12_000_000)()) > 2 * wins((0,) * FEATURES) + 5
