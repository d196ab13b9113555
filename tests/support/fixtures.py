"""Fixtures for every test, the tool plugins' included. pyproject.toml loads this module."""

import gc
import os
import signal
import subprocess
import tempfile

import pytest
from hypothesis import settings

from sol_solitaire.plugins.manager import plugins
from support import SOL
from support.table import Table
from support.terminal import Terminal
from support.wheels import install_into, write_wheel

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # A process reads the list of disabled plugins once. It must be no developer's, and no test's.
    with tempfile.TemporaryDirectory() as empty, pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOL_HOME", empty)
        assert not plugins().disabled
    # A shell starts background jobs with Ctrl-C ignored, and sol would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Sweeping thousands of collected tests again and again would slow every one of them.
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=10, help="how often to kill sol in mid-play")
    parser.addoption("--looks", type=int, default=2, help="how often to look at a win's table")
    parser.addoption(
        "--pin", action="store_true", help="record the names and openings of a release"
    )


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a folder to work in, and a home for sol that does not exist yet."""
    for name in ("NO_COLOR", "FORCE_COLOR", "SOL_DEBUG", "PYTHONUNBUFFERED", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    for name in ("COLORTERM", "PROMPT_TOOLKIT_COLOR_DEPTH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SOL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def sol():
    """Run the real program. It must end with `status`, and never in a traceback."""

    def run(*arguments, input="", status=0, command=SOL, **options):
        data = input.encode() if isinstance(input, str) else input
        line = [*map(str, command), *map(str, arguments)]
        done = subprocess.run(line, input=data, capture_output=True, timeout=300, **options)
        done.stdout, done.stderr = (
            each.decode(errors="replace").replace(os.linesep, "\n")
            for each in (done.stdout, done.stderr)
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def terminal():
    """Start the real program in a terminal, and wait for its prompt."""
    yield from _started(Terminal)


@pytest.fixture
def table():
    """The same, at the table."""
    yield from _started(Table)


def _started(kind):
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def start(*arguments, wait=True, **options):
        opened.append(kind(*arguments, **options))
        return opened[-1].ready() if wait else opened[-1]

    yield start
    for each in opened:
        each.kill()


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Install a one-module distribution where sol will find it."""
    site = tmp_path / "site"
    monkeypatch.setenv("PYTHONPATH", str(site))

    def install(name, source, **details):
        install_into(site, write_wheel(tmp_path, name, source, **details))
        return site

    return install
