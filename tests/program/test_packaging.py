"""The real distributions, in fresh environments outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, WIN
from support.wheels import UV, game_source, write_wheel

CARRIED = {path.parent.name for path in ROOT.glob("plugins/*/*/pyproject.toml")}


def run(*command, **env):
    subprocess.run(list(map(str, command)), check=True, env=os.environ | env)


def program(folder, name):
    return Path(folder, "Scripts" if os.name == "nt" else "bin", name).absolute()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, as `python -m build` does."""
    folder = tmp_path_factory.mktemp("dist")
    path = os.pathsep.join([str(Path(UV).parent), os.environ["PATH"]])
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", folder, ROOT, PATH=path)
    return next(folder.glob("*.whl"))


@pytest.fixture
def installed(sol):
    """Make an environment with some projects in it, and give a way to run its sol."""

    def install(*projects, **env):
        if not Path("env").exists():
            run(UV, "venv", "--quiet", "--python", sys.executable, "env")
        run(UV, "pip", "install", "--quiet", "--python", "env", *projects, **env)
        return lambda *words, **more: sol(*words, command=[program("env", "sol")], **more)

    return install


def games(sol):
    return {game["id"] for game in json.loads(sol("list", "--json").stdout)}


def plugins(sol):
    return {each["name"]: each for each in json.loads(sol("plugins", "--json").stdout)}


def test_the_wheel_carries_every_plugin_but_no_contributed_game(wheel, installed):
    sol = installed(wheel)
    found = plugins(sol)
    assert {name.split("-", 2)[2] for name in found} == CARRIED
    assert {(each["origin"], each["health"]) for each in found.values()} == {("carried", "ok")}
    assert "Won after" in sol("play", "storehouse", input=WIN.read_text()).stdout
    assert "sol plugins disable spider" in sol("uninstall", "spider", status=2).stderr
    assert "sol-game-demo" in sol("new", "demo").stdout


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_with_a_compiler_the_wheel_holds_the_kernel_and_is_tagged_for_it(wheel, installed):
    assert not wheel.name.endswith("-any.whl")
    assert plugins(installed(wheel))["sol-tool-solver"]["notes"] == ["compiled kernel"]


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler there")
def test_with_no_compiler_sol_installs_and_solves_all_the_same(installed):
    run(UV, "build", "--quiet", "--wheel", "--out-dir", "dist", ROOT, CC="no-such-compiler")
    sol = installed(*Path("dist").glob("*-py3-none-any.whl"))
    assert "general search only" in plugins(sol)["sol-tool-solver"]["notes"][0]
    answer = json.loads(sol("solve", "storehouse", "--seed", 1, "--time", 100, "--json").stdout)
    assert (answer["verdict"], answer["engine"]) == ("winnable", "general")


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_a_compile_error_fails_the_build():
    shutil.copytree(ROOT / "plugins/tools/solver", "solver")
    with Path("solver/sol_tool_solver/kernel/board.pxd").open("a") as types:
        types.write('\ncdef extern from "no-such-header.h":\n    pass\n')
    for other in Path("solver").glob("*/kernel/[!b]*.pxd"):
        other.unlink()
    done = subprocess.run([UV, "build", "--wheel", "solver"], capture_output=True, text=True)
    assert done.returncode != 0
    assert "no-such-header.h" in done.stderr


def test_a_separate_copy_shadows_a_carried_one(wheel, installed):
    older = write_wheel(
        ".", "sol-game-storehouse", game_source("storehouse"), games=["storehouse"], version="0.0.1"
    )
    sol = installed(wheel, older)
    assert "\nr:" not in sol("deal", "storehouse").stdout
    assert "older than the 0.1.0" in plugins(sol)["sol-game-storehouse"]["notes"][0]


def test_a_carried_tool_keeps_its_command(wheel, installed):
    source = (
        "import sol_solitaire\n@sol_solitaire.hookimpl\ndef sol_commands(): return {'stats': id}"
    )
    done = installed(wheel, write_wheel(".", "a-rival", source, tool=True))("stats")
    assert "No result yet" in done.stdout
    assert "a-rival failed: its command stats is left out" in done.stderr


def test_the_bare_core_has_no_game_until_one_is_installed(installed):
    sol = installed("--no-cache", ROOT, HATCH_BUILD_NO_HOOKS="1")
    assert "No game is installed" in sol("list").stdout
    assert "pip install" in sol("play", "storehouse", status=2).stderr
    installed(ROOT / "plugins/games/storehouse")
    assert games(sol) == {"storehouse"}
    assert "No plugin gives hints" in sol("play", "storehouse", input="hint", status=2).stderr
    run(UV, "pip", "uninstall", "--quiet", "--python", "env", "sol-game-storehouse")
    assert games(sol) == set()


def with_pip(wheel):
    run(UV, "venv", "--quiet", "--seed", "--python", sys.executable, "env")
    run(UV, "pip", "install", "--quiet", "--python", "env", wheel)
    settings = Path("env/pyvenv.cfg")
    settings.write_text(settings.read_text().replace("\nuv =", "\n# "))
    return program("env", "sol"), "-m pip install"


def with_uv_venv(wheel):
    run(UV, "venv", "--quiet", "--python", sys.executable, "env")
    run(UV, "pip", "install", "--quiet", "--python", "env", wheel)
    return program("env", "sol"), "uv pip install"


def with_uv_tool(wheel):
    run(UV, "tool", "install", "--quiet", "--python", sys.executable, wheel)
    return Path("bin/sol").absolute(), "uv tool install"


def with_pipx(wheel):
    run(shutil.which("pipx"), "install", "--quiet", wheel)
    return Path("bin/sol").absolute(), "pipx inject"


@pytest.mark.parametrize("set_up", [with_pip, with_uv_venv, with_uv_tool, with_pipx])
def test_sol_install_keeps_other_plugins_and_never_downgrades(
    wheel, set_up, sol, monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", str(Path(UV).parent), prepend=os.pathsep)
    folders = {
        "UV_TOOL_DIR": "tools",
        "UV_TOOL_BIN_DIR": "bin",
        "PIPX_HOME": "pipx",
        "PIPX_BIN_DIR": "bin",
        "PIPX_MAN_DIR": "man",
    }
    for name, folder in folders.items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    command, expected = set_up(wheel)

    def its_sol(*words, **more):
        return sol(*words, command=[command], **more)

    carried = games(its_sol)
    mine = write_wheel(".", "sol-game-mine", game_source("mine"), games=["mine"])
    assert expected in its_sol("install", ROOT / "contrib_games/golf").stdout
    its_sol("install", f"./{mine}")
    assert games(its_sol) == carried | {"golf", "mine"}

    write_wheel(".", "sol-solitaire", "", version="0.0.1", requires="pluggy")
    capping = write_wheel(".", "sol-game-old", "", games=["old"], requires="sol-solitaire<0.1")
    its_sol("install", "--find-links", tmp_path, f"./{capping}", status=2)
    its_sol("uninstall", "golf")
    assert games(its_sol) == carried | {"mine"}
