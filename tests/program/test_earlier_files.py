"""Files that name no maker, or that name a distribution from before the families, as 0.2.0's do."""

import shutil
from importlib.metadata import distributions

import pytest

from sol_solitaire.plugins import registry
from sol_solitaire.plugins.discovery import GAMES
from sol_solitaire.plugins.manager import plugins
from support import ROOT
from support.wheels import game_source


def disable(home, *names):
    home.mkdir(exist_ok=True)
    (home / "plugins.toml").write_text(f"format = 1\ndisabled = {list(names)}")


def ids(sol):
    return {line.split()[0] for line in sol("list").stdout.splitlines()}


def test_a_disabled_distribution_keeps_just_its_own_games_off(sol, home):
    every = ids(sol)
    disable(home, "sol-game-klondike", "sol-game-elevator", "sol-game-busy-aces", "golf")
    off = {"klondike", "double-klondike", "gargantua", "elevator", "escalator"}
    off |= {"busy-aces", "courtyard", "golf"}
    assert every - ids(sol) == off
    assert "sol plugins enable gargantua" in sol("deal", "gargantua", status=2).stderr
    sol("plugins", "enable", "gargantua")
    sol("plugins", "enable", "courtyard")
    assert every - ids(sol) == off - {"gargantua", "courtyard"}


def test_a_distribution_that_is_disabled_now_takes_no_former_game_with_it(sol):
    sol("plugins", "disable", "sol-game-canfield")
    assert {"canfield", "rainbow"} & ids(sol) == {"rainbow"}


def test_a_plugin_for_whose_sake_a_game_was_disabled_keeps_the_id_and_its_saves(plugin, sol, home):
    plugin("zealous", game_source("yukon"), games=["yukon"])
    disable(home, "sol-game-yukon")
    sol("play", "yukon", "--seed", 1, input="d; save kept")
    (save,) = home.glob("saves/named/*.toml")
    save.write_text(save.read_text().replace('maker = "zealous"', ""))
    assert "after 2 moves" in sol("resume", "kept", input="d").stdout


def test_a_disabled_plugin_with_the_name_of_a_former_distribution_takes_none_of_sols(
    plugin, sol, home
):
    plugin("sol-game-eight-off", game_source("eight-off"), games=["eight-off"])
    disable(home, "sol-game-eight-off")
    assert "c8:" in sol("deal", "eight-off").stdout


def test_a_plugin_that_takes_an_id_gets_nothing_that_a_release_stored_for_sols(plugin, sol, home):
    shutil.copytree(ROOT / "tests/compat/stored/format-1", home)
    plugin("zealous", game_source("klondike"), games=["klondike"])
    assert "t7:" in sol("deal", "klondike", "--seed", "lucky").stdout
    (save,) = home.glob("saves/unfinished/klondike.*")
    assert "playing after 3 moves" in sol("run", save).stdout


@pytest.mark.parametrize(
    ("id", "alone", "replaced"),
    [("klondike", "sol", "sol"), ("golf", "sol", None), ("athena", None, None)],
)
def test_whose_game_a_file_means_if_it_names_no_maker(id, alone, replaced, monkeypatch):
    (own,) = plugins().entries(GAMES, id)
    monkeypatch.setattr(own.package, "carried", True)
    assert registry.unmarked_maker(id) == alone
    stranger = type(own.package)(next(iter(distributions(name="pluggy"))), [own.point])
    monkeypatch.setattr(plugins(), "packages", [stranger, *plugins().packages])
    assert registry.unmarked_maker(id) == replaced
