"""typer, pluggy and the terminal behave in sol as their own users expect."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sol_solitaire.tools import tabulated
from support import SOL
from support.wheels import game_source

PLAY = ("play", "storehouse", "--seed", "1")
IMPORTS = "import typer\nfrom sol_solitaire import *\nfrom sol_solitaire.tools import *\n"


@pytest.fixture
def tool(plugin):
    return lambda source, name="mine": plugin(f"sol-tool-{name}", IMPORTS + source, tool=True)


def command(body):
    return f"def mine():\n {body}\n@hookimpl\ndef sol_commands(): return {{'mine': mine}}"


@pytest.mark.parametrize(
    ("body", "typed", "status", "said"),
    [
        ("typer.confirm('Sure?', abort=True)", "n\n", 1, "Aborted!"),
        ("typer.confirm('Sure?', abort=True)", "y\n", 0, ""),
        ("typer.prompt('Name')", "", 1, "Aborted!"),
        ("return 52", "", 0, ""),
        ("raise typer.Exit(52)", "", 52, ""),
    ],
)
def test_a_command_ends_as_under_plain_typer(tool, sol, body, typed, status, said):
    tool(command(body))
    assert sol("mine", input=typed, status=status).stderr.strip() == said


def test_typer_is_left_to_read_the_arguments(tool, sol):
    """Only then does it expand wildcards on Windows."""
    spy = """
real = typer.core.TyperGroup.main
def main(self, args=None, **given):
    print(args)
    return real(self, args, **given)
typer.core.TyperGroup.main = main
"""
    tool(spy + command("pass"))
    assert sol("mine").stdout == "None\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["--help"], ["play", "--help"], ["list"]])
def test_a_full_output_is_named(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*SOL, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "Cannot print: No space left on device.\n")


NEW_STYLE = """
@hookimpl(wrapper=True)
def sol_hint():
    return [Hint(hint.move, "Wrapped. " + hint.reason) for hint in (yield)]
"""
OLD_STYLE = """
@hookimpl(hookwrapper=True)
def sol_hint():
    outcome = yield
    outcome.force_result([Hint(h.move, "Wrapped. " + h.reason) for h in outcome.get_result()])
"""


def hinted(sol):
    done = sol(*PLAY, "--json", input="hint\n")
    return json.loads(done.stdout.splitlines()[-1])["message"], done.stderr


@pytest.mark.parametrize("source", [NEW_STYLE, OLD_STYLE], ids=["wrapper", "hookwrapper"])
def test_a_wrapper_wraps_other_plugins(tool, sol, source):
    tool(source)
    message, errors = hinted(sol)
    assert ("Wrapped." in message, errors) == (True, "")


def test_wrappers_nest_in_pluggys_order(tool, sol):
    tool(NEW_STYLE.replace("Wrapped", "Inner"), "a")
    tool(NEW_STYLE.replace("Wrapped", "Outer").replace("True", "True, tryfirst=True"), "b")
    assert "Outer. Inner." in hinted(sol)[0]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0; yield", "ZeroDivisionError"),
        ("yield; 1 / 0", "ZeroDivisionError"),
        ("yield", "must return the list"),
        ("yield; return [Hint(Move('t1', 't1', 1), '')]", "is illegal"),
    ],
)
def test_a_wrapper_that_fails_costs_one_line_and_no_answer(tool, sol, body, cause):
    expected, _ = hinted(sol)
    tool(f"@hookimpl(wrapper=True)\ndef sol_hint():\n {body}")
    message, errors = hinted(sol)
    (line,) = errors.splitlines()
    assert line.startswith("The plugin sol-tool-mine failed: in sol_hint")
    assert (cause in line, message) == (True, expected)


def test_a_tool_that_would_wrap_the_games_is_told_why_it_cannot(tool, sol):
    tool("@hookimpl(wrapper=True)\ndef sol_games(): return (yield)\n" + command("print('ran')"))
    done = sol("mine")
    assert ("cannot wrap sol_games" in done.stderr, done.stdout) == (True, "ran\n")


def test_two_functions_may_share_a_specname(tool, sol):
    source = (
        "@hookimpl(specname='sol_commands')\ndef {0}(): return {{'{0}': lambda: print('{0}')}}\n"
    )
    tool(source.format("one") + source.format("two"))
    assert (sol("one").stdout, sol("two").stdout) == ("one\n", "two\n")


def test_two_functions_may_give_one_module_its_games(plugin, sol):
    other = "\n@hookimpl(specname='sol_games')\ndef more(): return []\n"
    plugin("sol-game-zither", game_source("zither") + other, games=["zither"])
    assert "game: zither" in sol("deal", "zither", "--seed", 1).stdout


def test_ctrl_z_suspends_and_makes_no_move(terminal):
    shell = terminal("--norc", "-i", command=["bash"], PS1="shell$ ", wait=False)
    shell.process.send(" ".join(map(str, [*SOL, *PLAY])) + "\r")
    shell.ready().type("l").process.send("\x1a")
    shell.wait(lambda: "Stopped" in shell.text)
    shell.type("fg", "d", "export resumed.sol")
    assert Path("resumed.sol").read_text().count("deal\n") == 1


def test_a_refusal_stops_a_paste(terminal, sol):
    screen = terminal("play", "klondike", "--seed", "1").type("l")
    screen.process.send("\x1b[200~d\nt1 t1\nd\nd\x1b[201~\r")
    screen.wait(lambda: 'The paste stops before "d; d".' in screen.words)
    screen.ready().type("export pasted.sol")
    assert Path("pasted.sol").read_text().count("deal\n") == 1


@pytest.mark.parametrize(
    ("variables", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_force_color_colours_a_pipe_but_never_data(sol, variables, coloured):
    env = os.environ | variables
    assert ("\x1b[" in sol(*PLAY, env=env).stdout) == coloured
    for data in ((*PLAY, "--json"), ("deal", "golf"), ("solve", "golf", "--seed", 1, "--time", 1)):
        assert "\x1b" not in sol(*data, input="l\n", env=env).stdout.replace("\\u001b", "\x1b")


def test_columns_line_up_round_wide_and_combining_letters():
    rows = [["夜夜", "a"], ["e\u0301", "b"], ["abcde", "c"]]
    assert tabulated(rows) == ["夜夜   a", "e\u0301      b", "abcde  c"]


def test_no_slow_library_loads_before_the_first_board(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text("symbols = true\n")
    screen = terminal(*PLAY, command=[sys.executable, "-X", "importtime", "-m", "sol_solitaire"])
    before, board, _ = screen.raw.partition(b"Storehouse")
    assert board
    for library in (b"wcwidth", b"prompt_toolkit", b"packaging"):
        assert library not in before
