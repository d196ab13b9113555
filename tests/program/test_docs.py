"""The manual's commands and code are run, and what it shows is what sol prints."""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import sol_solitaire
from sol_solitaire import DEAL, Foundations, Rules, Waste, game
from support import GAME_IDS, ROOT, games_page
from support.surface import SURFACES
from support.wheels import install_into

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language=r"\w+"):
    return re.findall(rf"(?ms)^```({language})\n(.*?)^```$", Path(ROOT, page).read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_from_top_to_bottom(page, sol, terminal, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    sol("config", "symbols", "no")
    shown = ""
    for language, text in blocks(page):
        if language == "console":
            for line in text.splitlines():
                command, _, file = line.removeprefix("$ sol ").partition(" > ")
                words = shlex.split(command)
                if words[0] == "install":
                    install_into(tmp_path / "site", *words[1:])
                    monkeypatch.setenv("PYTHONPATH", words[-1], prepend=os.pathsep)
                elif words[0] == "play":
                    shown = terminal(*words).text
                else:
                    shown = sol(*words).stdout
                    Path(file or os.devnull).write_text(shown)
        elif language == "text" and shown:
            assert text.strip() in shown
        elif language == "sol":
            sol("run", "-", input=text)
        elif language == "python" and "Lantern, a game" in text:
            Path("sol-game-lantern/sol_game_lantern.py").write_text(text)
        elif language == "python" and "def test_" in text:
            Path("test_lantern.py").write_text(text)
            subprocess.run([sys.executable, "-m", "pytest", "-q", "test_lantern.py"], check=True)


def test_the_python_session():
    assert doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False).failed == 0


def test_the_tool(plugin, sol):
    _, source = blocks("docs/api.md", "python")[0]
    plugin("sol-tool-choices", source, tool=True)
    assert sol("choices", "storehouse", "--seed", 1).stdout == "1 moves\n"


def test_the_view_takes_the_tables_place(plugin, table):
    plugin("sol-tool-tops", blocks("docs/api.md", "python")[1][1], tool=True)
    player = table("play", "klondike", "--seed", 42, wait=False)
    player.wait(lambda: player.prompt == "move:").press("4 1\r")
    player.wait(lambda: "t4 t1:" in player.text)
    assert player.finish() == 0


def test_the_new_word_is_one_file_and_runs_in_the_kernel(plugin, sol):
    ((_, source),) = blocks("docs/adding-a-word.md", "python")
    plugin("sol-game-convoy", source, games=["convoy"])
    rules, refusal = (text for _, text in blocks("docs/adding-a-word.md", "text"))
    assert " ".join(rules.split()) in " ".join(sol("rules", "convoy").stdout.split())
    moves = "game: convoy\nseed: 1\n" + refusal.partition("\n")[0].removeprefix("> ")
    assert refusal.partition("\n")[2] in sol("run", "-", input=moves, status=1).stderr
    assert "FAILED" not in sol("check", "convoy", "--deals", 2).stdout
    answer = json.loads(sol("solve", "convoy", "--seed", 1, "--time", 60, "--json").stdout)
    assert answer["verdict"] == "winnable"
    assert answer["engine"] == "kernel" or "C compiler" in answer["engine_note"]


@pytest.mark.parametrize("surface", ["api", "hooks", "commands"])
def test_all_that_was_added_since_the_first_release_is_in_the_manual(surface):
    text = " ".join(page.read_text("utf-8") for page in PAGES)
    words = set(re.findall(r"[\w-]+", " ".join(re.findall(r"(?s)```.*?```|`.*?`", text))))
    names = {re.split(r"[. ]", name)[-1] for name, _ in SURFACES[f"{surface}-later"]()}
    assert {name for name in names - words if not name.startswith("__")} == set()


def test_the_stock_that_shuffles():
    names = dict(vars(sol_solitaire))
    exec(blocks("docs/writing-a-game.md", "python")[-1][1], names)
    piles = names["Stirred"](redeals=1), Waste(), Foundations()
    stirred = game("stirred")(lambda: Rules(*piles, reshuffles=True))()
    opening = position = stirred.deal(1)
    for _ in range(53):
        position = stirred.play(position, DEAL)
    assert position["s"] != opening["s"]
    assert sorted(position["s"]) == sorted(opening["s"])


def test_the_bot(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    ((_, source),) = blocks("docs/json.md", "python")
    assert b" after " in subprocess.check_output([sys.executable, "-c", source])


def test_the_tables_of_games_are_up_to_date():
    page = games_page.PATH.read_text("utf-8")
    assert page == games_page.refreshed(page), "Run `make docs`."
    assert sorted(re.findall(r"(?m)^\| `(.+?)`", page)) == GAME_IDS


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
