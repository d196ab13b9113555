"""How long sol takes to start: against typer alone, and with many games installed."""

import compileall
import os
import sys
import tempfile
import zipfile
from pathlib import Path

from figures import SOL, Figure, timed_in_turn

from support.wheels import game_source, write_wheel

EMPTY_COMMAND = "import typer\napp = typer.Typer()\napp.command()(lambda: None)\napp()"
DEAL = [SOL, "deal", "storehouse", "--seed", "1"]


def site_with(games, folder):
    site = Path(folder, f"site{games}")
    for id in (f"game{number}" for number in range(games)):
        wheel = write_wheel(folder, f"sol-game-{id}", game_source(id), games=[id])
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(site)
    compileall.compile_dir(site, quiet=1)
    return site


def measure():
    # Without SOL_HOME, as most people run it, sol must also look up the platform's folders.
    usual = {name: value for name, value in os.environ.items() if name != "SOL_HOME"}
    empty, deal = timed_in_turn([sys.executable, "-c", EMPTY_COMMAND], DEAL, env=usual)
    yield Figure("an empty typer command", empty * 1000, " ms")
    yield Figure("sol deal", deal * 1000, " ms")
    yield Figure("sol deal against an empty command", deal / empty, " times")
    with tempfile.TemporaryDirectory() as folder:
        one, many = timed_in_turn(
            *(
                ["env", f"PYTHONPATH={site_with(n, folder)}", SOL, "play", "game0"]
                for n in (1, 1000)
            )
        )
    yield Figure("starting a game among 1,000 more against 1", many / one, " times", at_most=1.5)
