"""Home folders that were written by playing on a release. They are never edited.

`stored/format-1` is from 0.1.0. `stored-later` is from 0.2.0 and `stored-0.3.0` from 0.3.0, which
each added keys to format 1.
"""

import json
import shutil
import tomllib
from datetime import date
from pathlib import Path

import pytest

from sol_solitaire.storage import files, saves
from sol_solitaire.storage.search import unfinished
from sol_solitaire.storage.settings import Settings, Stored
from sol_solitaire.tools import Play, find_game
from sol_tool_coach import notebook
from sol_tool_solver.evaluation import records
from sol_tool_stats import database

STORED, STORED_BY_0_2 = Path(__file__).with_name("stored"), Path(__file__).with_name("stored-later")
STORED_BY_0_3 = Path(__file__).with_name("stored-0.3.0")
SAVES = sorted(Path(__file__).parent.glob("stored*/**/saves/*/*.toml"))


@pytest.fixture(autouse=True)
def stored(home, request):
    shutil.copytree(getattr(request, "param", STORED / "format-1"), home)


from_0_2 = pytest.mark.parametrize("stored", [STORED_BY_0_2], ids=["0.2.0"], indirect=True)
from_0_3 = pytest.mark.parametrize("stored", [STORED_BY_0_3], ids=["0.3.0"], indirect=True)


def test_there_is_a_sample_of_every_format():
    newest = max(files.FORMAT, database.FORMAT)
    assert {path.name for path in STORED.iterdir()} == {f"format-{n + 1}" for n in range(newest)}


@pytest.mark.parametrize("sample", SAVES, ids=lambda path: path.name)
def test_a_save_opens_whole(sample):
    table = tomllib.loads(sample.read_text("utf-8"))
    play, notice = (save := saves.read(sample)).restore()
    assert (play.assisted, save.at_dead_end) == (
        table.get("assisted", False),
        table.get("dead", False),
    )
    assert (notice, play.from_seed, play.game.id) == (None, True, table["game"])
    assert table["options"].items() <= play.game.options.items()
    for key in ("id", "seed", "result", "hints", "undos", "seconds"):
        assert getattr(play, key) == table.get(key), key
    for pile, cards in play.position.items():
        assert " ".join(map(repr, cards)) == table["position"][pile]
    redone = ["; ".join(str(turn.move) for turn in turns) for turns in iter(play.redo, [])]
    assert redone == table.get("undone", [])
    undone = ["; ".join(str(turn.move) for turn in turns) for turns in iter(play.undo, [])]
    assert undone[::-1] == table["moves"] + redone


def test_saves_are_found(sol):
    assert "Playing after 5 moves" in sol("resume", "café 夜", input="expect f1 AS").stdout
    left = {(save.game, save.seed) for save in unfinished(report=pytest.fail)}
    assert left == {("spider", 6), ("freecell", 617), ("klondike", 42), ("gaps", 3)}
    deals = [line.split()[:3] for line in sol("seeds").stdout.splitlines()]
    assert ["spider", "5", "lost"] in deals
    assert ["storehouse", "1", "won"] in deals


def test_an_unfinished_game_is_picked_up_and_played_on(terminal, sol):
    terminal("play", "klondike").type("deal", "save later")
    assert "Playing after 4 moves" in sol("resume", "later", input="expect w JS").stdout


@pytest.mark.parametrize(
    ("game", "name", "seed", "options"),
    [("klondike", "lucky", 42, {"draw": "1"}), ("freecell", "Hard one", 11982, {})],
)
def test_a_stored_seed(game, name, seed, options, sol):
    state = json.loads(sol("play", game, "--seed", name, "--json").stdout)
    assert state["seed"] == seed
    assert options.items() <= state["options"].items()


def test_settings():
    stored = Stored(pytest.fail)
    assert stored.defaults_for(find_game("klondike")) == {"draw": 1}
    assert stored.settings == Settings(
        auto_play="off",
        symbols=False,
        four_colours=True,
        keys=False,
        marks=False,
        screen_reader=True,
        short_names=True,
        say_playable=True,
    )


def test_a_disabled_plugin(sol):
    assert "yukon is disabled" in sol("deal", "yukon", status=2).stderr


def test_statistics_are_read_and_added_to(sol):
    play = Play(find_game("storehouse")(), 2)
    play.result, play.seconds = "won", 60
    database.store(play)
    stats = json.loads(sol("stats", "--json").stdout)
    keys = ("options", "played", "won", "best_streak", "best_seconds", "best_score")
    assert {each["game"]: [each[key] for key in keys] for each in stats["games"]} == {
        "spider": [{"suits": "2"}, 1, 0, 0, None, 499],
        "storehouse": [{}, 2, 2, 2, 3.3, None],
    }
    assert len(stats["recent"]) == 7
    (first,) = (each for each in stats["recent"] if each["seed"] == 1)
    assert (first["date"], first["move_count"]) == ("2026-12-25T17:13:27.234226+00:00", 143)


@from_0_2
def test_the_settings_that_0_2_added():
    stored = Stored(pytest.fail)
    chosen = stored.settings
    assert (chosen.table, chosen.mouse) == (False, False)
    assert (chosen.instant, chosen.live_verdict, chosen.winnable) == (True, True, True)
    assert stored.defaults_for(find_game("thumb-and-pouch")) == {"redeals": 1}


@from_0_2
def test_a_stored_seed_that_says_from_sol(sol):
    assert json.loads(sol("play", "eight-off", "--seed", "mine", "--json").stdout)["seed"] == 5


@from_0_2
def test_an_assisted_win_stays_assisted(sol):
    (record,) = json.loads(sol("stats", "freecell", "--json").stdout)["games"]
    assert (record["won"], record["assisted_wins"]) == (1, 1)


@from_0_3
def test_the_settings_that_0_3_added():
    stored = Stored(pytest.fail)
    chosen = stored.settings
    assert (chosen.theme, chosen.animation) == ("night", False)
    assert (chosen.one_click, chosen.nudge, chosen.guard) == (True, True, True)
    assert stored.favourites == ["crescent"]
    assert stored.defaults_for(find_game("freecell")) == {"relaxed": True}


@from_0_3
def test_a_named_save_and_a_seed_that_name_their_maker(sol):
    assert "Playing after 6 moves" in sol("resume", "half moon").stdout
    assert json.loads(sol("play", "crescent", "--seed", "moon", "--json").stdout)["seed"] == 1


@from_0_3
def test_the_bank_the_calendar_and_the_coachs_findings(sol):
    stats = json.loads(sol("stats", "--json").stdout)
    keys = ("played", "bank", "could_be_won", "blunders")
    assert {each["game"]: [each[key] for key in keys] for each in stats["games"]} == {
        "bakers-game": [1, None, 1, 1],
        "klondike": [0, -47, 0, 0],
        "tripeaks": [1, None, 1, 0],
    }
    assert stats["daily"] == {"2027-01-01": None}


@from_0_3
def test_a_blunder_returns_as_a_puzzle(monkeypatch):
    class ThreeDaysOn(date):
        @classmethod
        def today(cls):
            return cls(2027, 1, 4)

    monkeypatch.setattr(notebook, "date", ThreeDaysOn)
    (blunder,) = notebook.Notebook().due_blunders(None)
    assert (blunder.game.id, str(blunder.move)) == ("bakers-game", "t4 c1")
    assert blunder.position == blunder.game.deal(1)
    assert notebook.Notebook().attempts() == [True]


def test_training_opens():
    (path,) = STORED_BY_0_3.glob("training/*.json")
    assert records.read(path).shares == json.loads(path.read_bytes())["shares"]
