"""sol reads plugins' metadata itself, and must find just what `importlib.metadata` finds."""

import subprocess
import sys
from importlib.metadata import distributions

import pytest

from sol_solitaire.plugins.discovery import GAMES, TOOLS, scan
from sol_solitaire.plugins.requirements import names_needed, normalised
from support.wheels import game_source, write_wheel

ODD_POINTS = """
# A comment, and then another program's group.
[console_scripts]
other = x:y

[sol.plugins]
  spaced  =  os.path : join [extra]
nested=os:path.sep
#off = os
[sol.games]
plain = os.path
"""
ODD_METADATA = """Metadata-Version: 2.1
name: Odd_One
Summary: two lines,
  Name: of which this is the second
Version: 1.0
Requires-Dist: sol-solitaire
  >=0.1
Requires-Dist: other; extra == "more"

Requires-Dist: only-in-the-description
"""


@pytest.mark.parametrize(
    ("folder", "file", "line_end"),
    [("odd-1.0.dist-info", "METADATA", "\r\n"), ("odd.EGG-INFO", "PKG-INFO", "\n")],
)
def test_it_agrees_with_the_library(folder, file, line_end, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "entry_points.txt").write_text(ODD_POINTS, newline=line_end)
    (tmp_path / folder / file).write_text(ODD_METADATA, newline=line_end)
    monkeypatch.syspath_prepend(tmp_path)
    ours = {
        package.name: (
            package.version,
            package.requirements(),
            [(*point, point.module, point.load()) for point in package.entry_points],
        )
        for package in scan()
    }
    theirs = {
        normalised(each.name): (
            each.version,
            names_needed(" ".join(line.split()) for line in each.requires or ()),
            [(p.name, p.value, p.group, p.module, p.load()) for p in points],
        )
        for each in distributions()
        if (points := [p for p in each.entry_points if p.group in (GAMES, TOOLS)])
    }
    assert ours == theirs
    assert len(ours["odd-one"][2]) == 3


def test_a_plugin_in_an_archive_is_found(sol, tmp_path, monkeypatch):
    wheel = write_wheel(tmp_path, "sol-game-zipped", game_source("zipped"), games=["zipped"])
    monkeypatch.setenv("PYTHONPATH", str(wheel))
    assert "game: zipped" in sol("deal", "zipped").stdout


def test_a_usual_start_does_not_import_the_library():
    command = [sys.executable, "-X", "importtime", "-m", "sol_solitaire", "deal", "golf"]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert "sol_solitaire.plugins.discovery" in imported
    assert "importlib.metadata" not in imported
