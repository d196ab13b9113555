"""The real distributions, in fresh environments outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from functools import partial
from pathlib import Path

import pytest

from support import GAME_IDS, PROJECTS, ROOT, WIN
from support.cluster import dask_cluster
from support.wheels import UV, game_source, write_wheel

pytestmark = pytest.mark.builds

CARRIED = {tomllib.loads(path.read_text("utf-8"))["project"]["name"] for path in PROJECTS}


def run(*command, **env):
    subprocess.run(list(map(str, command)), check=True, env=os.environ | env)


def program(folder, name):
    return Path(folder, "Scripts" if os.name == "nt" else "bin", name).absolute()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, as `python -m build` does."""
    folder = tmp_path_factory.mktemp("dist")
    path = os.pathsep.join([str(Path(UV).parent), os.environ["PATH"]])
    build = [sys.executable, "-m", "build", "--installer", "uv", "--outdir", folder, ROOT]
    run(*build, PATH=path, CFLAGS="-O0 -g0")  # Optimising the kernel would double the wait.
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


def test_the_wheel_carries_every_plugin_and_every_contributed_game(wheel, installed):
    sol = installed(wheel)
    found = plugins(sol)
    assert found.keys() == CARRIED
    assert {(each["origin"], each["health"]) for each in found.values()} == {("carried", "ok")}
    assert "Won after" in sol("play", "storehouse", input=WIN.read_text()).stdout
    assert "sol plugins disable spider" in sol("uninstall", "spider", status=2).stderr
    assert "sol-game-demo" in sol("new", "demo").stdout


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_with_a_compiler_the_wheel_holds_the_kernel_and_is_tagged_for_it(wheel, installed):
    assert not wheel.name.endswith("-any.whl")
    assert plugins(installed(wheel))["sol-tool-solver"]["notes"] == ["compiled kernel"]


def test_the_wheel_holds_the_solvers_weights(wheel):
    weights = "sol_tool_solver/evaluation/weights.toml"
    with zipfile.ZipFile(wheel) as archive:
        carried = archive.read(f"sol_solitaire/_bundled/{weights}")
    assert carried == (ROOT / "plugins/tools/solver" / weights).read_bytes()


def test_the_wheels_catalogue_says_what_the_games_do(wheel, installed, sol):
    carried = json.loads(installed(wheel)("list", "--json").stdout)
    assert [game["id"] for game in carried] == GAME_IDS
    imported = json.loads(sol("list", "--json").stdout)
    assert [game for game in carried if game not in imported] == []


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
    with Path("solver/sol_tool_solver/kernel/rules/board.pxd").open("a") as types:
        types.write('\ncdef extern from "no-such-header.h":\n    pass\n')
    done = subprocess.run([UV, "build", "--wheel", "solver"], capture_output=True, text=True)
    assert done.returncode != 0
    assert re.search(r"joined\.c.*no-such-header\.h", done.stderr)


def test_a_mistake_in_the_kernel_is_reported_in_its_own_file():
    shutil.copytree(ROOT / "plugins/tools/solver", "solver")
    module = Path("solver/sol_tool_solver/kernel/searches/beam.py")
    module.write_text(text := module.read_text() + "\nmisspelt()\n")
    done = subprocess.run([UV, "build", "--wheel", "solver"], capture_output=True, text=True)
    assert done.returncode != 0
    assert f"beam.py:{len(text.splitlines())}:" in done.stderr


def test_a_separate_copy_shadows_a_carried_one(wheel, installed):
    older = write_wheel(
        ".", "sol-game-storehouse", game_source("storehouse"), games=["storehouse"], version="0.0.1"
    )
    sol = installed(wheel, older)
    assert "\nr:" not in sol("deal", "storehouse").stdout
    assert "older than the 0.3.0" in plugins(sol)["sol-game-storehouse"]["notes"][0]


@pytest.mark.parametrize("name", ["athena", "Thumb and Pouch", "provisions", "golf"])
def test_starting_a_game_imports_that_game_alone(name, wheel, installed):
    installed(wheel)
    code = f"import sys, sol_solitaire as s; print(s.load_game({name!r}).type.function.__module__)"
    code += "; print(*(m for m in sys.modules if m.startswith(('sol_game', 'sol_family'))))"
    own, *loaded = subprocess.check_output([program("env", "python"), "-c", code]).decode().split()
    family = own.partition(".")[0]
    assert {own} <= set(loaded) <= {own, family, f"{family}.shared", f"{family}.words"}


def test_the_bare_core_has_no_game_until_one_is_installed(installed):
    sol = installed("--no-cache", ROOT, HATCH_BUILD_NO_HOOKS="1")
    assert "No game is installed" in sol("list").stdout
    assert "pip install" in sol("play", "storehouse", status=2).stderr
    installed(ROOT / "plugins/games/storehouse")
    assert games(sol) == {"storehouse"}
    assert "No plugin gives hints" in sol("play", "storehouse", input="hint", status=2).stderr
    run(UV, "pip", "uninstall", "--quiet", "--python", "env", "sol-game-storehouse")
    assert games(sol) == set()


def test_the_wheel_surveys_on_a_cluster(wheel, installed):
    sol = installed(f"{wheel}[cluster]", "--compile-bytecode")
    survey = ("survey", "freecell", "--deals", 6, "--time", 100, "--json")
    with dask_cluster(program("env", "python"), threads=2) as address:
        on_the_cluster = sol(*survey, "--scheduler", address).stdout
    assert json.loads(on_the_cluster)["won"] == 6
    assert on_the_cluster == sol(*survey).stdout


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


def with_uv_tool(wheel, *options):
    run(UV, "tool", "install", "--quiet", "--python", sys.executable, wheel, *options)
    return Path("bin/sol").absolute(), "uv tool install"


def with_pipx(wheel):
    run(shutil.which("pipx"), "install", "--quiet", wheel)
    return Path("bin/sol").absolute(), "pipx inject"


def with_pipx_and_pip(wheel):
    run(shutil.which("pipx"), "install", "--quiet", "--backend", "pip", wheel)
    return Path("bin/sol").absolute(), "pipx inject"


@pytest.fixture
def tools(monkeypatch, tmp_path):
    """Have uv and pipx on the path, and keep what they install in the test's folder."""
    monkeypatch.setenv("PATH", str(Path(UV).parent), prepend=os.pathsep)
    monkeypatch.setenv("PIP_COMPILE", "no")
    folders = {
        "UV_TOOL_DIR": "tools",
        "UV_TOOL_BIN_DIR": "bin",
        "PIPX_HOME": "pipx",
        "PIPX_BIN_DIR": "bin",
        "PIPX_MAN_DIR": "man",
    }
    for name, folder in folders.items():
        monkeypatch.setenv(name, str(tmp_path / folder))


def game_wheel(id, version, folder="."):
    Path(folder).mkdir(exist_ok=True)
    path = write_wheel(folder, f"sol-game-{id}", game_source(id), games=[id], version=version)
    return f"./{path}"


def versions(sol):
    found = plugins(sol).values()
    return {each["provides"][0]: each["version"] for each in found if each["origin"] != "carried"}


@pytest.mark.parametrize(
    ("runner", "remedy"),
    [("uv tool run --from", "uv tool install"), ("pipx run --spec", "pipx install")],
)
def test_nothing_is_installed_into_a_copy_that_will_vanish(runner, remedy, wheel, sol, tools):
    command = [*runner.split(), wheel, "sol"]
    done = sol("install", game_wheel("mine", "1.0"), command=command, status=2)
    assert f"First install sol: {remedy} sol-solitaire" in done.stderr


@pytest.mark.parametrize("set_up", [with_pip, with_uv_tool])
def test_a_file_is_installed_with_its_counts_and_again_after_an_edit(wheel, set_up, sol, tools):
    its_sol = partial(sol, command=[set_up(wheel)[0]])
    its_sol("new", "wick.py", "--from", "klondike")
    Path("wick.chances.json").write_text('{"wick": {"deals": 50, "casual_won": 40}}')
    its_sol("install", "./wick.py")
    source = Path("wick.py").read_text()
    Path("wick.py").write_text(source.replace("staircase(7)", "staircase(70)"))
    assert "wick.py:" in its_sol("install", "wick.py", status=2).stderr
    Path("wick.py").write_text(source.replace("staircase(7)", "staircase(8)"), "utf-16")
    assert "t8" not in its_sol("deal", "wick").stdout
    its_sol("install", "wick.py")
    Path("wick.py").unlink()
    assert "t8" in its_sol("deal", "wick").stdout
    assert json.loads(its_sol("list", "wick", "--json").stdout)[0]["difficulty"] == "easy"
    its_sol("uninstall", "./wick.py")
    assert not list(Path(os.environ["SOL_HOME"]).glob("installed/*"))
    assert "wick" not in games(its_sol)


@pytest.mark.parametrize(
    "set_up", [with_pip, with_uv_venv, with_uv_tool, with_pipx, with_pipx_and_pip]
)
def test_sol_install_keeps_other_plugins_and_never_downgrades(wheel, set_up, sol, tools, tmp_path):
    downloaded = Path(shutil.copy(wheel, tmp_path))
    command, expected = set_up(downloaded)
    its_sol = partial(sol, command=[command])

    carried = games(its_sol)
    assert expected in its_sol("install", ROOT / "contrib_games/golf").stdout
    its_sol("install", game_wheel("mine", "1.0"))
    assert games(its_sol) == carried | {"mine"}
    assert versions(its_sol) == {"golf": "0.3.0", "mine": "1.0"}

    # An upgrade, with sol's own wheel gone.
    downloaded.unlink()
    its_sol("install", "-U", newer := game_wheel("mine", "2.0"))
    Path(newer).unlink()

    Path("limits.txt").write_text("sol-game-held<2")
    write_wheel(".", "sol-solitaire", "", version="0.0.1", requires="pluggy")
    capping = write_wheel(".", "sol-game-old", "", games=["old"], requires="sol-solitaire<0.1")
    for more in ([], ["-Uc", "limits.txt"]):
        its_sol("install", "--find-links", tmp_path, f"./{capping}", *more, status=2)

    its_sol("uninstall", "golf")
    assert (games(its_sol), versions(its_sol)) == (carried | {"mine"}, {"mine": "2.0"})

    for version in ("1.0", "2.0"):
        game_wheel("held", version, "wheels")
    its_sol("install", "-fwheels", "sol-game-held", "--no-index", "-c", "limits.txt")
    assert versions(its_sol) == {"mine": "2.0", "held": "1.0"}
    shutil.rmtree("wheels")
    its_sol("uninstall", "mine")
    assert games(its_sol) == carried | {"held"}


def test_uv_tool_keeps_all_that_its_receipt_records(wheel, sol, tools, monkeypatch, tmp_path):
    lists = {"constraints": "tqdm<99", "overrides": "absent==1 ; os_name == 'nt'"}
    lists |= {"excludes": "unwanted", "build-constraints": "hatchling>1"}
    for name, line in lists.items():
        Path(name).write_text(line)
    game_wheel("first", "1.0", "wheels")
    command, _ = with_uv_tool(
        wheel,
        *(f"--{name}={name}" for name in lists),
        *("--with", "sol-game-first>=1 ; os_name != 'none'", "--find-links", "wheels"),
        *("--index", f"mine={tmp_path.as_uri()}/index", "--prerelease", "allow", "-C", "a=b"),
        *("--config-settings-package", "a:b=c", "--no-build-isolation-package", "a"),
        *("--exclude-newer-package", "a=2030-01-01", "--no-binary-package", "a", "--no-sources"),
        *("--with-executables-from", "tqdm"),
    )
    its_sol = partial(sol, command=[command])

    def receipt():
        tool = tomllib.loads(Path("tools/sol-solitaire/uv-receipt.toml").read_text())["tool"]
        named = {each["name"]: each for each in tool["requirements"]}
        limits = [each for each in tool["constraints"] if each["name"] != "sol-solitaire"]
        return tool | {"requirements": named, "constraints": limits}

    before = receipt()
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "elsewhere"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "elsewhere"))
    its_sol("install", game_wheel("mine", "1.0"))
    Path("more.txt").write_text(f"# The newer one.\n{game_wheel('mine', '2.0')}\n")
    its_sol("install", "-r", "more.txt")
    assert versions(its_sol) == {"first": "1.0", "mine": "2.0"}
    its_sol("uninstall", "mine")
    assert receipt() == before
    assert not Path("elsewhere").exists()

    bundle = write_wheel(".", "bundle", "", requires="sol-game-first")
    its_sol("install", bundle)
    assert "still installed" in its_sol("uninstall", "first", status=2).stderr
