"""An installed plugin's name beats a carried one, and stored things stay with their own game."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT
from support.wheels import UV, game_source, install_into

PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "sol-game-zither"
version = "0.2"
dependencies = ["sol-solitaire>=0.1"]

[project.entry-points."sol.games"]
zither = "sol_game_zither:declared"

[project.entry-points."sol.plugins"]
strummer = "sol_tool_strummer"

[tool.hatch.build.targets.wheel]
only-include = ["sol_game_zither.py", "sol_tool_strummer.py"]
"""
# sol's game has six tableau piles, and a stranger's has four.
OURS, THEIRS = 6, 4


def game(id="zither", piles=THEIRS, aliases=()):
    source = game_source(id, aliases=aliases).replace("Tableau(4", f"Tableau({piles}")
    return source.replace("declared()", "declared(draw: int = 1)")


def tool(whose, *names):
    return f"""
from sol_solitaire import hookimpl

@hookimpl
def sol_commands():
    return dict.fromkeys({names}, lambda: print("{whose} command"))

@hookimpl
def sol_prompt_commands():
    return dict.fromkeys({names}, lambda play, words: "{whose} word")
"""


def write_project(checkout):
    folder = checkout / "plugins/games/zither"
    folder.mkdir(parents=True)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "sol_game_zither.py").write_text(game(piles=OURS, aliases=["Cittern"]))
    (folder / "sol_tool_strummer.py").write_text(tool("our", "strum"))
    return folder


def built(project):
    subprocess.run([UV, "build", "--quiet", "--wheel", "-o", project / "dist", project], check=True)
    return next(project.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def carried(tmp_path_factory):
    write_project(checkout := tmp_path_factory.mktemp("checkout"))
    shutil.copytree(ROOT / "core", checkout / "core")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout)
    install_into(checkout / "site", built(checkout))
    return checkout / "site"


@pytest.fixture
def upgrade(carried, plugin, monkeypatch):
    """Make sol one that carries the game and the command."""
    return lambda: monkeypatch.setenv(
        "PYTHONPATH", f"{os.environ['PYTHONPATH']}{os.pathsep}{carried}"
    )


def piles(done):
    assert done.stderr == ""
    state = json.loads(done.stdout.splitlines()[0])
    return sum(name.startswith("t") for name in state["piles"])


def played(sol, name, *flags):
    return piles(sol("play", name, "--json", *flags))


def notes(sol):
    reports = json.loads(sol("plugins", "--json").stdout)
    assert {each["health"] for each in reports} == {"ok"}
    return " ".join(f"{each['name']}: {note}" for each in reports for note in each["notes"])


def listed(sol):
    done = sol("list", "--json")
    assert done.stderr == ""
    return [each["distribution"] for each in json.loads(done.stdout) if each["id"] == "zither"]


def checked(sol):
    return sol("check", "zither", "--time", 0, "--deals", 1, "--moves", 1).stdout.splitlines()[0]


def test_an_installed_game_replaces_a_carried_one_until_it_is_disabled(upgrade, plugin, sol):
    plugin("zealous", game(), games=["zither"])
    upgrade()
    assert played(sol, "zither") == played(sol, "ZITHER") == THEIRS
    assert (listed(sol), checked(sol)) == (["zealous"], "ok packaging: zealous")
    said = notes(sol)
    assert "sol-game-zither: Its game zither is replaced by zealous." in said
    assert "zealous: It takes the place of sol's game zither." in said
    sol("plugins", "disable", "zealous")
    assert played(sol, "zither") == OURS
    assert (listed(sol), checked(sol)) == (["sol-game-zither"], "ok packaging: sol-game-zither")


def test_an_installed_command_replaces_a_carried_one(upgrade, plugin, sol):
    plugin("zealous", tool("their", "strum"), tool=True)
    upgrade()

    def answers():
        runs = sol("strum"), sol("play", "storehouse", input="strum")
        assert [done.stderr for done in runs] == ["", ""]
        return "".join(done.stdout for done in runs)

    assert (answers().count("their command"), answers().count("their word")) == (1, 1)
    said = notes(sol)
    assert "Its command strum is replaced by zealous." in said
    assert "Its word strum is replaced by zealous." in said
    sol("plugins", "disable", "zealous")
    assert {"our command", "our word"} <= set(answers().splitlines())


def test_two_installed_plugins_refuse_each_other(upgrade, plugin, sol):
    for name in ("eager", "zealous"):
        plugin(name, game() + tool(name, "strum"), games=["zither"], tool=True)
    upgrade()
    assert "eager and zealous both claim" in sol("deal", "zither", status=2).stderr
    assert "eager and zealous both claim" in sol("list").stderr
    assert "its command strum is left out" in sol("strum").stderr


@pytest.mark.parametrize("name", ["aliases=['Zither', 'Cittern']", "title='Zither'"])
def test_a_title_or_alias_takes_no_id_and_causes_no_complaint(name, upgrade, plugin, sol):
    plugin("zealous", game("other").replace("aliases=()", name), games=["other"])
    upgrade()
    assert (played(sol, "other"), played(sol, "zither")) == (THEIRS, OURS)
    assert played(sol, "cittern") == (THEIRS if "Cittern" in name else OURS)
    assert (listed(sol), "zealous" in notes(sol)) == (["sol-game-zither"], False)


def test_starting_a_game_imports_no_other(upgrade, plugin, sol):
    plugin("sol_game_broken", "open('asked', 'w').close(); 1 / 0", games=["broken"])
    upgrade()
    assert (played(sol, "zither"), Path("asked").exists()) == (OURS, False)


def store_things(sol):
    sol("play", "zither", "--seed", 1, input="d; save kept; seed lucky")
    sol("config", "zither.draw", 3)


def test_what_was_made_with_the_plugin_opens_with_it_alone(upgrade, plugin, sol, home):
    plugin("zealous", game(), games=["zither"])
    store_things(sol)
    (save,) = home.glob("saves/named/*.toml")
    assert 'maker = "zealous"' in save.read_text()
    upgrade()
    assert piles(sol("run", save, "--json")) == played(sol, "zither", "--seed", "lucky") == THEIRS
    assert sol("config", "zither.draw").stdout == "zither.draw = 3\n"
    sol("plugins", "disable", "zealous")
    for words in (("resume", "kept"), ("deal", "zither", "--seed", "lucky")):
        assert "made with zealous's zither" in sol(*words, status=2).stderr
    assert sol("config", "zither.draw").stdout == "zither.draw = 1\n"


def test_what_was_made_with_our_game_still_opens_with_it(upgrade, plugin, sol, home):
    upgrade()
    store_things(sol)
    (save,) = home.glob("saves/named/*.toml")
    plugin("zealous", game(), games=["zither"])
    assert piles(sol("run", save, "--json")) == played(sol, "zither", "--seed", "lucky") == OURS
    assert played(sol, "zither", "--position", save) == OURS
    assert sol("config", "zither.draw").stdout == "zither.draw = 1\n"
    sol("seeds", "add", "theirs", "zither", 1)
    mixed = sol("play", "zither", "--seed", "theirs", "--position", save, status=2)
    assert "maker is sol in" in mixed.stderr
    sol("plugins", "disable", "zealous")
    assert sol("config", "zither.draw").stdout == "zither.draw = 3\n"
    sol("plugins", "enable", "zealous")
    sol("plugins", "disable", "sol-game-zither")
    assert "made with sol's own zither" in sol("resume", "kept", status=2).stderr


def test_each_game_picks_up_only_its_own_unfinished_deal(upgrade, plugin, sol, terminal):
    upgrade()
    terminal("play", "zither", "--seed", 11).type("d").finish()
    plugin("zealous", game(), games=["zither"])
    screen = terminal("play", "zither")
    assert "Picking up" not in screen.text
    screen.type("d").finish()
    sol("plugins", "disable", "zealous")
    assert "deal 11 " in terminal("play", "zither").text


def test_a_pickled_game_keeps_its_rules(upgrade, plugin, sol):
    upgrade()
    dump = "import pickle, sol_solitaire as s; pickle.dump(s.load_game('zither'), open('g', 'wb'))"
    sol("-c", dump, command=[sys.executable])
    plugin("zealous", game(), games=["zither"])
    load = "import pickle; print('t6' in pickle.load(open('g', 'rb')).piles)"
    assert sol("-c", load, command=[sys.executable]).stdout == "True\n"


def test_another_plugin_with_the_same_id_gets_none_of_it(plugin, sol):
    plugin("zealous", game(), games=["zither"])
    store_things(sol)
    sol("plugins", "disable", "zealous")
    plugin("eager", game(), games=["zither"])
    assert "made with zealous's zither" in sol("resume", "kept", status=2).stderr
    assert sol("config", "zither.draw").stdout == "zither.draw = 1\n"


def test_a_word_that_a_game_offers_is_imported_from_the_vocabulary(plugin, sol):
    word = """
        from sol_solitaire.vocabulary import KeepBottom
        class Anchor(KeepBottom):
            "The bottom card is an anchor."
    """
    borrower = game_source("borrower", "from sol_solitaire.vocabulary import Anchor")
    plugin(
        "sol-game-borrower", borrower.replace("Waste()", 'Waste(), Anchor("t")'), games=["borrower"]
    )
    assert "cannot import name 'Anchor'" in sol("rules", "borrower", status=2).stderr
    plugin("sol-game-lender", game_source("lender", word), games=["lender"], words=["Anchor"])
    assert "is an anchor." in " ".join(sol("rules", "borrower").stdout.split())
