"""Finding plugins wherever Python can import them, and games by their entry points."""

import pytest

from support.wheels import game_source, write_wheel


def test_a_plugin_in_an_archive_is_found(sol, tmp_path, monkeypatch):
    wheel = write_wheel(tmp_path, "sol-game-zipped", game_source("zipped"), games=["zipped"])
    monkeypatch.setenv("PYTHONPATH", str(wheel))
    assert "game: zipped" in sol("deal", "zipped").stdout


def test_an_egg_info_gives_its_requirements(sol, tmp_path, monkeypatch):
    (info := tmp_path / "old.egg-info").mkdir()
    (info / "PKG-INFO").write_text("Metadata-Version: 1.1\nName: Old_One\nVersion: 1\n")
    (info / "requires.txt").write_text("sol-solitaire>=99\n")
    (info / "entry_points.txt").write_text("[sol.games]\nold = old:old\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "old-one failed: it needs sol 99 or newer" in sol("deal", "old", status=2).stderr


BARE = game_source("bare").partition("@hookimpl")[0]


def test_an_entry_point_may_name_the_game_itself_whose_module_keeps_its_hooks(plugin, sol):
    hook = "@hookimpl\ndef sol_prompt_commands(): return {'wave': lambda play, words: 'Hello'}"
    plugin("sol-game-bare", BARE + hook, games={"bare": "declared"})
    assert "Hello" in sol("play", "bare", input="wave").stdout


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        (["bare"], 'Name the function that @game declares, as in "sol_game_bare:FUNCTION"'),
        ({"bare": "missing"}, "has no attribute 'missing'"),
        ({"other": "declared"}, "is named other, but sol_game_bare:declared gives bare"),
    ],
)
def test_an_entry_point_that_misses_its_game_says_how(games, cause, plugin, sol):
    plugin("sol-game-bare", BARE, games=games)
    assert cause in sol("deal", *games, status=2).stderr


def test_measured_rates_are_read_from_beside_the_module(plugin, sol):
    site = plugin("sol-game-bare", BARE, games={"bare": "declared"})
    rates = site / "sol_game_bare.chances.json"
    rates.write_text('{"bare": {"hints_won": 40, "deals": 50}}')
    assert "won 40 of 50 deals" in " ".join(sol("rules", "bare").stdout.split())
    rates.write_text('{"bare": {"hints_won": 180, "deals": 100}}')
    assert "from 0 to 100, not 180" in sol("rules", "bare", status=2).stderr
    rates.write_text('{"bare": ')
    assert "chances.json does not give the rates of bare" in sol("list").stderr
    assert "t1:" in sol("deal", "bare").stdout
