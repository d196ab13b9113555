import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import replay
from sol_tool_devkit.scaffold import write_file
from support import RECORDED_WINS, variants
from support.sample import ORIGINALS
from support.wheels import UV, game_source, install_into


@pytest.fixture
def demo(sol, tmp_path, monkeypatch):
    sol("new", "demo")
    install_into(tmp_path / "site", "./sol-game-demo")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path / "sol-game-demo"


@pytest.mark.builds
def test_a_new_project_plays_passes_its_tests_and_builds(demo, sol):
    assert "Demo  deal 1" in sol("play", "demo", "--seed", 1, input="d\n").stdout
    assert sol("check", "demo", "--deals", 2, "--time", 1).stdout.startswith("ok packaging")
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=demo, check=True)
    subprocess.run([UV, "build", "--quiet"], cwd=demo, check=True)
    built = [*demo.glob("dist/*.whl"), *demo.glob("dist/*.tar.gz")]
    assert len(built) == 2
    subprocess.run([sys.executable, "-m", "twine", "check", "--strict", *built], check=True)
    assert "id-token: write" in (demo / ".github/workflows/publish.yml").read_text()


@pytest.mark.builds
@pytest.mark.parametrize("kind", ["command", "prompt", "view"])
def test_a_new_tool_passes_its_tests_and_the_check_once_installed(sol, kind, tmp_path, monkeypatch):
    assert "sol check sol-tool-my-demo" in sol("new", "my-demo", "--tool", kind).stdout
    install_into(tmp_path / "site", "./sol-tool-my-demo")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    Path("sol-tool-my-demo/sol_tool_my_demo.py").unlink()
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd="sol-tool-my-demo", check=True)
    assert "ok tools" in sol("check", "sol-tool-my-demo").stdout


def test_a_second_module_goes_in_the_wheel_and_check_says_if_it_does_not(demo, sol, tmp_path):
    with (demo / "pyproject.toml").open("a") as project:
        project.write('[project.entry-points."sol.plugins"]\nextra = "sol_tool_extra"\n')
    (demo / "sol_tool_extra.py").touch()
    install_into(tmp_path / "site", "--reinstall", demo)
    assert not (tmp_path / "site/test_demo.py").exists()
    sol("check", "demo", "--deals", 1, "--moves", 1, "--time", 0)
    (tmp_path / "site/sol_tool_extra.py").unlink()
    assert (
        "extra does not load"
        in sol("check", "demo", "--deals", 1, "--moves", 1, "--time", 0, status=1).stdout
    )


@pytest.mark.parametrize("id", ["3-peaks", "class", "game", "list"])
def test_any_id_makes_working_python(sol, id):
    sol("new", id, "--into", "here")
    names = {}
    exec(next(Path("here").glob("sol_game_*.py")).read_text(), names)
    project = tomllib.loads(Path("here/pyproject.toml").read_text())["project"]
    assert names[project["entry-points"]["sol.games"][id].partition(":")[2]]().id == id


def test_new_refuses_a_bad_id_a_taken_id_and_a_folder_in_use(sol):
    assert "Try: sol new bobs-game" in sol("new", "Bob's Game", status=2).stderr
    assert "already a game" in sol("new", "klondike", status=2).stderr
    assert "sol new top --tool prompt" in sol("new", "top3", "--tool", "prompt", status=2).stderr
    assert "already a tool" in sol("new", "stats", "--tool", "command", status=2).stderr
    Path("sol-game-mine").mkdir()
    Path("sol-game-mine/README.md").write_text("mine")
    assert "left as it is" in sol("new", "mine", status=2).stderr
    assert Path("sol-game-mine/README.md").read_text() == "mine"


LOSES_A_CARD = """
class Leaky(Rules):
    def settle(self, table):
        table.put("w", table["w"][:1])
"""
MISSPELT = "class Mine(Rules):\n    def iswon(self, table): ..."
MISPLACED = MISSPELT.replace("iswon", "check_drop")
TWO_GAMES = """
second = game("second")(declared.function)

@hookimpl
def sol_games():
    return [declared, second]
"""


@pytest.mark.parametrize(
    ("source", "details", "said"),
    [
        (game_source("mine", LOSES_A_CARD, "Leaky"), {}, "\ndeal\ndeal\n"),
        (game_source("mine"), {"requires": "sol>=1"}, 'Write "sol-solitaire"'),
        (game_source("mine"), {"games": ["typo"]}, "FAILED loading"),
        (game_source("typo"), {}, "its entry point is named mine, but sol_game_mine gives typo"),
        (game_source("mine") + TWO_GAMES, {}, 'Add: second = "sol_game_mine"'),
        (game_source("mine").replace("cards=1", "cards=14"), {}, "the layout needs 56"),
        (
            game_source("mine", MISSPELT, "Mine"),
            {},
            "never calls Mine.iswon. The override is is_won",
        ),
        (game_source("mine", MISPLACED, "Mine"), {}, "is check_drop, on a kind of pile"),
    ],
    ids=range(8),
)
def test_check_says_what_is_wrong(plugin, sol, source, details, said):
    plugin("sol-game-mine", source, **{"games": ["mine"]} | details)
    assert said in sol("check", "mine", "--deals", 1, "--moves", 20, "--time", 0, status=1).stdout


def test_check_takes_a_whole_distribution(plugin, sol):
    second = 'second = game("second")(lambda: Rules(Stock(), Waste(), Foundations(3)))'
    source = game_source("first") + TWO_GAMES.replace(TWO_GAMES.split("\n")[1], second)
    plugin("sol-game-both", source, games=["first", "second"])
    said = sol("check", "sol-game-both", "--deals", 1, "--moves", 5, "--time", 60, status=1).stdout
    packaging, first, second = said.split("\n\n")[:3]
    assert packaging == "ok packaging: sol-game-both"
    assert "ok ending: along a win" in first
    assert "room for 39 cards" in second


def test_check_does_not_blame_a_game_for_another_distributions_entry_point(plugin, sol):
    plugin("sol-game-yours", game_source("yours"), games=["yours"], tool=True)
    plugin("zealous", "raise ImportError('broken')", games=["sol-game-yours"])
    assert "ok packaging" in sol("check", "yours", "--deals", 1, "--moves", 1, "--time", 0).stdout


@pytest.mark.parametrize("id", ORIGINALS)
def test_a_copy_of_any_game_stands_alone_and_has_the_same_deals_and_moves(id):
    write_file(path := Path(f"my-{id}.py"), id)
    assert not re.search(r"sol_(family|words|game)", path.read_text("utf-8"))
    for original in variants(id):
        copy = load_game(path, **original.options)
        assert (copy.id, copy.type.seeds) == (f"my-{id}", original.type.seeds)
        assert copy.deal(7) == original.deal(7)
    copy = load_game(path)
    for turn in replay(RECORDED_WINS[id]).turns:
        assert copy.play(turn.before, turn.move) == turn.after
    assert copy.is_won(turn.after)


def test_a_copy_makes_none_of_its_originals_claims_unless_it_keeps_the_id():
    write_file(Path("stock.py"), "klondike")  # Its family has a function of that name.
    write_file(Path("klondike.py"), "klondike")
    variant, same = (load_game(Path(name)).type for name in ("stock.py", "klondike.py"))
    assert (variant.title, variant.summary) == ("Stock", "A variant of Klondike.")
    assert (variant.aliases, variant.advice, variant.tags) == ((), None, ())
    assert (variant.variant_of, same.variant_of) == ("klondike", None)
    assert (same.aliases, same.advice) == (
        ("Solitaire", "Patience"),
        load_game(same.id).type.advice,
    )


def test_a_project_made_from_a_file_takes_its_counts_and_training(sol):
    write_file(Path("wick.py"), "golf")
    Path("wick.chances.json").write_text('{"wick": {"deals": 10}}')
    Path("wick.training").mkdir()
    Path("wick.training/wick.0.json").write_text("{}")
    sol("new", "wick", "--from", "./wick.py")
    assert Path("sol-game-wick/sol_game_wick.chances.json").exists()
    assert Path("sol-game-wick/sol_game_wick.training/wick.0.json").exists()


def test_new_writes_one_file_and_never_over_another(sol):
    assert "sol play ./games/my_wick.py" in sol("new", "my_wick.py", "--into", "games").stdout
    assert load_game(Path("games/my_wick.py")).id == "my-wick"
    assert "left as it is" in sol("new", "games/my_wick.py", "--from", "golf", status=2).stderr
    assert "already a game" in sol("new", "golf.py", status=2).stderr
    assert "Try: sol new my-wick.py" in sol("new", "My Wick.py", status=2).stderr
    assert "Did you mean golf" in sol("new", "mine", "--from", "gulf", status=2).stderr
    assert not Path("sol-game-mine").exists()


@pytest.mark.builds
def test_a_project_from_a_game_installs_and_deals_as_that_does(sol, tmp_path, monkeypatch):
    sol("new", "web", "--from", "spider")
    install_into(tmp_path / "site", "./sol-game-web")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    deals = [sol("deal", id, "--seed", 3).stdout.partition("\n")[2] for id in ("web", "spider")]
    assert deals[0] == deals[1]
