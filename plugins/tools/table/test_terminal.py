"""Keys, the mouse and signals, at any time; and colours that follow the terminal."""

import re
import signal

import psutil
import pytest

from support import SOL
from support.table import is_restored
from support.wheels import game_source

KLONDIKE = ("play", "klondike", "--seed", 42)
MOUSE_MOVES = "\x1b[<35;20;10M"
SLOW = """
import pathlib, time
from sol_solitaire import hookimpl

def ponder(play, words):
    while not pathlib.Path("enough").exists():
        time.sleep(float(words[0]))
    return "Pondered."

@hookimpl
def sol_prompt_commands():
    return {"ponder": ponder}
"""


@pytest.fixture(params=["play aces-up 2; solve 3600", "ponder 3600"])
def searching(request, table, plugin):
    """A table in a search that only the player can end."""
    plugin("sol-tool-slow", SLOW, tool=True)
    return table(*KLONDIKE).press(f"{request.param}\r").shows("Working.")


@pytest.mark.parametrize("gap", ["", "a frame"])
def test_the_key_after_escape_is_not_read_with_alt(gap, table):
    player = table(*KLONDIKE).type("rules").press("\x1b")
    if gap:
        player.drawn(lambda: "close" not in player.row(-1))
    player.press("4 1\r").shows("move 1")
    assert player.message.startswith("t4 t1:")


def test_nor_is_it_at_the_plain_board(terminal):
    assert "t4 t1:" in terminal(*KLONDIKE).type("rules\x1b4 1").text


def test_a_held_ctrl_c_stops_a_search_and_nothing_else(searching):
    searching.press(MOUSE_MOVES + "\x03" * 200).shows("Stopped.")
    assert "deal:" in searching.type("d").message
    assert b"[<35" not in searching.raw


@pytest.mark.parametrize("keys", ["q\r", "\x04", None])
def test_leaving_does_not_wait_for_a_search(keys, searching):
    if not keys:
        searching.process.kill(signal.SIGTERM)
    assert searching.finish(keys or "") == 0
    assert is_restored(searching.raw)


def test_keys_and_clicks_in_a_search_are_shown_and_wait_their_turn(table, plugin, tmp_path):
    plugin("sol-tool-slow", SLOW, tool=True)
    player = table(*KLONDIKE).press("ponder 0.01\r").shows("Working.").resize(100, 30)
    (x, y), *_ = player.places("4")
    player.click(x, y).shows("◄").press("4 1\rd")
    player.drawn(lambda: player.prompt == "> d")
    assert "move 0" in player.row(0)
    (tmp_path / "enough").touch()
    assert player.shows("t4 t1:").prompt == "> d"


def test_ctrl_z_in_a_search_restores_the_terminal(table):
    shell = table(command=["bash", "--norc", "-i"], wait=False, PS1="$ ")
    command = [*SOL, "play", "aces-up", "--seed", "2"]
    shell.press(" ".join(command) + "\r").shows("q quit").ready()
    shell.press("solve 3600\r").shows("Working.")
    shell.press("\x1a").wait(lambda: b"Stopped" in shell.raw)
    assert is_restored(shell.raw)
    shell.press("fg\r").drawn(lambda: not is_restored(shell.raw) and "Working." in shell.message)
    assert shell.press("\x03").drawn(lambda: shell.message == "Stopped.").prompt == ">"


@pytest.mark.parametrize("key", ["\x1b[3~", "\x1b[H", "\x1bOP", "\x18", "é"])
def test_any_key_stops_a_watch(key, table):
    player = table("play", "freecell", "--seed", 1).press("watch\r").shows("Any key stop")
    assert player.press(MOUSE_MOVES).shows("move 2").press(key).shows("Stopped.").prompt == ">"


@pytest.mark.parametrize("line", ["watch; n 2", "h; n 2"])
def test_advice_is_not_followed_in_another_deal(line, table):
    player = table("play", "freecell", "--seed", 1, rows=40).press(f"{line}\r").shows("deal 2")
    assert not re.search("Any key|take the hint", player.row(-1))
    assert "It wins in" not in player.text


@pytest.mark.parametrize("report", ["M0%%", "M\x7f%%", "M!\x01\x01", "<0;1M", "<;;M", "5M"])
def test_no_report_from_a_mouse_ends_the_table(report, table):
    player = table(*KLONDIKE).press(f"\x1b[{report}")
    assert "deal:" in player.type("d").message
    assert not is_restored(player.raw)


@pytest.mark.parametrize(
    ("env", "colours"),
    [
        (dict(TERM="xterm-256color"), 256),
        (dict(TERM="unheard-of"), 256),
        (dict(TERM="xterm", COLORTERM="truecolor"), 256),
        (dict(TERM="linux"), 8),
        (dict(TERM="vt100"), 0),
        (dict(TERM="linux", PROMPT_TOOLKIT_COLOR_DEPTH="DEPTH_8_BIT"), 256),
        (dict(PROMPT_TOOLKIT_COLOR_DEPTH="DEPTH_4_BIT"), 8),
        (dict(PROMPT_TOOLKIT_COLOR_DEPTH="DEPTH_1_BIT"), 0),
        (dict(FORCE_COLOR="0"), 0),
    ],
    ids=str,
)
def test_colour_follows_the_terminal(env, colours, table):
    player = table("play", "clock", "--seed", 2, **env).type("finish").shows("Won!")
    many, few = rb"[34]8;5;", rb"\x1b\[(\d+;)*[349][0-7][;m]"
    assert (
        next((n for n, codes in ((256, many), (8, few)) if re.search(codes, player.raw)), 0)
        == colours
    )


def test_force_color_0_forces_nothing_on_a_script(sol, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "0")
    assert "\x1b" not in sol(*KLONDIKE, input="d").stdout


def test_an_encoding_with_only_some_suits_gets_letters(table):
    player = table(*KLONDIKE, PYTHONIOENCODING="euc-kr")
    assert player.raw.isascii()
    assert "?" not in "".join(player.rows[:-1])


def test_the_live_verdict_does_not_outlive_a_killed_sol(table, sol, plugin, tmp_path):
    endless = """
        import pathlib, time
        from sol_solitaire import hookimpl
        @hookimpl
        def sol_solve():
            pathlib.Path("busy").touch()
            time.sleep(3600)
    """
    plugin("sol-tool-endless", endless, tool=True)
    sol("config", "live-verdict", "yes")
    player = table(*KLONDIKE).wait((tmp_path / "busy").exists)
    children = psutil.Process(player.process.pid).children()
    player.process.kill(signal.SIGKILL)
    left = [each for each in psutil.wait_procs(children, 5)[1] if each.status() != "zombie"]
    for each in left:
        each.kill()
    assert not left


def test_a_new_game_at_the_prompt_is_introduced_as_at_the_start(table):
    reminder = table("play", "pyramid").message
    assert reminder
    assert reminder in table(*KLONDIKE).type("play pyramid 1").words


def test_a_winnable_deal_is_said_to_be(table):
    assert "This deal is winnable, and hard." in table("play", "golf", "--winnable", "hard").message


def test_the_hint_key_stays_in_the_footer(table):
    player = table(*KLONDIKE)
    for _ in range(9):
        assert "h hint" in player.type("d").row(-1)
    assert re.search("take the hint.*h hint", player.type("h").row(-1))


def test_todays_deal_is_picked_up(table):
    table("play", "klondike", "--daily").type("d", "d").finish()
    table(*KLONDIKE).type("d").finish()
    again = table("play", "klondike", "--daily")
    assert "Picking up" in again.message
    assert "move 0" not in again.row(0)
    again.finish()
    assert "move 0" in table("play", "klondike", "--daily", "--new").row(0)


def test_with_instant_a_digit_that_cannot_play_is_refused_at_once(table, sol):
    sol("config", "instant", "yes")
    player = table("play", "golf", "--seed", 1).press("1").shows("cannot go on")
    assert (player.prompt, "move 0" in player.row(0)) == (">", True)


@pytest.mark.parametrize(
    ("keys", "first", "last"), [("3 1", "nowhere to go", "cannot go on"), ("9d\r", "t9", "9♦")]
)
def test_with_instant_the_rest_of_a_refused_move_is_not_played(keys, first, last, table, sol):
    sol("config", "instant", "yes")
    player = table(*KLONDIKE).press(keys[0]).shows(first)
    assert player.prompt == f"> {keys[0]}"
    player.press(keys[1:]).shows(last)
    assert (player.prompt, "move 0" in player.row(0)) == (">", True)


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
def test_a_deep_pile_in_a_grid_is_counted(size, table, plugin, sol):
    grid = "Tableau(12, cards=4, layout=Layout.GRID, columns=4)"
    source = game_source("mine").replace("Tableau(4, Build.down(ANY_SUIT), cards=1)", grid)
    plugin("sol-game-mine", source, games=["mine"])
    player = table("play", "mine", columns=size[0], rows=size[1])
    assert player.text.count("\N{MULTIPLICATION SIGN}4") == 12
    assert sol("play", "mine").stdout.count("(4)") >= 12
