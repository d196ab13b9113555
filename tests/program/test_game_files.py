"""A game that is one Python file, and `reload`."""

import json
import os
import pickle
from pathlib import Path

import pytest

from sol_solitaire import FileError, SolError, load_game
from sol_solitaire.testing import open_prompt
from sol_solitaire.tools import find_game, hint, maker_of, start_play

WICK = """\
from typing import Annotated

import sol_solitaire as sol


@sol.game("wick")
def wick(redeals: Annotated[int, "How many."] = 1) -> sol.Rules:
    \"""A small game.\"""
    return sol.Rules(
        sol.Stock(redeals=redeals),
        sol.Waste(),
        sol.Foundations(4),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=2),
    )
"""
TELLTALE = WICK + 'open("ran", "w").close()\n'
MISTAKES = [
    ("sol.Waste(),", "sol.Waste(,),", 11, "SyntaxError"),
    ("import sol_solitaire", "import sol_solitare", 3, "No module named 'sol_solitare'"),
    ("sol.Waste()", "Waste()", 11, "NameError"),
    ("cards=2", "card=2", 13, "card"),
    ("cards=2", "cards=20", 9, "needs 120"),
    ('"wick"', '"Wick"', 6, "lower case"),
    ("from typing", "raise SystemExit\nfrom typing", 1, "exit"),
]


@pytest.fixture
def wick():
    (path := Path("wick.py")).write_text(WICK)
    return path


def test_every_command_takes_the_path(wick, sol):
    assert "Wick. A small game." in sol("rules", "./wick.py").stdout
    assert "game: wick" in sol("deal", "wick.py").stdout
    assert "ok rules" in sol("check", wick.absolute(), "--deals", 1, "--time", 0).stdout
    assert "sol play wick.py --seed 4" in sol("play", "./wick.py", "--seed", 4, input="seed").stdout
    Path("win.sol").write_text(sol("solve", "./wick.py", "--seed", 1, "--time", 60).stdout)
    assert "won after" in sol("run", "win.sol", "--game", "./wick.py").stdout
    assert "Won after" in sol("resume", "win.sol", "--game", "./wick.py").stdout
    assert json.loads(sol("review", "win.sol", "--game", "./wick.py", "--json").stdout)["seed"] == 1
    assert json.loads(sol("survey", "./wick.py", "--deals", 1, "--json").stdout)["won"] == 1
    assert json.loads(sol("learn", "./wick.py", "--json").stdout)["game"] == "wick"
    assert json.loads(sol("stats", "./wick.py", "--json").stdout)["games"] == []
    sol("seeds", "add", "lucky", "./wick.py", 9)
    assert "seed: 9" in sol("deal", "./wick.py", "--seed", "lucky").stdout
    sol("train", "./wick.py", "--effort", 0.001, "--ship")
    assert len(list(Path("wick.training").glob("wick.*.json"))) == 1
    assert not Path("__pycache__").exists()


@pytest.mark.parametrize("name", ["./wick.py", "wick.py", "wick", "wick.py:wick"])
def test_no_move_file_script_or_save_has_the_file_run(name, wick, sol):
    sol("play", "./wick.py", "--seed", 1, input="deal\nsave mine")
    (stored,) = Path(os.environ["SOL_HOME"]).glob("saves/named/*.toml")
    Path("theirs.toml").write_text(stored.read_text().replace('"wick"', f'"{name}"'))
    Path("theirs.sol").write_text(moves := f"game: {name}\nseed: 1\ndeal\n")
    wick.write_text(TELLTALE)
    for command in ("run", "resume", "review"):
        assert "wick.py" in sol(command, "theirs.sol", status=2).stderr
        assert "wick.py" in sol(command, "theirs.toml", status=2).stderr
    sol("solve", "--position", "theirs.sol", status=2)
    sol("play", "golf", input=moves, status=2)
    words = ("play", "puzzle", "learn", "stats", "config", "review", "reload")
    lines = [f"game: {name}", *(f"{word} {name}" for word in words), "resume mine"]
    answers = sol("play", "golf", "--json", input="\n".join(lines)).stdout.splitlines()
    assert [json.loads(each)["ok"] for each in answers] == [True] + [False] * len(lines)
    assert not Path("ran").exists()


def test_python_runs_a_path_and_never_text(wick):
    wick.write_text(TELLTALE)
    for find in (find_game, load_game, start_play):
        with pytest.raises(SolError, match="not a game's name"):
            find("./wick.py")
    assert not Path("ran").exists()
    assert (load_game(wick, redeals=2).deal(1).redeals, Path("ran").exists()) == (2, True)


@pytest.mark.parametrize(("old", "new", "line", "cause"), MISTAKES)
def test_a_mistake_is_shown_at_its_line_and_the_play_goes_on(old, new, line, cause, wick, sol):
    with open_prompt(wick, seed=3) as seat:
        play = seat.play
        wick.write_text(WICK.replace(old, new))
        (said,) = seat.enter("reload").said
        assert said.startswith(f"wick.py:{line}: ")
        assert cause in said
        assert (seat.enter("deal").moved, seat.play) == (True, play)
        assert sol("rules", "wick.py", status=2).stderr.strip() == said
        wick.write_text(WICK.replace("Tableau(6", "Tableau(7"))
        seat.enter("reload")
        assert (seat.play.seed, "t7" in seat.play.game.piles) == (3, True)


def test_a_mistake_in_play_is_shown_at_its_line(wick, sol):
    odd = "class Odd(sol.Rules):\n    def deal(self, table):\n        1 / 0\n"
    wick.write_text(WICK.replace("return sol.Rules", "return Odd") + odd)
    with open_prompt(wick) as seat:
        assert seat.enter("deal").said == ["wick.py:17: ZeroDivisionError: division by zero"]
    assert sol("survey", "wick.py", "--player", "random", status=2).stderr.startswith("wick.py:17")


def test_reload_keeps_a_chosen_option_takes_a_new_default_and_is_no_loss(wick, home, sol):
    with open_prompt(wick, seed=3, home=home) as seat:
        wick.write_text(WICK.replace("= 1)", "= 5)"))
        seat.enter("deal", "reload")
        assert (seat.play.position.redeals, seat.play.moves) == (5, [])
        seat.enter("play redeals=2", "deal", "reload")
        assert (seat.play.position.redeals, seat.play.game.type.path) == (2, wick)
    assert json.loads(sol("stats", "--json").stdout)["games"] == []


def test_reload_takes_up_the_files_own_hooks_in_place_of_the_old(wick):
    advice = "@sol.hookimpl\ndef sol_hint(play):\n    return Hint(None, 'Old.')\n"
    wick.write_text(f"{WICK}from sol_solitaire.tools import Hint\n{advice}")
    with open_prompt(wick) as seat:
        assert hint(seat.play).reason == "Old."
        wick.write_text(WICK)
        seat.enter("reload")
        assert hint(seat.play).move


def test_reload_in_an_installed_project(plugin, terminal):
    module = plugin("sol-game-wick", WICK, games={"wick": "wick"}) / "sol_game_wick.py"
    player = terminal("play", "wick", "--seed", 3, columns=200)
    module.write_text(WICK.replace("sol.Waste()", "Waste()"))
    assert "sol_game_wick.py:11: NameError" in player.type("reload").text
    module.write_text(WICK.replace("Tableau(6", "Tableau(10"))
    assert "has changed. Type reload" in player.type("new 4").words
    assert "t10" not in player.text
    assert "t10" in player.type("reload").text
    assert player.finish() == 0
    assert "t10" in terminal("resume", columns=200).text


def test_an_unfinished_deal_is_picked_up_until_an_edit_changes_it(wick, terminal, sol):
    player = terminal("play", "./wick.py", "--seed", 3).type("deal")
    player.finish()
    assert "Saved. sol play wick.py picks it up." in player.words
    assert "Give its path to sol play" in sol("resume", status=2).stderr
    assert "Wick" in sol("resume", "--game", "./wick.py").stdout
    wick.write_text(WICK + "# The same rules.\n")
    player = terminal("play", "./wick.py")
    assert "Picking up" in player.text
    player.finish()
    wick.write_text(WICK.replace("cards=2", "cards=3"))
    player = terminal("play", "./wick.py")
    assert "deal 3 " not in player.text
    assert "your unfinished deal is put away" in player.words
    assert len(list(Path(os.environ["SOL_HOME"]).glob("saves/finished/*.toml"))) == 1


def test_a_position_that_names_a_seed_is_not_taken_for_an_edit(wick, terminal, sol):
    Path("board.sol").write_text(
        sol("deal", "./wick.py", "--seed", 4).stdout.replace("d: 4", "d: 3")
    )
    assert "seed: 3" in Path("board.sol").read_text()
    terminal("play", "./wick.py", "--position", "board.sol").type("deal").finish()
    assert "Picking up" in terminal("play", "./wick.py").text


def test_the_home_screen_offers_the_play_in_hand(wick, table):
    player = table("play", "./wick.py", "--seed", 3).type("deal")
    player.press("menu\r").wait(lambda: "Playing" in player.text)
    player.press("\r").wait(lambda: "Wick  deal 3" in player.text)


def test_reload_keeps_the_hooks_of_a_tool_in_the_games_own_package(plugin, sol):
    word = "@sol.hookimpl\ndef sol_prompt_commands():\n    return {'hello': lambda *_: 'Hi.'}\n"
    site = plugin("sol-game-wick", "", games={"wick": "wick"}, tool=True)
    (site / "sol_game_wick.py").unlink()
    (site / "sol_game_wick").mkdir()
    (site / "sol_game_wick/__init__.py").write_text(WICK)
    (site / "sol_game_wick/tool.py").write_text(f"import sol_solitaire as sol\n{word}")
    (points,) = site.glob("*.dist-info/entry_points.txt")
    points.write_text(points.read_text().replace("= sol_game_wick\n", "= sol_game_wick.tool\n"))
    assert sol("play", "wick", input="hello\nreload\nhello").stdout.count("Hi.") == 2


def test_a_file_with_the_id_of_one_of_sols_games_shares_nothing_with_it(wick):
    wick.write_text(WICK.replace('"wick"', '"golf"'))
    assert (maker_of(find_game(wick)), maker_of(find_game("golf"))) == ("wick.py", "sol")
    with open_prompt(wick) as seat:
        seat.enter("save mine", "play golf")
        assert seat.play.game.type.path is None
        seat.enter("resume mine")
        assert seat.play.game.type.path == wick


def test_one_of_several_games_is_named_after_a_colon():
    Path("two.py").write_text(WICK + WICK.replace("wick", "taper"))
    with pytest.raises(FileError, match=r"declares wick and taper\. Say which, as in two\.py:wick"):
        load_game(Path("two.py"))
    assert load_game(Path("two.py:taper")).id == "taper"


@pytest.mark.parametrize(("text", "cause"), [(None, "Cannot read it"), ("", "declares no game")])
def test_a_file_with_no_game(text, cause):
    if text is not None:
        Path("none.py").write_text(text)
    with pytest.raises(FileError, match=cause):
        load_game(Path("none.py"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(encoding, wick):
    wick.write_text(WICK.replace("small", "café"), encoding, newline="\r\n")
    assert find_game(wick).summary == "A café game."


def test_a_pickled_game_keeps_the_rules_that_it_was_read_with(wick):
    parcel = pickle.dumps(load_game(wick))
    wick.write_text(WICK.replace("Tableau(6", "Tableau(7"))
    assert "t7" in load_game(wick).piles
    wick.unlink()
    assert "t7" not in pickle.loads(parcel).piles
