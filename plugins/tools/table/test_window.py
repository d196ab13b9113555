"""The table, as a player at a real terminal meets it."""

import json
import re
import signal

import psutil
import pytest

from sol_solitaire import DEAL, load_game
from sol_solitaire.testing import replay
from sol_solitaire.tools import Play
from support import RECORDED_WINS, SOL, WIN, WINNING_MOVES
from support.table import (
    FRAME_END,
    MOUSE_OFF,
    MOUSE_ON,
    OTHER_SCREEN,
    USUAL_SCREEN,
    is_restored,
    name,
)

KLONDIKE = ("play", "klondike", "--seed", 42)

BROKEN_VIEW = """
from sol_solitaire import hookimpl

@hookimpl
def sol_prompt_commands():
    def boom(play, words):
        import sol_tool_table.scene as scene
        scene.Scene._title = None
        return "Armed."
    return {"boom": boom}
"""


def test_piles_keep_their_places_as_they_grow(table):
    player = table(*KLONDIKE)
    before = player.places("f1"), player.places("7")
    player.type("4 1", "7c", "d", "d")
    assert (player.places("f1"), player.places("7")) == before


def test_a_larger_window_has_larger_cards(table):
    player = table(*KLONDIKE)

    def pitch():
        return player.places("f2")[0][0] - player.places("f1")[0][0]

    usual = pitch()
    player.resize(120, 40)
    assert pitch() > usual


def test_marks_need_no_colour_and_no_unicode(table):
    player = table(*KLONDIKE, NO_COLOR="1", PYTHONIOENCODING="ascii")
    game = load_game("klondike")
    assert not player.missing(game, game.deal(42), name=str)
    for line, mark in (("find 8h", "8H-+!"), ("4 1", r"6D-+\*"), ("h", r"\?")):
        player.type(line)
        assert re.search(mark, "\n".join(player.rows[1:-4])), player.text
    assert player.raw.isascii()
    assert not re.search(rb"\x1b\[[0-9;]*[34]8;5", player.raw)


def test_a_long_answer_lies_over_the_table_and_scrolls(table):
    player = table(*KLONDIKE, rows=20, columns=60).type("rules")
    first = player.row(1)
    player.press("\x1b[B").drawn(lambda: player.row(1) != first)
    player.press("\r").drawn(lambda: "close" not in player.row(-1))
    assert player.places("f1")
    assert "0:" in player.row(0)


def test_a_reminder_of_the_rules_never_lies_over_the_cards(table):
    player = table(*KLONDIKE).type("play monte-carlo 1")
    assert "close" not in player.row(-1)
    assert player.places("25")


def test_a_players_own_words_keep_their_width(table):
    player = table(*KLONDIKE).press("save \u591c e\u0301\r").shows("Saved as")
    assert player.message == 'Saved as "\u591c \u00e9".'
    assert player.prompt == ">"


def test_leaving_restores_the_terminal_and_keeps_the_board(table):
    player = table(*KLONDIKE).type("d")
    assert player.finish() == 0
    assert is_restored(player.raw)
    after = player.raw.rpartition(USUAL_SCREEN)[2].decode()
    assert "deal 42" in after
    assert "sol resume picks it up" in after


def test_a_signal_to_end_restores_the_terminal(table):
    player = table(*KLONDIKE)
    player.process.kill(signal.SIGTERM)
    player.finish("")
    assert is_restored(player.raw)


def test_ctrl_z_restores_the_terminal_and_fg_draws_again(table):
    shell = table(command=["bash", "--norc", "-i"], wait=False, PS1="$ ")
    shell.press(" ".join(map(str, [*SOL, *KLONDIKE])) + "\r").shows("q quit")
    shell.press("\x1a").wait(lambda: b"Stopped" in shell.raw)
    assert is_restored(shell.raw)
    shell.press("fg\r").drawn(lambda: not is_restored(shell.raw) and shell.prompt == ">")
    assert "deal:" in shell.type("d").message


def test_a_crash_restores_the_terminal_and_play_goes_on(table, plugin):
    plugin("sol-tool-boom", BROKEN_VIEW, tool=True)
    player = table(*KLONDIKE).type("d")
    player.press("boom\r").wait(lambda: b"not callable" in player.raw)
    assert is_restored(player.raw)
    player.press("d\r").wait(lambda: "move 2" in player.text)


def test_the_mouse_can_be_left_to_the_terminal(table):
    player = table(*KLONDIKE)
    player.press("config mouse no\r").shows("mouse = no")
    assert player.raw.rfind(MOUSE_OFF) > player.raw.rfind(MOUSE_ON)


def test_the_setting_changes_between_table_and_board_at_once(table):
    player = table(*KLONDIKE)
    player.press("config table no\r").wait(lambda: "6 down" in player.text)
    assert is_restored(player.raw)
    player.press("config table yes\r").shows("table = yes")
    assert not is_restored(player.raw)


@pytest.mark.parametrize(("flags", "env"), [(["--plain"], {}), ([], {"TERM": "dumb"})])
def test_the_board_scrolls_where_there_is_no_table(table, flags, env):
    player = table(*KLONDIKE, *flags, wait=False, **env)
    player.wait(lambda: "6 down" in player.text and player.prompt == ">")
    assert OTHER_SCREEN not in player.raw


def test_tab_takes_the_hint_and_asking_again_gives_another(table):
    player = table("play", "freecell", "--seed", 1)
    first, second = (player.type("h").message for _ in range(2))
    move = re.match(r"Type ([^(]*) \(", second)[1]
    assert not first.startswith(f"Type {move} (")
    player.press("\t").shows(f"{move}: ")


def test_a_hint_to_deal_is_given_in_a_game_with_no_stock(table):
    win = replay(RECORDED_WINS["la-belle-lucie"])
    play = Play(win.game, win.seed)
    while moves := [move for move in win.game.moves(play.position) if move != DEAL]:
        play.move(moves[0])
    player = table("play", "la-belle-lucie", "--seed", win.seed).type("config auto-play off")
    assert "Type deal" in player.type(";".join(map(str, play.moves)), "h").message
    assert not is_restored(player.raw)


def test_watch_plays_until_a_key_and_the_win_is_assisted(table, sol):
    player = table("play", "storehouse", "--seed", replay(WIN).seed).type(
        ";".join(WINNING_MOVES[:10])
    )
    player.press("watch\r").shows("Any key stop")
    player.drawn(lambda: ":" in player.message.partition(".")[0] and "wins" not in player.message)
    assert player.press("x").shows("Stopped.").prompt == ">"
    player.type("restart", "config auto-play off", ";".join(WINNING_MOVES[:-3]))
    player.press("watch\r").shows("The solver won")
    assert "assisted" in player.words
    assert player.row(0).startswith(" Solved ")
    (record,) = json.loads(sol("stats", "--json").stdout)["games"]
    assert (record["won"], record["assisted_wins"], record["best_seconds"]) == (1, 1, None)


def test_the_live_verdict_follows_the_game_and_leaves_no_process(table, sol):
    sol("config", "live-verdict", "yes")
    player = table("play", "golf", "--seed", replay(RECORDED_WINS["golf"]).seed)
    player.drawn(lambda: "  winnable" in player.row(0))
    player.type("d;" * 15).drawn(lambda: "not winnable" in player.row(0))
    player.type("restart").drawn(lambda: "  winnable" in player.row(0))
    player.type("play spider")
    player.wait(lambda: len(psutil.Process(player.process.pid).children()) > 1)
    children = psutil.Process(player.process.pid).children()
    assert player.finish() == 0
    assert not [each for each in psutil.wait_procs(children, 10)[1] if each.status() != "zombie"]
    recent = json.loads(sol("stats", "golf", "--json").stdout)["recent"]
    assert [deal["assisted"] for deal in recent] == [True]


def test_a_vegas_bank_runs_from_deal_to_deal(table):
    player = table(*KLONDIKE, "-o", "scoring=vegas", columns=120).type("config auto-play off")
    assert "bank 0" in player.row(0)
    assert "bank -52" in player.type("d").row(0)
    assert "bank -104" in player.type("new 42", "d").row(0)
    assert "Bank in klondike scoring=vegas: -104" in player.type("new 42", "stats").words


def test_a_loss_looks_like_an_ending_until_it_is_taken_back(table):
    play = Play(load_game("golf"), 1)
    while play.status == "playing":
        play.move(play.game.moves(play.position)[0])
    player = table("play", "golf", "--seed", 1)
    cloth = player.screen.buffer[1][0].bg
    player.type(";".join(map(str, play.moves))).drawn(lambda: "Game over" in player.row(0))
    assert player.screen.buffer[1][0].bg != cloth
    assert re.search("█|G A M E", player.cloth)
    assert player.type("restart").screen.buffer[1][0].bg == cloth
    assert "Game over" not in player.row(0)


@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_each_theme_has_its_own_cloth_or_cards_and_leaves_no_colour_to_the_terminal(term, table):
    player, looks = table(*KLONDIKE, TERM=term), set()
    for theme in ("night", "contrast", "felt"):
        player.press(f"config theme {theme}\r").shows(f"theme = {theme}")
        rows = (player.screen.buffer[y] for y in range(1, 20))
        cells = [row[x] for row in rows for x in range(80) if row[x].data != " "]
        assert all("default" not in (cell.fg, cell.bg) and cell.fg != cell.bg for cell in cells)
        looks.add(frozenset((cell.fg, cell.bg) for cell in cells))
    assert len(looks) == 3


def test_pause_stops_the_clock_and_covers_the_cards(table):
    player = table(*KLONDIKE).type("d")
    before = player.cloth
    title = player.type("pause").row(0)
    assert title.startswith(" Paused ")
    assert not re.search("[♣♦♥♠]", player.cloth)
    frames = player.raw.count(FRAME_END)
    player.drawn(lambda: player.raw.count(FRAME_END) > frames + 3)  # A frame comes twice a second.
    assert player.row(0) == title
    player.press("\r").drawn(lambda: player.cloth == before)
    assert "move 1 " in player.row(0)


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("camelot", ["K", "Q", "J", "A-10"]),
        ("grandfathers-clock", ["f1→5", "f8→Q"]),
        ("calculation", ["f2 needs 4 6 8 10 Q A 3 5 7 9 J K"]),
    ],
)
def test_the_table_shows_what_the_game_is_about(id, words, table):
    player = table("play", id, "--seed", 1)
    assert all(player.places(word) for word in words), player.text


def test_a_gap_names_its_card_as_the_cards_do(table):
    game = load_game("gaps")
    wanted = [
        game.table(game.deal(1)).wanted(pile) for pile in game.piles if not game.deal(1)[pile.name]
    ]
    cards = [name(card) for each in wanted if len(each) == 1 for card in each]
    player = table("play", "gaps", "--seed", 1)
    assert {len(player.places(card)) for card in cards} == {2}


def test_each_row_and_column_shows_its_score(table):
    win = replay(RECORDED_WINS["poker-squares"])
    player = table("play", "poker-squares", "--seed", win.seed, columns=120, rows=40)
    player.type(";".join(map(str, win.moves[:-1])))
    parts = win.game.rules.scoring.subtotals(win.turns[-1].before)
    scores = [f"{points} {words}".split()[:2] for _, points, words in parts]
    assert len(scores) == 10
    assert re.findall(r"╮ +(\d+) ?(\w*)", player.cloth) == [(*s, "")[:2] for s in scores[:5]]
    foot = max(y for y, row in enumerate(player.rows) if "╯" in row) + 1
    assert re.findall(r"\d+", player.row(foot)) == [score[0] for score in scores[5:]]


def test_the_waste_is_fanned_where_there_is_room(table):
    player = table("play", "deuces", "--seed", 1).type("config auto-play off", "d;" * 6)
    stock = load_game("deuces").deal(1)["s"]
    row = player.row(player.places("w")[0][1] + 1)
    assert re.findall(r"\w+[♣♦♥♠]", row) == [name(card) for card in stock[:-7:-1]]
