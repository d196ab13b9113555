"""What sol adds after its first release gives way to a stranger's plugin of the same name."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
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
zither = "sol_game_zither"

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
    return [checkout / "site"]


@pytest.fixture(scope="module")
def editable(tmp_path_factory):
    project = write_project(checkout := tmp_path_factory.mktemp("checkout"))
    install_into(checkout / "site", "-e", project)
    return [checkout / "site", project]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """Built as `make dist` builds it."""
    project = write_project(checkout := tmp_path_factory.mktemp("checkout"))
    shutil.copy(ROOT / "LICENSE", project)
    install_into(checkout / "site", built(project))
    return [checkout / "site"]


@pytest.fixture
def upgrade(request, plugin, monkeypatch):
    """Give sol its later game and command. They are carried, unless the test says otherwise."""
    folders = request.getfixturevalue(getattr(request, "param", "carried"))
    path = os.pathsep.join([os.environ["PYTHONPATH"], *map(str, folders)])
    return lambda: monkeypatch.setenv("PYTHONPATH", path)


however_installed = pytest.mark.parametrize(
    "upgrade", ["carried", "editable", "published"], indirect=True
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


@however_installed
def test_a_later_game_gives_way_until_the_plugin_is_disabled(upgrade, plugin, sol):
    plugin("zealous", game(), games=["zither"])
    upgrade()
    assert played(sol, "zither") == played(sol, "ZITHER") == THEIRS
    assert (listed(sol), checked(sol)) == (["zealous"], "ok packaging: zealous")
    said = notes(sol)
    assert "sol-game-zither: Its game zither gives way to zealous." in said
    assert "zealous: It takes the place of sol's game zither." in said
    sol("plugins", "disable", "zealous")
    assert played(sol, "zither") == OURS
    assert (listed(sol), checked(sol)) == (["sol-game-zither"], "ok packaging: sol-game-zither")


@however_installed
def test_a_later_tools_commands_give_way(upgrade, plugin, sol):
    plugin("zealous", tool("their", "strum"), tool=True)
    upgrade()

    def answers():
        runs = sol("strum"), sol("play", "storehouse", input="strum")
        assert [done.stderr for done in runs] == ["", ""]
        return "".join(done.stdout for done in runs)

    assert (answers().count("their command"), answers().count("their word")) == (1, 1)
    said = notes(sol)
    assert "Its command strum gives way to zealous." in said
    assert "Its word strum gives way to zealous." in said
    sol("plugins", "disable", "zealous")
    assert {"our command", "our word"} <= set(answers().splitlines())


def test_a_stranger_may_have_the_names_of_our_distribution_and_module(upgrade, plugin, sol):
    upgrade()
    sol("play", "zither", input="save ours")
    plugin("sol-game-zither", "print('imported')\n" + game(), games=["zither"], requires="sol")
    assert '"t5"' not in sol("play", "zither", "--json").stdout
    assert (
        "someone else's package"
        in sol("check", "zither", "--time", 0, "--deals", 1, status=1).stdout
    )
    assert "gives way" in notes(sol)
    sol("resume", "ours", input="look t6")
    sol("plugins", "disable", "sol-game-zither")
    assert played(sol, "zither") == OURS
    assert checked(sol) == "ok packaging: sol-game-zither"


@pytest.mark.parametrize(
    "source",
    [game("other", aliases=["Zither"]), game("other").replace("aliases=()", "title='Zither'")],
    ids=["alias", "title"],
)
def test_a_strangers_alias_or_title_wins_over_a_later_id(upgrade, plugin, sol, source):
    plugin("zealous", source, games=["other"])
    upgrade()
    assert (played(sol, "zither"), listed(sol)) == (THEIRS, [])
    assert piles(sol("run", "-", "--json", input="game: zither\nseed: 1\nd")) == THEIRS
    assert "Its game zither gives way to zealous." in notes(sol)
    sol("plugins", "disable", "zither")
    assert played(sol, "zither") == THEIRS


def test_a_later_alias_of_a_first_release_game_gives_way(plugin, sol):
    newer = game("storehouse", OURS, ["Provisions", "Larder"])
    plugin("sol-game-storehouse", newer, games=["storehouse"])
    assert played(sol, "larder") == OURS
    plugin("zealous", game("other", aliases=["Provisions", "Larder"]), games=["other"])
    assert played(sol, "larder") == THEIRS
    assert "Its name Larder for storehouse gives way to zealous." in notes(sol)
    assert "other and storehouse" in sol("deal", "provisions", status=2).stderr


def test_two_strangers_still_refuse_each_other(upgrade, plugin, sol):
    for name in ("eager", "zealous"):
        plugin(name, game() + tool(name, "strum"), games=["zither"], tool=True)
    upgrade()
    assert "eager and zealous both claim" in sol("deal", "zither", status=2).stderr
    assert "eager and zealous both claim" in sol("list").stderr
    assert "its command strum is left out" in sol("strum").stderr


def test_only_a_later_id_imports_strangers_and_a_broken_one_is_not_named(upgrade, plugin, sol):
    plugin("sol_game_broken", "open('asked', 'w').close(); 1 / 0", games=["broken"])
    upgrade()
    sol("deal", "storehouse")
    assert not Path("asked").exists()
    code = "import sys, sol_solitaire; sol_solitaire.load_game('zither'); print(*sys.modules)"
    done = sol("-c", code, command=[sys.executable])
    assert [name for name in done.stdout.split() if "sol_game" in name] == ["sol_game_zither"]
    assert (done.stderr, Path("asked").exists()) == ("", True)


def store_things(sol):
    sol("play", "zither", "--seed", 1, input="d; save kept; seed lucky")
    sol("config", "zither.draw", 3)


def test_what_was_made_with_the_plugin_opens_with_it_alone(upgrade, plugin, sol, home):
    plugin("zealous", game(), games=["zither"])
    store_things(sol)
    (save,) = home.glob("saves/named/*.toml")
    assert "from_sol" not in save.read_text()
    upgrade()
    assert piles(sol("run", save, "--json")) == played(sol, "zither", "--seed", "lucky") == THEIRS
    assert sol("config", "zither.draw").stdout == "zither.draw = 3\n"
    sol("plugins", "disable", "zealous")
    for words in (("resume", "kept"), ("deal", "zither", "--seed", "lucky")):
        assert "made with a plugin's zither" in sol(*words, status=2).stderr
    assert sol("config", "zither.draw").stdout == "zither.draw = 1\n"


@however_installed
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
    assert "sol's own" in mixed.stderr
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


LATER_CORE = """
import sys
from sol_solitaire.cli import main, subcommands
from sol_solitaire.repl.commands.declare import command

@command("strum", "st", in_files=True)
def strum(session, reply):
    "our help"
    reply.said.append("our word")

subcommands.BUILT_IN["strum"] = "listing"
sys.exit(main.main())
"""


@pytest.mark.parametrize(("taken", "kept"), [("strum", "st"), ("st", "strum")])
def test_later_built_in_commands_and_short_forms_give_way(plugin, sol, taken, kept):
    def later(*words, **more):
        done = sol(*words, command=[sys.executable, "-c", LATER_CORE], **more)
        assert done.stderr == ""
        return done

    def typed(line):
        return later("play", "storehouse", "--seed", 1, input=line).stdout

    assert "our word" in typed(taken)
    assert "storehouse" in later("strum").stdout
    plugin("zealous", tool("their", taken), tool=True)
    assert "their word" in typed(taken)
    assert "our word" in typed(kept)
    assert f"{kept} our help" in " ".join(typed("help").split())
    assert "strum, st" not in typed("help")
    assert ("their command" in later("strum").stdout) == (taken == "strum")
    assert f"zealous: It takes the place of sol's word {taken}." in notes(later)
    assert "our word" in later("run", "-", "--game", "storehouse", "--seed", 1, input=taken).stdout


def test_the_record_of_the_first_release_gains_no_name():
    lines = (ROOT / "core/sol_solitaire/plugins/first_release.txt").read_text().splitlines()
    kinds = Counter(line.split()[0] for line in lines if not line.startswith("#"))
    assert kinds == dict(distribution=42, game=58, called=100, command=16, word=31, format=1)
