import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support import SOL
from support.cluster import dask_cluster
from support.processes import is_alive, wait_until
from support.wheels import game_source

BOT = """\
import json, os, random, sys, time
from tactics import best

def choose(state):
    print("thinking", file=sys.stderr if __name__ == "__main__" else sys.stdout)
    return best(state["moves"])

def faulty(state):
    if state["move_count"] == 2:
        match state["seed"]:
            case 2: return "w t9"
            case 3: return 1 / 0
            case 4: os._exit(7)
            case 5: hang(state)
            case 6: return "solve"
    return choose(state)

def hang(state):
    open(f"{os.getpid()}.hangs", "w").close()
    while True: time.sleep(1)

def whimsical(state):
    return random.choice(state["moves"])

def note(state):
    with open("states", "a") as file: print(json.dumps(state), file=file)
    return "deal" if state["move_count"] < 3 else None

if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps({"move": globals()[sys.argv[1]](json.loads(line))}))
"""
PROGRAM = f"'{sys.executable}' -B mybot.py"


@pytest.fixture(autouse=True)
def bot():
    Path("mybot.py").write_text(BOT)
    Path("tactics.py").write_text("def best(moves): return moves[0]")


def rows(done):
    lines = (json.loads(line) for line in done.stdout.splitlines())
    kept = ("result", "move_count", "cards_home", "fault")
    return {line["seed"]: [line[key] for key in kept] for line in lines}


def test_a_function_is_given_the_states_of_the_json_protocol(sol):
    sol("survey", "canfield", "--deals", 1, "--player", "mybot:note")
    said = sol("play", "canfield", "--seed", 1, "--json", input="deal\n" * 3).stdout
    assert Path("states").read_text() == said


@pytest.mark.parametrize("flags", [("--player", "mybot:{}"), ("--player-command", PROGRAM + " {}")])
def test_a_fault_is_told_with_its_seed_and_loses_no_other_deal(flags, sol):
    def surveyed(name):
        words = "survey", "golf", "--deals", "8", "--out", "-", flags[0], flags[1].format(name)
        return subprocess.run([*SOL, *words, "--move-time", "3"], capture_output=True, text=True)

    sound, done = rows(surveyed("choose")), surveyed("faulty")
    found = rows(done)
    assert done.returncode == 1
    assert [found[seed] for seed in (1, 7, 8)] == [sound[seed] for seed in (1, 7, 8)]
    raised = "ZeroDivisionError: division by zero, at mybot.py:12"
    causes = ["No t9 here", raised if flags[0] == "--player" else "status 1", "status 7"]
    for seed, cause in enumerate([*causes, "no answer in 3 s", "is not a move"], 2):
        result, moves, _, fault = found[seed]
        assert (result, moves, cause in fault) == ("lost", 2, True)
        assert f"--seed {seed}: {fault}" in done.stderr
    assert not is_alive(int(next(Path().glob("*.hangs")).stem))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--player", "nobot:choose"), "No module named 'nobot'"),
        (("--player", "mybot:chose"), "has no attribute 'chose'"),
        (("--player", "mybot:os"), "not a function"),
        (("--player-command", "no-such-program"), "names no program"),
        (("--player-command", "'open"), "cannot be read"),
    ],
)
def test_a_player_that_cannot_start_is_refused_at_once(flags, said, sol):
    assert said in sol("survey", "golf", *flags, status=2).stderr


def test_a_bot_that_uses_random_repeats_itself_on_any_workers_and_loses_in_circles(sol):
    survey = ("survey", "klondike", "--deals", 4, "--player", "./mybot.py:whimsical", "--out", "-")
    assert rows(sol(*survey)) == (found := rows(sol(*survey, "--jobs", 1)))
    assert {result for result, *_ in found.values()} == {"lost"}


def test_results_of_a_bot_are_never_taken_from_a_file(sol):
    survey = ("survey", "golf", "--deals", 2, "--player-command", f"{PROGRAM} choose", "--json")
    before = sol(*survey, "--out", "out").stdout
    Path("tactics.py").write_text("def best(moves): return moves[-1]")
    after = sol(*survey, "--out", "out")
    assert before != after.stdout == sol(*survey).stdout
    assert "2 deals from a player of yours" in after.stderr


def test_a_program_that_ends_after_each_deal_is_started_again(sol):
    Path("once.py").write_text("input(); print('deal'); input(); print('quit')")
    flags = ("--player-command", f"'{sys.executable}' once.py", "--deals", 4, "--out", "-")
    found = rows(sol("survey", "golf", *flags, "--jobs", 1))
    assert [(moves, fault) for _, moves, _, fault in found.values()] == [(1, None)] * 4


def test_a_function_that_forgets_to_return_has_a_fault(sol):
    Path("mute.py").write_text("def choose(state): state['moves'][0]")
    assert "answered None" in sol("survey", "golf", "--player", "mute:choose", status=1).stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(
    "flags", [("--player", "mybot:hang"), ("--player-command", PROGRAM + " hang")]
)
def test_a_killed_survey_leaves_no_bot_that_hangs(flags):
    with subprocess.Popen([*SOL, "survey", "golf", "--deals", "1", *flags]) as survey:
        wait_until(lambda: any(Path().glob("*.hangs")), seconds=60)
        survey.send_signal(signal.SIGKILL)
    pid = int(next(Path().glob("*.hangs")).stem)
    wait_until(lambda: not is_alive(pid), seconds=60)


def test_a_cluster_needs_neither_the_bots_files_nor_the_games(sol):
    Path("mine.py").write_text(game_source("mine"))
    Path("here").mkdir()
    for file in ("mybot.py", "tactics.py", "mine.py"):
        shutil.move(file, "here")
    survey = ("survey", "./mine.py", "--deals", 4, "--player", "hint,mybot:choose", "--json")
    at_home = sol(*survey, cwd="here").stdout
    # The files go once the survey has read them, as if the workers were on another machine.
    vanishing = "import glob, os\n[os.remove(each) for each in glob.glob('*.py')]\n"
    Path("vanish.py").write_text(f"{vanishing}def give_up(state): return 'quit'\n")
    with dask_cluster(sys.executable) as address:
        extra = ("--player", f"{Path('vanish.py').absolute()}:give_up", "--scheduler", address)
        on_the_cluster = sol(*survey, *extra, cwd="here").stdout
    assert not list(Path("here").glob("*.py"))
    assert on_the_cluster.startswith(at_home)
