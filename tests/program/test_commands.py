import json
import os
import subprocess
import time
from pathlib import Path

import pytest

from sol_solitaire import __version__
from support import SOL, WIN


def test_version(sol):
    assert sol("--version").stdout == f"sol {__version__}\n"


def test_help_mentions_the_screen_reader_near_the_top(sol):
    assert "--screen-reader" in "".join(sol("--help").stdout.splitlines()[:6])


def test_list_searches_titles_aliases_and_families(sol):
    (game,) = json.loads(sol("list", "thirteen up", "--json").stdout)
    assert [game[key] for key in ("id", "title", "distribution", "version")] == [
        "storehouse",
        "Storehouse",
        "sol-game-storehouse",
        "0.3.0",
    ]
    lines = sol("list").stdout.splitlines()
    assert max(len(line) for line in lines if len(line.split()[0]) <= 20) <= 80
    assert "Algerian Patience Three Decks" in " ".join(lines)  # No name is cut to fit.
    assert "blockade Blockade 2 Forty Thieves balanced" in [" ".join(x.split()) for x in lines]


@pytest.mark.parametrize("name", ["BAKERS-DOZEN", "Baker's Dozen", "bakersdozen"])
def test_a_game_is_found_in_any_case_and_punctuation(sol, name):
    assert sol("deal", name).stdout.startswith("game: bakers-dozen\n")


def test_rules_has_every_section(sol):
    page = sol("rules", "Patience").stdout
    headings = [line for line in page.splitlines()[1:] if line.isalpha()]
    assert headings == [
        "Goal",
        "Layout",
        "Moves",
        "Score",
        "Chances",
        "Options",
        "Example",
        "Advice",
        "Related",
    ]


def test_a_random_seed_is_short_and_shown(sol):
    text = sol("deal", "storehouse").stdout
    seed = text.splitlines()[1].removeprefix("seed: ")
    assert len(seed) <= 9
    assert sol("deal", "storehouse", "--seed", seed).stdout == text


def test_without_the_coach_the_daily_seed_is_the_date(sol):
    sol("plugins", "disable", "coach")
    assert "game of the day" in sol("play", "--daily", status=2).stderr
    before = time.strftime("%Y%m%d")
    seed = sol("deal", "storehouse", "--daily").stdout.splitlines()[1].removeprefix("seed: ")
    assert seed in (before, time.strftime("%Y%m%d"))


def test_a_stored_seed_keeps_its_game_and_options(sol):
    sol("seeds", "add", "Café 夜", "klondike", "7", "-o", "draw=1")
    assert "Café 夜  klondike  7  draw=1" in sol("seeds").stdout
    named = sol("deal", "klondike", "--seed", "cafe\u0301 夜").stdout
    assert named == sol("deal", "klondike", "--seed", "7", "-o", "draw=1").stdout
    assert "is klondike" in sol("deal", "spider", "--seed", "Café 夜", status=2).stderr
    assert "already klondike" in sol("seeds", "add", "café 夜", "spider", "1", status=2).stderr
    sol("seeds", "remove", "Café 夜")
    assert "No seed is stored" in sol("seeds").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play storehuose", "Did you mean storehouse?"),
        ("storehouse", "Try: sol play storehouse"),
        ("play", "Missing argument"),
        ("deal storehouse --sed 1", "No such option"),
        ("deal storehouse --seed -1", "A seed is a whole number"),
        ("deal storehouse --seed 9007199254740992", "from 0 to 9007199254740991"),
        ("deal storehouse --seed 1 --daily", "not both"),
        ("deal klondike -o draw", "name=value"),
        ("deal klondike -o drew=1", "Did you mean draw?"),
        ("deal klondike -o draw=2", "1 or 3"),
        ("seeds add 123 storehouse 1", "all digits"),
        (f"seeds add {'x' * 65} storehouse 1", "at most 64"),
        ("resume", "no unfinished game"),
        ("resume nothing", "No save or file"),
        ("config colour red", "no preference"),
        ("config auto-play often", "off, safe or all"),
        ("run missing.sol", "missing.sol: Cannot read it: No such file"),
        ("run empty.sol", "empty.sol: It is empty."),
        ("run binary.sol", "binary.sol:1: This is not text"),
        ("run .", "Cannot read it"),
        ("play storehouse --position binary.sol", "binary.sol: This is not text"),
        ("play storehouse --position empty.sol", "empty.sol: It is empty."),
        ("run win.sol --seed 2", "The seed is 1 in win.sol, but 2 in the command line."),
        ("run win.sol --game spider", "The game is storehouse in win.sol, but spider"),
        ("play spider --position win.sol", "The game is storehouse in win.sol, but spider"),
        ("run win.sol --format nope", 'no format "nope"'),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_line(sol, arguments, cause):
    Path("empty.sol").touch()
    Path("binary.sol").write_bytes(b"\x7fELF\x02\x01\x01\0\0\0\xff\xfe")
    Path("win.sol").write_bytes(WIN.read_bytes())
    done = sol(*arguments.split(), status=2)
    assert cause in done.stderr
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1)


def test_debug_shows_the_traceback():
    done = subprocess.run(
        [*SOL, "deal", "nope"], env=os.environ | {"SOL_DEBUG": "1"}, capture_output=True
    )
    assert b"Traceback" in done.stderr


def test_config_sets_shows_and_resets(sol):
    sol("config", "auto-play", "off")
    sol("config", "klondike.draw=1")
    shown = " ".join(sol("config").stdout.split())
    assert "auto-play off" in shown
    assert "klondike.draw 1" in shown
    assert sol("config", "auto-play", "--reset").stdout == "auto-play = safe\n"
    assert sol("config", "klondike.draw", "--reset").stdout == "klondike.draw = 3\n"


def test_the_shell_completes_game_names(sol, monkeypatch):
    for name, value in {
        "_SOL_COMPLETE": "complete_bash",
        "COMP_WORDS": "sol play sto",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert sol().stdout == "storehouse\nstonewall\n"


@pytest.mark.parametrize(
    ("key", "typed", "stored"),
    [("auto-play", "no", "off"), ("symbols", "off", "no"), ("keys", "False", "no")],
)
def test_off_and_no_mean_the_same(sol, key, typed, stored):
    assert sol("config", key, typed).stdout == f"{key} = {stored}\n"
