"""The manual's commands and code are run, and what it shows is what sol prints."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sol_solitaire
from sol_solitaire import DEAL, Foundations, Rules, Waste, game
from support import GAME_IDS, GAMES_WORDS, ROOT, games_page, reference_page
from support.manual import PAGES, blocks, follow
from support.surface import SURFACES, hooks


@pytest.mark.builds
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_from_top_to_bottom(page, sol, terminal, monkeypatch):
    follow(page, sol, terminal, monkeypatch)


def test_every_hook_has_an_example():
    pages = "docs/writing-a-game.md", "docs/writing-a-tool.md"
    code = "".join(text for page in pages for _, text in blocks(page, "python"))
    assert [name for name, _ in hooks() if f"hookimpl\ndef {name}(" not in code] == []


@pytest.mark.parametrize("page", ["docs/api.md", "docs/bots.md"])
def test_the_python_session(page):
    assert subprocess.run([sys.executable, "-m", "doctest", ROOT / page]).returncode == 0


def test_the_environment_plays_a_deal():
    source = blocks("docs/bots.md", "python")[-1][1]
    assert b"cards are home" in subprocess.check_output([sys.executable, "-c", source])


def test_the_kind_of_pile():
    names = dict(vars(sol_solitaire))
    exec(blocks("docs/writing-a-game.md", "python")[2][1], names)
    piles = eval("Stock(), Waste(), Pocket(2, start=Start.ANY, capacity=1), Foundations()", names)
    pockets = game("pockets")(lambda: Rules(*piles))()
    assert "w p2" in map(str, pockets.moves(pockets.play(pockets.deal(1), DEAL)))


def test_the_home_screen_and_the_view_take_the_places_of_sols_own(plugin, sol, table):
    plugin("sol-tool-tops", blocks("docs/writing-a-tool.md", "python")[-2][1], tool=True)
    player = table(wait=False)
    player.wait(lambda: player.prompt == "game:").press("klondike\r")
    player.wait(lambda: player.prompt == "move:").press("deal\r")
    player.wait(lambda: "is turned" in player.text)
    assert player.finish() == 0


def test_the_new_word_is_one_file_and_runs_in_the_kernel(plugin, sol):
    ((_, source),) = blocks("docs/adding-a-word.md", "python")
    plugin("sol-game-convoy", source, games={"convoy": "convoy"})
    rules, refusal = (text for _, text in blocks("docs/adding-a-word.md", "text"))
    assert " ".join(rules.split()) in " ".join(sol("rules", "convoy").stdout.split())
    moves = "game: convoy\nseed: 1\n" + refusal.partition("\n")[0].removeprefix("> ")
    assert refusal.partition("\n")[2] in sol("run", "-", input=moves, status=1).stderr
    assert "FAILED" not in sol("check", "convoy", "--deals", 2, "--time", 1).stdout
    answer = json.loads(sol("solve", "convoy", "--seed", 1, "--time", 60, "--json").stdout)
    assert answer["verdict"] == "winnable"
    assert answer["engine"] == "kernel" or "C compiler" in answer["engine_note"]


def is_general(name):
    """A word that lives beside a game need only be in the reference, which has its docstring."""
    return GAMES_WORDS.keys().isdisjoint(name.split("."))


@pytest.mark.parametrize("surface", ["api", "hooks", "commands"])
def test_all_that_is_public_is_in_the_manual(surface):
    text = " ".join(page.read_text("utf-8") for page in PAGES if page != reference_page.PATH)
    words = set(re.findall(r"[\w-]+|\?", " ".join(re.findall(r"(?s)```.*?```|`.*?`", text))))
    names = {re.split(r"[. ]", name)[-1] for name, _ in SURFACES[surface]() if is_general(name)}
    assert {name for name in names - words if not name.startswith("__")} == set()


def test_games_that_are_made_in_a_loop(plugin, sol):
    source = blocks("docs/writing-a-game.md", "python")[1][1]
    plugin("sol-game-fans", source, games=["fan-3", "fan-5"])
    assert "t1 to t11" in sol("rules", "fan-5").stdout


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


def test_the_reference_is_up_to_date():
    assert reference_page.PATH.read_text("utf-8") == reference_page.page(), "Run `make docs`."


def test_every_public_function_and_class_says_what_it_is():
    things = [each for _, section in reference_page.sections() for each in section]
    assert [each.name for each in things if not (each.docstring or each.is_attribute)] == []


def test_the_readme_counts_the_games():
    readme = games_page.README.read_text("utf-8")
    assert readme == games_page.recounted(readme), "Run `make docs`."
    assert f"with {len(GAME_IDS)} games" in readme


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
        assert anchor in [
            re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
        ]
