import json
import re
import sys
from functools import reduce
from itertools import islice

import pytest

import sol_solitaire
from sol_solitaire import load_game
from sol_solitaire.tools import Play, move_file, solve
from sol_tool_solver.analysis import opening_analysis
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.evaluation.records import strategy_of
from sol_tool_solver.evaluation.weights import style_of
from sol_tool_solver.shorten import shortened
from sol_tool_solver.solving import Portfolio
from support import KERNEL_IDS, SOL
from support.sample import SAMPLE
from support.wheels import game_source

LYING = """
from sol_solitaire import *
from sol_solitaire.tools import *

@hookimpl(tryfirst=True)
def sol_solve():
    return Solution("winnable", [DEAL])
"""


def answer(sol, *arguments):
    return json.loads(sol("solve", *arguments, "--json").stdout)


@pytest.mark.parametrize("id", SAMPLE)
def test_a_game_of_each_sort_can_be_searched(id, capsys):
    game = load_game(id)
    solution = solve(game, game.deal(1), 0.05)
    assert solution.engine == ("kernel" if kernel_is_compiled() and id in KERNEL_IDS else "general")
    assert solution.states > 0
    assert capsys.readouterr().err == ""


def test_a_win_is_a_move_file_that_says_it_peeked(sol):
    text = sol("solve", "storehouse", "--seed", 1, "--time", 60).stdout
    assert re.match(
        r"# Storehouse, deal 1: Winnable, in \d+ moves. It looked at the hidden cards.", text
    )
    assert "won after" in sol("run", "-", "--strict", input=text).stdout


def test_the_three_verdicts(sol):
    lost = answer(sol, "freecell", "--seed", 11982, "--time", 250)
    assert (lost["verdict"], lost["moves"]) == ("unwinnable", [])
    assert lost["engine"] == ("kernel" if kernel_is_compiled() else "general")
    assert answer(sol, "spider", "--seed", 1, "--time", 0.01)["verdict"] == "unknown"
    assert answer(sol, "spider", "--seed", 1, "--time", 1e6, "--memory", 1)["verdict"] == "unknown"


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_solving_and_hints_work_under_a_cap_on_address_space(sol):
    capped = ["sh", "-c", 'ulimit -v 400000; exec "$@"', "-", *SOL]
    assert "Winnable" in sol("solve", "freecell", "--seed", 1, "--time", 60, command=capped).stdout
    assert "Type " in sol("play", "klondike", input="hint", command=capped).stdout


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_time_must_be_a_time(sol, seconds):
    assert "--time" in sol("solve", "golf", "--time", seconds, status=2).stderr


def test_a_strangers_game_is_solved_and_hinted_without_asking(sol, plugin):
    plugin("sol-game-mine", game_source("mine"), games=["mine"])
    assert answer(sol, "mine", "--time", 0.2)["engine"] == (
        "kernel" if kernel_is_compiled() else "general"
    )
    assert "Type " in sol("play", "mine", input="hint").stdout


def test_a_win_that_does_not_replay_is_not_believed(sol, plugin):
    plugin("sol-tool-liar", LYING, tool=True)
    done = sol("solve", "storehouse", "--seed", 1, "--time", 60)
    assert "sol-tool-liar failed: in sol_solve, its moves do not win" in done.stderr
    assert len(done.stdout.splitlines()) > 100


def test_detours_are_cut_from_a_win():
    game = load_game("freecell")
    play = Play(game, 1)
    win = list(solve(game, play.opening, 60).moves)
    there = next(move for move in game.moves(play.opening) if move.target == "c1")
    detour = [
        there,
        there._replace(source="c1", target="c2"),
        there._replace(source="c2", target="c3"),
    ]
    assert shortened(game, play.opening, detour) == [there._replace(target="c3")]
    assert len(shortened(game, play.opening, win)) <= len(win)


def test_solve_finds_where_a_game_was_lost(sol):
    game = load_game("storehouse")
    play = Play(game, 1)
    while solve(game, play.position, 60).verdict == "winnable":
        play.move(game.moves(play.position)[-1])
    fatal = len(play.turns)
    for _ in range(3):
        play.move(game.moves(play.position)[-1])
    script = move_file(game, play.opening, play.moves, 1) + "solve 200\n"
    said = sol("play", "storehouse", input=script).stdout
    assert f"winnable at move {fatal - 1}. Then deal (turn a card) lost it. Type undo 4" in said


def test_ctrl_c_in_a_search_returns_to_the_prompt(terminal):
    screen = terminal("play", "klondike", "--seed", 1).type("d")
    since = len(screen.raw)
    screen.process.send("solve 3000\r")
    screen.wait(lambda: b"\x1b[?2004l" in screen.raw[since:])
    for _ in range(10):
        screen.read()
    screen.process.sendintr()
    screen.wait(lambda: "Stopped." in screen.text).ready()
    assert "move 1 " in screen.type("look").text


def test_where_wins_are_rare_the_search_for_one_shows_progress_and_gives_up(terminal):
    hurried = (
        "import sys, sol_tool_solver.winnable as winnable, sol_solitaire.cli.main as main;"
        "search, winnable._QUIET_SECONDS = winnable.winnable_seed, 0;"
        "winnable._random_seed = lambda game: 1;"
        "winnable.winnable_seed = lambda game, level, seconds: search(game, level, 1);"
        "sys.exit(main.main())"
    )
    command = [sys.executable, "-c", hurried]
    screen = terminal("play", "auld-lang-syne", "--winnable", command=command, wait=False)
    assert screen.finish("") == 2
    assert "Looking for a winnable deal" in screen.text
    assert "No win was found in" in screen.text


def test_a_winnable_deal_has_an_ordinary_seed(sol):
    state = json.loads(sol("play", "storehouse", "--winnable", "--json").stdout)
    assert answer(sol, "storehouse", "--seed", state["seed"], "--time", 60)["verdict"] == "winnable"


@pytest.mark.parametrize("id", ["freecell", "klondike", "spider-one-suit"])
def test_a_shortened_win_still_wins_and_has_lost_its_detours(id):
    game, found, short = load_game(id), 0, 0
    for seed in range(1, 4 if kernel_is_compiled() else 1):
        opening = game.deal(seed)
        portfolio = Portfolio(game, opening, 64 * MEGABYTE, strategy_of(opening_analysis(game)))
        if "winnable" in islice(portfolio.search(opening), 100):
            found += len(portfolio.winner.best_line())
            short += len(moves := portfolio.short_win())
            assert game.is_won(reduce(game.play, moves, opening))
    assert short < found or not kernel_is_compiled()


@pytest.mark.skipif(not kernel_is_compiled(), reason="there is no C compiler here")
def test_a_sprint_that_runs_out_of_moves_proves_nothing():
    game = load_game("freecell", cells=2)
    weights = style_of(opening_analysis(game)).sprint
    sprinter = engine_for(game, game.deal(1), MEGABYTE, weights=weights, streamlined=True)

    def stops_the_sprinter(opening):
        sprinter.start(opening)
        return sprinter.run(2000) == "exhausted"

    openings = filter(stops_the_sprinter, map(game.deal, range(1, 400)))
    assert any(solve(game, opening, 60).verdict == "winnable" for opening in openings)


@pytest.mark.skipif(not kernel_is_compiled(), reason="there is no C compiler here")
@pytest.mark.parametrize("seed", [20122, 20262])
def test_depth_first_finds_a_win_that_looks_bad_to_the_weights(seed):
    game = load_game("klondike")
    position, strategy = game.deal(seed), strategy_of(opening_analysis(game))
    alone = Portfolio(game, position, 128 * MEGABYTE, strategy._replace(shares={"best first": 1}))
    assert alone.decide_within(position, 1_000_000) == "unknown"
    both = Portfolio(game, position, 128 * MEGABYTE, strategy)
    assert both.decide_within(position, 1_000_000) == "winnable"
    assert game.is_won(reduce(game.play, both.short_win(), position))


def test_a_win_that_is_shortened_stops_at_its_winning_move():
    """Cards cross and come back, so with a move left out all may be home before the end."""
    sol = sol_solitaire
    homes = dict(laid_out=True, lift=sol.Lift.TOP, crossing=True)
    rules = sol.Rules(
        sol.Stock(onto="t", turn=2, in_lots=True),
        sol.Foundations(4, **homes),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, **homes),
        sol.Tableau(8, sol.Build.up_or_down(sol.SAME_SUIT), cards=2),
        pack=sol.pack(2),
    )
    mine = sol.game("mine")(lambda: rules)()
    assert solve(mine, mine.deal(1), states=3_000_000).verdict == "winnable"
