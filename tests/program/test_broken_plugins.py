"""Each fault, in a really installed distribution, costs one line that names it."""

import json

import pytest

from support.wheels import game_source

PLAY = ("play", "storehouse", "--seed", "1")
HOOK = "from sol_solitaire import *\nfrom sol_solitaire.tools import *\n@hookimpl\n"


def health(sol, name):
    return next(
        each for each in json.loads(sol("plugins", "--json").stdout) if each["name"] == name
    )


@pytest.mark.parametrize(
    ("source", "details", "cause"),
    [
        ("raise ValueError('two\\nlines \\x1b[2J')", {}, "ValueError: two lines ?[2J"),
        ("import sys; sys.exit(3)", {}, "it called exit(3)"),
        ("def broken(:", {}, "SyntaxError"),
        (HOOK + "def sol_comands(): ...", {}, "Did you mean sol_commands?"),
        (HOOK + "def sol_commands(colour): ...", {}, "colour"),
        (HOOK + "def sol_commands(): 1 / 0", {}, "in sol_commands, ZeroDivisionError"),
        (HOOK + "def sol_commands(): yield 1", {}, "in sol_commands"),
        (HOOK + "def sol_commands(): return {'play': print}", {}, "its command play is left out"),
        (
            HOOK + "def sol_commands():\n def f(x: dict): ...\n return {'odd': f}",
            {},
            "in its command odd",
        ),
        ("1 / 0", {"requires": "sol-solitaire>=99.1"}, "it needs sol 99.1 or newer"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "",
)
def test_a_broken_tool(plugin, sol, source, details, cause):
    plugin("sol-tool-bad", source, tool=True, **details)
    done = sol("stats")
    (line,) = done.stderr.splitlines()
    assert line.startswith("The plugin sol-tool-bad failed: ")
    assert cause in line
    assert "No result yet" in done.stdout
    assert health(sol, "sol-tool-bad")["health"] == "broken"


def test_a_broken_game_spoils_only_itself(plugin, sol):
    plugin("sol-game-bad", "print('noise'); 1 / 0", games=["bad", "worse"])
    assert sol(*PLAY).stderr == ""
    listing = sol("list", "--json")
    assert "storehouse" in [game["id"] for game in json.loads(listing.stdout)]
    assert listing.stderr.count("The plugin sol-game-bad failed") == 1
    assert "sol-game-bad" in sol("play", "bad", status=2).stderr
    sol("plugins", "disable", "sol_game_bad")
    assert sol("list").stderr == ""
    assert "sol plugins enable bad" in sol("play", "bad", status=2).stderr
    assert health(sol, "sol-game-bad")["health"] == "disabled"
    sol("plugins", "enable", "bad")
    assert health(sol, "sol-game-bad")["health"] == "broken"


def test_a_copy_of_sols_own_game_is_broken_if_it_cannot_be_dealt(plugin, sol):
    source = game_source("mine").replace("cards=1", "cards=20")
    (metadata,) = plugin("sol-game-mine", source, games=["mine"]).glob("*/METADATA")
    metadata.write_text(metadata.read_text() + "Author: The sol contributors\n")
    assert health(sol, "sol-game-mine")["health"] == "broken"


def test_a_malformed_stranger_spoils_nothing(plugin, sol):
    site = plugin("sol-game-bad", "", games=["bad"])
    next(site.glob("*/entry_points.txt")).write_text("[sol.games]\nstorehouse but no equals sign\n")
    assert sol(*PLAY).stderr == ""
    assert health(sol, "sol-game-bad")["notes"] == ["Its entry_points.txt is malformed."]


@pytest.mark.parametrize("fault", ["raise KeyError('oops')", "raise SystemExit"])
def test_a_game_that_fails_in_mid_play_loses_no_move(plugin, terminal, sol, fault):
    extra = f"""
    class Fragile(Rules):
        def deal(self, table):
            if len(table["w"]) == 2:
                {fault}
            super().deal(table)
    """
    plugin("sol-game-fragile", game_source("fragile", extra, "Fragile"), games=["fragile"])
    screen = terminal("play", "fragile").type("d", "d; d")
    assert screen.text.count("The plugin sol-game-fragile failed") == 1
    assert "move 2 " in screen.text
    assert screen.finish() == 0
    assert "2 moves" in sol("resume", "--list").stdout
    reply = json.loads(sol("play", "fragile", "--json", input="d;d;d").stdout.splitlines()[-1])
    assert (reply["ok"], reply["played"]) == (False, ["deal", "deal"])
    assert (
        "sol-game-fragile"
        in sol("run", "-", "--game", "fragile", "--seed", 1, input="d;d;d", status=2).stderr
    )


def test_an_observer_that_raises_is_named_once_and_the_others_still_hear(plugin, terminal, sol):
    source = HOOK + "def sol_move_played(): 1 / 0\n@hookimpl\ndef sol_play_ended(): return 5"
    plugin("sol-tool-bad", source, tool=True)
    screen = terminal(*PLAY, rows=90).type("d", "d", "n")
    assert screen.text.count("failed: in sol_move_played") == 1
    assert screen.text.count("failed: in sol_play_ended") == 1
    assert json.loads(sol("stats", "--json").stdout)["games"][0]["played"] == 1


def test_two_claims_on_one_id_are_both_named_with_the_remedy(plugin, sol):
    plugin("sol-game-rival", game_source("storehouse"), games=["storehouse"])
    (line,) = sol(*PLAY, status=2).stderr.splitlines()
    assert "sol-game-rival and sol-game-storehouse both claim" in line
    assert "sol plugins disable" in line
    assert "both claim" in sol("list").stderr
    sol("plugins", "disable", "sol-game-rival")
    assert "r 4H (13)" in sol(*PLAY).stdout


def test_two_claims_on_one_command_are_both_named_with_the_remedy(plugin, sol):
    plugin(
        "sol-tool-zealous", HOOK + "def sol_commands(): return {'stats': lambda: None}", tool=True
    )
    (line,) = sol("stats").stderr.splitlines()
    assert all(part in line for part in ("sol-tool-zealous", "sol-tool-stats", "plugins disable"))


def test_an_id_wins_over_an_alias_and_a_shared_alias_starts_neither(plugin, sol):
    plugin("sol-game-other", game_source("other", aliases=["Yukon", "Demon"]), games=["other"])
    assert sol("deal", "YUKON").stdout.startswith("game: yukon")
    assert "canfield and other" in sol("deal", "demon", status=2).stderr


def test_a_plugin_adds_a_prompt_word_which_a_move_file_may_not_use(plugin, sol):
    words = "{'count': lambda play, words: f'{len(play.turns)} {words}', 'undo': print}"
    plugin("sol-tool-count", HOOK + f"def sol_prompt_commands(): return {words}", tool=True)
    done = sol(*PLAY, input="d; count Me\n")
    assert "1 ['Me']" in done.stdout
    assert "its word undo is left out" in done.stderr
    sol("run", "-", "--game", "storehouse", "--seed", 1, input="count\n", status=1)


def test_hints_that_fail_in_one_game_still_work_in_the_others(plugin, terminal):
    fussy = """
        from sol_solitaire import DEAL, hookimpl
        from sol_solitaire.tools import Hint
        @hookimpl
        def sol_hint(play):
            return Hint(DEAL, f"Fussy says {1 / (play.game.id != 'klondike')}.")
    """
    plugin("sol-tool-fussy", fussy, tool=True)
    screen = terminal("play", "klondike", rows=200).type("h", "d", "h")
    assert screen.words.count("sol-tool-fussy failed") == 1
    assert "Fussy says" in screen.type("play storehouse", "h").words


def test_a_save_from_before_a_games_piles_changed_is_not_called_damaged(plugin, sol):
    site = plugin("sol-game-mine", source := game_source("mine"), games=["mine"])
    sol("play", "mine", input="d\nsave a")
    (site / "sol_game_mine.py").write_text(source.replace("Tableau(4,", "Tableau(2 + 1,"))
    assert "made under other rules of Mine" in sol("resume", "a", status=2).stderr
