import json
import os
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path

import psutil
import pytest

from sol_solitaire import FileError, load_game
from sol_solitaire.tools import Play, wilson
from sol_tool_solver.evaluation.records import strategy_for_shape
from sol_tool_solver.hints.determinization import determinization
from sol_tool_solver.survey.journal import Journal
from sol_tool_solver.survey.players import casually
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Limits, Outcome, Task
from sol_tool_solver.workers.processes import worker_count
from support import SOL
from support.cluster import dask_cluster
from support.processes import is_alive, wait_until
from support.wheels import game_source

SURVEY = ("survey", "clock", "--time", 60, "--json")
LABELS = {"game": "golf", "options": {"kings": "stop"}, "player": "solver"}
RESULT = LABELS | {"seed": 1, "result": "won"}
LINE = json.dumps(RESULT)


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines() if line.endswith("}")]


def kept_in(path, labels=LABELS, defaults=()):
    return Journal(path, labels).outcomes(labels, dict(defaults), lambda line: None)[0]


def test_the_interval_counts_the_undecided_both_ways():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    task = Task(load_game("golf"), "solver", Limits(), strategy_for_shape("one pile"))
    results = ["won"] * 50 + ["lost"] * 40 + ["undecided"] * 10
    summary = Summary(task, range(100), dict(enumerate(map(Outcome, results))))
    assert summary.interval == (wilson(50, 100)[0], wilson(60, 100)[1])


def test_a_survey_picks_up_where_it_was_cut_off(sol):
    whole = sol(*SURVEY, "--deals", 30, "--out", "whole.jsonl").stdout
    assert 0 < json.loads(whole)["won"] < 10
    text = Path("whole.jsonl").read_text()
    Path("cut.jsonl").write_text(text[: len(text) // 2 - 7])
    kept = lines("cut.jsonl")
    assert sol(*SURVEY, "--deals", 30, "--out", "cut.jsonl").stdout == whole
    assert lines("cut.jsonl")[: len(kept)] == kept
    assert sorted(line["seed"] for line in lines("cut.jsonl")) == list(range(1, 31))
    by_hints = json.loads(
        sol(*SURVEY, "--deals", 30, "--player", "hint", "--out", "cut.jsonl").stdout
    )
    assert by_hints["won"] == json.loads(whole)["won"]
    assert len(lines("cut.jsonl")) == 60


def test_results_from_other_rules_are_not_reused(sol, plugin):
    def survey(*flags):
        return sol("survey", "mine", "--deals", 5, "--out", "out.jsonl", "--json", *flags)

    easy = (
        game_source("mine")
        .replace("Build.down(ANY_SUIT), cards=1", "cards=0")
        .replace("Stock()", "Stock(redeals=None)")
    )
    site = plugin("sol-game-mine", easy, games=["mine"])
    assert json.loads(survey().stdout)["won"] == 5
    assert (survey().stderr, len(lines("out.jsonl"))) == ("", 5)
    (site / "sol_game_mine.py").write_text(easy.replace("redeals=None", "redeals=0"))
    done = survey("--time", 0.2)
    assert json.loads(done.stdout)["won"] == 0
    assert "has 5 deals from other rules" in done.stderr


def test_results_are_not_reused_after_a_change_to_what_the_game_imports(sol, plugin):
    site = plugin("sol-game-mine", f"import my_rules\n{game_source('mine')}", games=["mine"])
    for cards, replayed in ((8, False), (8, False), (52, True)):
        (site / "my_rules.py").write_text(f"CARDS = {cards}")
        done = sol("survey", "mine", "--deals", 1, "--time", 0.1, "--out", "out.jsonl")
        assert (done.returncode, "from other rules" in done.stderr) == (0, replayed)


def test_results_of_other_hints_are_not_reused(sol, plugin):
    survey = (*SURVEY, "--deals", 5, "--player", "hint", "--out", "out.jsonl")
    assert json.loads(sol(*survey).stdout)["won"]
    giving_up = """
        from sol_solitaire import hookimpl
        from sol_solitaire.tools import Hint
        @hookimpl
        def sol_hint():
            return Hint(None, "I give up.")
    """
    plugin("sol-tool-quitter", giving_up, tool=True)
    assert not json.loads(sol(*survey).stdout)["won"]


def test_an_undecided_deal_is_tried_again_only_with_more_time(sol):
    def undecided(seconds):
        survey = ("survey", "spider", "--deals", 1, "--seed", 3, "--out", "out.jsonl", "--json")
        return json.loads(sol(*survey, "--time", seconds).stdout)["undecided"]

    assert [undecided(seconds) for seconds in (0.001, 0.001, 120, 0.001)] == [1, 1, 0, 0]
    assert len(lines("out.jsonl")) == 2


def test_a_dash_prints_the_results(sol):
    done = sol("survey", "clock", "--deals", 3, "--out", "-")
    assert sorted(json.loads(line)["seed"] for line in done.stdout.splitlines()) == [1, 2, 3]
    assert "1 won, 2 lost" in done.stderr
    assert not Path("-").exists()


def test_another_file_is_not_written_to(sol):
    Path("notes.txt").write_text("precious\n")
    assert "not a survey's result" in sol(*SURVEY, "--out", "notes.txt", status=2).stderr
    assert Path("notes.txt").read_text() == "precious\n"


@pytest.mark.parametrize(
    "text",
    [
        *("{", "{\n", '{"', '{"game": ', '{"game": "', "{\n{\n", '{\n  "game": "golf"\n}', "null"),
        *('{"game": "chess", "score": 3}\n', '{"game": "chess", "sco', '{"game": 5', "\xff\0"),
        *('{"seed": 1, "result": "won"}', json.dumps(LABELS), LINE + '\n{"game": "chess"}\n'),
    ],
)
def test_a_file_that_only_starts_like_a_surveys_is_not_written_to(text):
    Path("other").write_bytes(text.encode("latin-1"))
    with pytest.raises(FileError, match="not a survey's result"):
        Journal(Path("other"), LABELS)
    assert Path("other").read_bytes() == text.encode("latin-1")


def test_a_line_may_be_cut_anywhere_once_the_file_can_be_told_for_a_surveys():
    whole, path = f"{LINE}\n{LINE}\n", Path("cut.jsonl")
    for length in range(len('{"game": "g'), len(whole)):
        path.write_text(whole[:length])
        Journal(path, LABELS).add(RESULT | {"seed": 2})
        assert set(kept_in(path)) == ({1, 2} if length >= len(LINE) else {2})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_results_that_an_editor_saved_again_are_added_to_in_their_encoding(encoding):
    path = Path("saved.jsonl")
    path.write_bytes(f"\ufeff{LINE}\r\n".encode(encoding))
    Journal(path, LABELS).add(RESULT | {"seed": 2})
    assert [json.loads(line)["seed"] for line in path.read_text(encoding)[1:].splitlines()] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("platform", "jobs", "deals", "count"),
    [("linux", 30, 1, 1), ("linux", None, 1, 1), ("linux", 99, 500, 99), ("win32", 99, 500, 61)],
)
def test_no_more_workers_than_deals_or_than_windows_allows(
    platform, jobs, deals, count, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert worker_count(jobs, deals) == count


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(
    ("how", "method"),
    [("SIGTERM", "fork"), ("SIGKILL", "fork"), ("SIGKILL", "spawn"), ("SIGKILL", "forkserver")],
)
def test_a_killed_survey_leaves_no_workers(how, method, plugin):
    endless = """
        import os, pathlib
        from sol_solitaire import hookimpl
        @hookimpl
        def sol_solve():
            pathlib.Path(f"{os.getpid()}.busy").touch()
            while True: pass
    """
    site = plugin("sol-tool-endless", endless, tool=True)
    choice = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    (site / "sitecustomize.py").write_text(choice)
    command = [*SOL, "survey", "clock", "--deals", "2", "--jobs", "30"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as survey:
        started = []
        try:
            wait_until(lambda: len(list(Path().glob("*.busy"))) == 2)
            started = psutil.Process(survey.pid).children(recursive=True)
            assert len(started) == {"fork": 2, "spawn": 3, "forkserver": 4}[method]
            survey.send_signal(getattr(signal, how))
            wait_until(lambda: not any(is_alive(each.pid) for each in started))
        finally:
            for process in [survey, *(each for each in started if is_alive(each.pid))]:
                process.kill()


def test_more_memory_than_the_kernel_can_use_is_remarked_on(sol):
    assert sol(*SURVEY, "--deals", 1, "--memory", 2340).stderr == ""
    for command in ((*SURVEY, "--deals", 1), ("solve", "clock", "--json")):
        done = sol(*command, "--memory", 2341)
        assert "at most 2340 MB" in done.stderr
        assert json.loads(done.stdout)["game"] == "clock"


def test_results_from_before_a_game_had_an_option_still_count(tmp_path):
    path, defaults = tmp_path / "old.jsonl", {"cells": "4"}
    Journal(path, LABELS).add(RESULT | {"options": {}})
    assert kept_in(path, LABELS | {"options": defaults}, defaults)
    assert not kept_in(path, LABELS | {"options": {"cells": "3"}}, defaults)


def test_a_cluster_gives_the_same_results_and_names_what_its_workers_lack(sol, plugin):
    with dask_cluster(sys.executable) as address:
        on_the_cluster = sol(*SURVEY, "--deals", 30, "--scheduler", address).stdout
        plugin("sol-game-mine", game_source("mine"), games=["mine"])
        (line,) = sol("survey", "mine", "--scheduler", address, status=2).stderr.splitlines()
    assert line.startswith('A worker failed: There is no game "mine".')
    assert on_the_cluster == sol(*SURVEY, "--deals", 30).stdout


@pytest.mark.parametrize("id", ["klondike", "spiderette", "tripeaks"])
def test_a_casual_player_never_peeks(id):
    game = load_game(id)

    def played(opening):
        play = Play(game, None, opening)
        for move in islice(casually(play), 12):
            play.move(move)
        return play

    first = played(game.deal(1))
    unseen = set.intersection(*(set(game.unseen(turn.after)) for turn in first.turns))
    other = determinization(game, first.opening, sorted(unseen), 0)
    assert other != first.opening
    assert played(other).moves == first.moves


@pytest.mark.parametrize(("id", "wins"), [("fortunes-favor", range(8, 11)), ("accordion", [0])])
def test_a_casual_player_wins_an_easy_game_and_not_a_deep_one(id, wins, sol):
    found = json.loads(sol("survey", id, "--player", "casual", "--deals", 10, "--json").stdout)
    assert found["won"] in wins
    assert found["undecided"] == 0


@pytest.mark.slow
def test_a_casual_player_fills_the_spaces_that_a_deal_waits_for():
    for seed in range(1, 5):
        play = Play(load_game("spider-one-suit"), seed)
        for move in casually(play):
            play.move(move)
        assert not play.position["s"] or len(play.position.cards_in("t")) < 10
