import json
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_tool_solver.survey.summary import Summary, wilson
from sol_tool_solver.survey.task import Task

SURVEY = ("survey", "clock", "--time", 60, "--json")


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines() if line.endswith("}")]


def test_the_interval_counts_the_undecided_both_ways():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    task = Task(load_game("golf"), "solver", 1, 1)
    summary = Summary(task, range(100), Counter(won=50, lost=40, undecided=10))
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


def test_another_file_is_not_written_to(sol):
    Path("notes.txt").write_text("precious\n")
    assert "not a survey's result" in sol(*SURVEY, "--out", "notes.txt", status=2).stderr
    assert Path("notes.txt").read_text() == "precious\n"


def test_a_cluster_gives_the_same_results(sol):
    dask = [sys.executable, "-m", "dask"]
    shared = ["--scheduler-file", "scheduler.json", "--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0"]
    commands = [[*dask, "scheduler", "--port", "0", *shared]]
    commands += [[*dask, "worker", "--nthreads", "1", "--no-nanny", *shared]] * 2
    with ExitStack() as stack:
        for command in commands:
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
        file, deadline = Path("scheduler.json"), time.monotonic() + 120
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        on_the_cluster = sol(*SURVEY, "--deals", 30, "--scheduler", address).stdout
    assert on_the_cluster == sol(*SURVEY, "--deals", 30).stdout
