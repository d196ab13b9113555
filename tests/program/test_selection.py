"""How `make test` shares the tests out, and what `make quick` leaves out."""

import os
import re
import subprocess
import sys
from pathlib import Path

from support import ROOT

STARTERS = """
import subprocess, sys, pytest

@pytest.fixture
def terminal(): pass

def test_by_fixture(terminal): pass
@pytest.mark.slow
def test_by_its_mark(): pass
def test_by_itself(): subprocess.run([sys.executable, "-c", ""])
"""
MANY_CASES = """
import pytest

@pytest.mark.parametrize("number", range(40))
def test_case(number): pass
"""
SHARING = """
import pytest

@pytest.fixture(scope="module")
def costly():
    with open("built", "a") as log:
        log.write("once")

@pytest.mark.parametrize("number", range(8))
def test_sharing(costly, number): pass
"""


def run_pytest(files, *flags):
    for name, source in {"pytest.ini": "[pytest]\nmarkers = slow", **files}.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source)
    command = [sys.executable, "-m", "pytest", "-v", "-p", "support.selection", *flags]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    return subprocess.check_output(command, env=environment, text=True)


def test_only_quick_leaves_out_processes_and_most_of_a_tools_cases():
    files = {"test_a.py": STARTERS + MANY_CASES, "plugins/tools/test_b.py": MANY_CASES}
    assert "= 83 passed in" in run_pytest(files)
    report = run_pytest(files, "--quick")
    assert "= 48 passed, 1 skipped, 34 deselected in" in report
    assert " ".join(re.findall(r"test_b.py::test_case\[(\d+)", report)) == "0 5 10 15 20 25 30 35"


def test_quick_tries_only_some_of_the_games():
    report = run_pytest({"test_a.py": MANY_CASES.replace("40", "600")}, "--quick")
    assert "= 40 passed, 560 deselected in" in report


def test_a_module_fixture_is_built_once_and_the_games_are_spread_over_the_workers():
    files = {"test_a.py": SHARING, "tests/games/test_b.py": MANY_CASES}
    report = run_pytest(files, "--numprocesses", "2", "--dist", "loadgroup")
    assert Path("built").read_text() == "once"
    assert set(re.findall(r"\[(gw\d)\].* PASSED \S*test_b.py", report)) == {"gw0", "gw1"}
