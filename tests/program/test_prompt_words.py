"""What plugins can add to the prompt, tried as their authors would try it."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from sol_solitaire.testing import replay
from support import WIN, WINNING_MOVES

HEAD = "from sol_solitaire import *\nfrom sol_solitaire.tools import *\n"
WORD = """
@prompt_command({given})
def echo(play, words):
    "say it again"
    return "{answer} " + " ".join(words)

@hookimpl
def sol_prompt_commands():
    return {{"{name}": echo}}
"""


def word(name="echo", answer="echoed", given=""):
    return HEAD + WORD.format(name=name, answer=answer, given=given)


def passes(test):
    source = "import pytest\nfrom sol_solitaire.testing import *\ndef test():\n"
    Path("test_it.py").write_text(source + textwrap.indent(textwrap.dedent(test), "    "))
    return subprocess.run([sys.executable, "-m", "pytest", "test_it.py"]).returncode == 0


def test_an_alias_runs_the_word_and_shares_its_line_of_help(plugin, sol):
    plugin("sol-tool-echo", word(given='aliases="ec"'), tool=True)
    said = sol("play", "golf", input="EC one two\nhelp\n").stdout
    assert "echoed one two" in said
    assert "echo, ec say it again" in " ".join(said.split())


def test_two_plugins_may_have_one_word_for_different_games(plugin, sol, terminal):
    for id in ("golf", "klondike"):
        plugin(f"sol-tool-{id}", word(answer=f"in {id}", given=f'games=["{id}"]'), tool=True)
    assert {each["health"] for each in json.loads(sol("plugins", "--json").stdout)} == {"ok"}
    player = terminal("play", "golf")
    assert "in golf" in player.type("echo").words
    player.type("play klondike")
    assert "in klondike" in player.type("echo").words
    player.type("play freecell")
    assert "Unknown command" in player.type("echo").words


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (word(given='aliases=["u"], games=["golf"]'), "word u is left out, since sol itself has"),
        (word(given='aliases=["e"]'), "word e is left out, since it would be read as a move"),
        (word("top3"), "word top3 is left out"),
        (word(given="completions=['a']"), "completions= is a function"),
    ],
    ids=range(4),
)
def test_check_names_a_word_that_could_never_be_typed(plugin, sol, source, cause):
    plugin("sol-tool-echo", source, tool=True)
    assert cause in sol("check", "sol_tool_echo", status=1).stdout


def test_check_warns_of_a_tool_with_no_hook(plugin, sol):
    plugin("sol-tool-echo", word().replace("@hookimpl", ""), tool=True)
    assert "no function that is marked with @hookimpl" in sol("check", "sol-tool-echo").stdout


def test_tab_completes_at_the_table_and_survives_a_fault(plugin, table):
    given = 'completions=lambda play: ["Everything"] if not play.turns else 1 / 0'
    plugin("sol-tool-echo", word(given=given), tool=True)
    player = table("play", "klondike", "--seed", 1)
    player.press("echo e\t\r").wait(lambda: "echoed everything" in player.text.lower())
    player.press("d\recho x\t\r").wait(lambda: "echoed x" in player.text)
    assert player.finish() == 0


def test_a_win_that_a_word_makes_is_recorded(plugin, sol, terminal):
    source = f"""
def cheat(play, words):
    for text in {WINNING_MOVES}:
        play.move(read_move(play.game, play.position, text))

@hookimpl
def sol_prompt_commands():
    return dict(cheat=cheat)
"""
    plugin("sol-tool-cheat", HEAD + source, tool=True)
    player = terminal("play", "storehouse", "--seed", replay(WIN).seed)
    assert "You won Storehouse" in player.type("cheat").words
    player.finish()
    assert json.loads(sol("stats", "--json").stdout)["games"][0]["won"] == 1


def test_a_hook_that_fails_fails_the_test_and_the_testers_home_is_not_touched(plugin, home):
    plugin("sol-tool-bad", HEAD + "@hookimpl\ndef sol_move_played(): 1 / 0", tool=True)
    assert passes("""
        with pytest.raises(Exception, match="sol-tool-bad failed: in sol_move_played"):
            with open_prompt("golf") as prompt:
                prompt.enter("deal")
        assert run_sol("config", "symbols", "no").returncode == 0
    """)
    assert not home.exists()
