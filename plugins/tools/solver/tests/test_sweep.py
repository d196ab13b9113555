import csv
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

import sol_solitaire as sol_api
from sol_solitaire import SolError, load_game
from sol_solitaire.tools import Play, solve, survey
from sol_tool_solver.survey.report import in_words
from sol_tool_solver.survey.summary import least_lead
from sol_tool_solver.survey.sweep import option_lists, planned
from sol_tool_solver.survey.task import Limits, Outcome
from support import SOL

SWEEP = ("survey", "freecell", "-o", "cells=2,4", "--player", "random,solver", "--deals", 6)
SWEEP += ("--states", 3000)
RESULTS = {"w": "won", "l": "lost", "?": "undecided"}


def summaries(id, **results):
    found = planned([load_game(id)], results, range(1, 41), Limits())
    for each, letters in zip(found, results.values(), strict=True):
        each.outcomes.update(enumerate((Outcome(RESULTS[letter]) for letter in letters), 1))
    return found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ([], [""]),
        (["cells=1,2"], ["cells=1", "cells=2"]),
        (["cells=1", "cells=2"], ["cells=1", "cells=2"]),
        (["a = 1, 2,b=x", "c=3"], ["a=1 b=x c=3", "a=2 b=x c=3"]),
        (["a=1,2", "b=x,y"], ["a=1 b=x", "a=1 b=y", "a=2 b=x", "a=2 b=y"]),
    ],
)
def test_a_list_of_values_gives_every_combination(typed, meant):
    assert list(map(" ".join, option_lists(typed))) == meant


@pytest.mark.parametrize(
    ("table", "interval"),
    [((36, 12, 2, 0), (0.0569, 0.3404)), ((20, 12, 2, 16), (0.0562, 0.3292))],
)
def test_a_paired_difference_is_as_newcombe_published(table, interval):
    kinds = (True, True), (True, False), (False, True), (False, False)
    pairs = [pair for pair, count in zip(kinds, table, strict=True) for _ in range(count)]
    found = least_lead(pairs), -least_lead(pair[::-1] for pair in pairs)
    assert found == pytest.approx(interval, abs=1e-4)


def test_undecided_deals_widen_a_difference_both_ways():
    sure, unsure = summaries("golf", hint="w" * 20 + "l" * 20, solver="w" * 20 + "?" * 20)
    lead = unsure.against(sure)
    assert (lead.rate, lead.low < 0, lead.high > 0.5) == (0, True, True)
    assert sure.against(unsure) == (0, -lead.high, -lead.low)


@pytest.mark.parametrize(
    ("id", "hint", "said"),
    [
        ("golf", "w" * 20, "Skill matters a lot: hint leads random"),
        ("golf", "w" * 2, "These deals cannot tell if hint wins more than random"),
        ("freecell", "w" * 2, "Skill matters a lot: solver leads random"),
    ],
)
def test_skill_is_judged_by_the_players_who_do_not_peek(id, hint, said):
    found = summaries(id, random="l" * 40, hint=hint.ljust(40, "l"), solver="w" * 40)
    assert said in " ".join(in_words(found))


def test_a_sweep_is_each_combination_as_it_would_be_alone_on_any_workers(sol):
    lines = sol(*SWEEP, "--json").stdout.splitlines()
    alone = [
        sol(
            "survey",
            "freecell",
            "-o",
            f"cells={n}",
            "--player",
            p,
            *SWEEP[6:],
            "--json",
            "--jobs",
            1,
        )
        for n in (2, 4)
        for p in ("random", "solver")
    ]
    assert lines == [each.stdout.strip() for each in alone]
    table = sol(*SWEEP).stdout.splitlines()
    assert max(map(len, table)) < 80
    assert table[2].split()[:4] == ["cells", "Player", "Won", "Rate"]
    assert [row.split()[2] for row in table[3:7]] == [str(json.loads(n)["won"]) for n in lines]


def test_csv_has_a_column_for_each_option_and_is_picked_up_as_a_spreadsheet_saves_it(sol):
    whole, path = sol(*SWEEP, "--json", "--out", "r.csv").stdout, Path("r.csv")
    rows = list(csv.reader(path.read_text().splitlines()))
    first = dict(zip(rows[0], min(rows[1:]), strict=True))
    assert (first["options"], first["cells"], len(rows)) == ("cells=2 piles=8 relaxed=no", "2", 25)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        kept = [[cell.replace(".", ",") for cell in row] for row in rows[:20]]
        csv.writer(file, delimiter=";").writerows([*kept, [""] * 5])
        file.write('freecell;"cells')
    again = sol(*SWEEP, "--json", "--out", "r.csv")
    assert (again.stdout, again.stderr) == (whole, "")
    assert sum(line.count(";") == len(rows[0]) - 1 for line in path.read_text().splitlines()) == 25


def test_another_csv_is_left_and_one_that_holds_json_goes_on_so(sol):
    Path("mine.csv").write_text("game,score\nchess,3\n")
    assert "not a survey's result" in sol("survey", "clock", "--out", "mine.csv", status=2).stderr
    assert Path("mine.csv").read_text() == "game,score\nchess,3\n"
    sol("survey", "clock", "--deals", 1, "--out", "old.jsonl")
    Path("old.jsonl").rename("old.csv")
    sol("survey", "clock", "--deals", 2, "--out", "old.csv")
    assert [json.loads(line)["seed"] for line in Path("old.csv").read_text().splitlines()] == [1, 2]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_gives_what_is_known_of_every_combination():
    command = [*SOL, "survey", "golf", "--player", "random,casual", "--deals", "1000000", "--json"]
    with subprocess.Popen([*command, "--out", "o"], stdout=subprocess.PIPE) as running:
        while not (Path("o").exists() and Path("o").read_text().count("\n") > 50):
            assert running.poll() is None
            time.sleep(0.05)
        running.send_signal(signal.SIGINT)
        found = list(map(json.loads, running.stdout))
    assert running.returncode == 130
    assert [0 < each["deals"] == each["won"] + each["lost"] < 10**6 for each in found] == [True] * 2


def test_states_limit_a_search_whatever_the_clock_says(sol):
    solving = ("solve", "spider", "--seed", 3, "--states", 300)
    answer = json.loads(sol(*solving, "--json").stdout)
    assert (answer["verdict"], 300 <= answer["states"] < 600) == ("unknown", True)
    assert "Could not tell in 300 positions." in sol(*solving).stdout


def test_solve_takes_the_game_from_the_position(sol):
    Path("deal.sol").write_text(sol("deal", "clock", "--seed", 1).stdout)
    assert "Clock, deal 1: Not winnable" in sol("solve", "--position", "deal.sol").stdout
    assert "Missing argument 'GAME'" in sol("solve", status=2).stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--player", "hints"], 'or your MODULE:FUNCTION, not "hints"'),
        (["--player", ","], "combinations, not 0"),
        (["-o", "cells=1,99"], "from 0 to 10 cells"),
        (["-o", "cells"], "name=value"),
        (["-o", "cells=" + ",".join(map(str, range(300)))], "256 combinations, not 300"),
        (["--move-time", 0], "--move-time is a number of seconds above 0"),
    ],
)
def test_a_wrong_sweep_is_refused_before_any_deal(flags, said, sol):
    assert said in sol("survey", "freecell", *flags, "--out", "o", status=2).stderr
    assert not Path("o").exists()


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_python_gets_rows_with_the_score_and_the_cards_home():
    (result,) = survey("klondike", deals=3, seed=7, states=20_000)
    game, row = load_game("klondike"), result["rows"][0]
    play = Play(game, 7)
    for move in solve(game, play.position, states=20_000).moves:
        play.move(move)
    assert (row["seed"], row["score"], row["cards_home"]) == (7, play.score, 52)
    with pytest.raises(SolError, match="deals is a number above 0"):
        survey("klondike", deals=0)


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_python_surveys_a_game_and_a_player_that_no_module_holds():
    @sol_api.game("loose")
    def loose(redeals: int = 0):
        return sol_api.Rules(sol_api.Stock(redeals=redeals), sol_api.Waste(), sol_api.Foundations())

    found = survey(loose, options={"redeals": [0, 20]}, players=lambda s: s["moves"][0], deals=4)
    assert [each["won"] for each in found] == [0, 4]
