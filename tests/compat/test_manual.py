"""What the last release's manual shows still works, or the changelog gives the step to take.

`manual` has its examples, and `pins` the names that it shows. At a release, `--pin` renews both.
"""

import doctest
import json
from pathlib import Path

import pytest

from sol_solitaire.tools import find_game
from support import ROOT
from support.manual import PAGES, blocks, follow
from support.surface import SURFACES, write_pins

PINS, MANUAL = Path(__file__).with_name("pins"), Path(__file__).with_name("manual")
RUNNABLE = "console|sol|python|pycon"
# A page whose examples are as they were is run with today's manual.
CHANGED = [
    old
    for old in sorted(MANUAL.iterdir())
    if blocks(old) not in (blocks(page, RUNNABLE) for page in PAGES)
]


@pytest.mark.parametrize("surface", SURFACES)
def test_a_name_is_as_it_was_or_the_changelog_says_what_to_do(surface, request):
    now, path = dict(SURFACES[surface]()), PINS / f"{surface}.json"
    pins = json.loads(path.read_text("utf-8"))
    steps = (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")[1].partition("have to do")[2]
    broken = [name for name in pins if name not in now or set(pins[name]) - set(now[name])]
    assert [name for name in broken if f"`{name}`" not in steps] == []
    if request.config.getoption("--pin"):
        write_pins(path, now)


def test_each_name_of_a_game_still_finds_it():
    for id, facts in json.loads((PINS / "games.json").read_text("utf-8")).items():
        names = [fact.removeprefix("called ") for fact in facts if fact.startswith("called ")]
        assert {name: find_game(name).id for name in names} == dict.fromkeys(names, id)


@pytest.mark.builds
@pytest.mark.parametrize("page", CHANGED, ids=lambda page: page.name)
def test_a_page_that_has_changed_still_runs_as_it_was(page, sol, terminal, monkeypatch):
    follow(page, sol, terminal, monkeypatch)
    assert doctest.testfile(str(page), module_relative=False).failed == 0


def test_a_game_with_a_word_of_its_own(plugin, sol):
    ((_, source),) = blocks(MANUAL / "adding-a-word.md", "python")
    plugin("sol-game-convoy", source, games={"convoy": "convoy"})
    moves = "game: convoy\nseed: 1\nt5 f2"
    assert "AC must wait" in sol("run", "-", input=moves, status=1).stderr


def test_each_page_with_examples_is_kept(request):
    for page in PAGES if request.config.getoption("--pin") else ():
        if examples := [f"```{kind}\n{text}```\n" for kind, text in blocks(page, RUNNABLE)]:
            (MANUAL / page.name).write_text("\n".join(examples), "utf-8", newline="\n")
    assert {"README.md", "CONTRIBUTING.md", "api.md"} <= {page.name for page in MANUAL.iterdir()}
