"""`plugin/` was written from the manual alone, for the first release. It is never edited."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.wheels import install_into

PLUGIN = Path(__file__).with_name("plugin")

pytestmark = pytest.mark.builds


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    install_into(folder := tmp_path_factory.mktemp("site"), PLUGIN)
    return folder


@pytest.fixture(autouse=True)
def installed(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))


def test_its_own_tests_pass():
    for name in ("test_lighthouse.py", "lighthouse.sol"):
        shutil.copy(PLUGIN / name, name)
    subprocess.run([sys.executable, "-m", "pytest", "-q", "-W", "error"], check=True)


@pytest.mark.parametrize("game", ["lighthouse", "lighthouse-fog"])
def test_it_passes_the_check(game, sol):
    assert sol("check", game, "--deals", 2).stderr == ""


def test_it_is_healthy(sol):
    (row,) = (line for line in sol("plugins").stdout.splitlines() if "lighthouse" in line)
    assert row.endswith("ok: keeps logbook.txt")


def test_its_format_is_read_and_written(sol):
    start = ("lighthouse-fog", "--format", "signals")
    Path("board").write_text(sol("deal", *start, "--seed", 7).stdout)
    Path("moves").write_text("d/d")
    assert "after 2 moves" in sol("run", "moves", "--position", "board", "--game", *start).stdout


def test_its_observers_follow_a_play_to_its_end(terminal, sol, home):
    sol("config", "auto-play", "off")
    lines = (PLUGIN / "lighthouse.sol").read_text().splitlines()
    moves = [line for line in lines if ":" not in line and not line.startswith(("#", "expect"))]
    screen = terminal("play", "lighthouse", "--seed", 1).type(*moves)
    assert "The keeper closes the log." in screen.text
    log = [line.split(" ", 2)[2] for line in (home / "logbook.txt").read_text().splitlines()]
    assert log == ["started", *moves, "won with 38"]
