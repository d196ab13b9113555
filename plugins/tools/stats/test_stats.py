import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Appraisal, Play, solve
from sol_tool_stats import dailies, database, row, sol_play_ended, sol_play_facts
from sol_tool_stats.record import records
from sol_tool_stats.skill import Skill, skill_of, trend
from support import WIN, WINNING_MOVES
from support.wheels import game_source

PLAY = ("play", "storehouse", "--seed", "1")
VEGAS = ("play", "klondike", "-o", "scoring=vegas", "--seed", "1")
NO_LOCKS = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
static int refuse(void) { errno = ENOLCK; return -1; }
int flock(int file, int how) { return refuse(); }
int lock_or_pass(int file, int command, void *argument) __asm__("fcntl64");
int lock_or_pass(int file, int command, void *argument) {
    int (*usual)(int, int, void *) = dlsym(RTLD_NEXT, "fcntl64");
    int locks = command == F_GETLK || command == F_SETLK || command == F_SETLKW;
    return locks ? refuse() : usual(file, command, argument);
}
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def results(sol):
    sol("config", "auto-play", "off")
    return lambda: [
        (each["played"], each["won"]) for each in json.loads(sol("stats", "--json").stdout)["games"]
    ]


def end(result, seconds=0, game="storehouse", **options):
    play = Play(load_game(game, **options), 1)
    play.result, play.seconds = result, seconds
    return sol_play_ended(play)


def test_streaks_and_bests():
    for result, seconds in [("won", 90), ("won", 70), ("won", 80), ("lost", 5)]:
        end(result, seconds)
    assert end("won", 75) == ["Your record: 4 wins in 5 games."]
    assert end("won", 60) == ["Your record: 5 wins in 6 games, 2 in a row. This is your fastest."]
    (record,) = records(database.rows(), {})
    assert (record.streak, record.best_streak, record.best_seconds) == (2, 3, 60)


def test_scores_under_different_options_are_kept_apart():
    end("lost", game="klondike")
    end("lost", game="klondike", scoring="vegas")
    scores = [(record.options, record.best_score) for record in records(database.rows(), {})]
    assert scores == [({}, 0), ({"scoring": "vegas"}, -52)]


def test_a_win_from_a_position_sets_no_best():
    game = load_game("storehouse")
    play = Play(game, 1, arrange(game))
    play.result = "won"
    sol_play_ended(play)
    (record,) = records(database.rows(), {})
    assert (record.won, record.fewest_moves, record.best_seconds) == (1, None, None)


def test_quitting_is_not_losing_and_a_loss_can_be_taken_back(terminal, results):
    terminal(*PLAY).type("n", "d").finish()
    assert results() == []
    screen = terminal("resume").type("n")
    assert results() == [(1, 0)]
    screen.type("resume")
    assert results() == []


def test_a_win_counts_once_whatever_is_undone_reloaded_or_killed(terminal, results, sol):
    *most, last = WINNING_MOVES
    screen = terminal(*PLAY).type(";".join(most), "save almost", last)
    assert "Your record: 1 win in 1 game." in screen.text
    screen.process.kill(signal.SIGKILL)
    assert results() == [(1, 1)]
    terminal("resume", "almost").type(last, "u", last, "restart", "d", "n").finish()
    terminal("resume", "almost").type("n").finish()
    assert results() == [(1, 1)]
    assert "deal 1  " in sol("stats", "Thirteen Up").stdout


@pytest.mark.parametrize("then", ["n", "u; n"])
def test_a_win_is_a_win_whatever_follows_it_on_the_line(terminal, results, then):
    terminal(*PLAY).type(";".join([*WINNING_MOVES, then])).finish()
    assert results() == [(1, 1)]


def test_a_newer_database_is_left_alone(sol, home):
    end("won")
    with closing(sqlite3.connect(home / "stats.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 2")
    assert "needs a newer sol" in sol("stats", status=2).stderr


@pytest.fixture
def record(sol):
    return lambda *game: json.loads(sol("stats", *game, "--json").stdout)["games"][0]


def clock(terminal, seed, **env):
    """Deal 1 of Clock is a loss and deal 2 a win, whatever is done."""
    return terminal("play", "clock", "--seed", seed, **env)


@pytest.mark.parametrize("lines", [(), ("u", "redo"), ("u", "n")])
def test_a_loss_keeps_its_place_when_its_play_is_opened_again(lines, terminal, record, sol):
    for seed in (1, 2, 2):
        clock(terminal, seed).type("finish").finish()
    (lost,) = (each for each in database.rows() if each.result == "lost")
    terminal("resume").type(*lines).finish()
    assert (record()["played"], record()["streak"]) == (3, 2)
    assert database.rows()[0].date == lost.date


def test_a_clock_that_is_set_back_breaks_no_streak(monkeypatch):
    class LongAgo(datetime):
        @classmethod
        def now(cls, zone):
            return datetime(2001, 1, 1, tzinfo=zone)

    end("lost")
    end("won")
    monkeypatch.setattr(row, "datetime", LongAgo)
    assert end("won") == ["Your record: 2 wins in 3 games, 2 in a row. This is your fastest."]


def sets_no_best(record):
    keys = ("won", "assisted_wins", "best_seconds", "fewest_moves")
    return [record[key] for key in keys] == [1, 1, None, None]


def test_a_win_from_a_move_file_sets_no_best(terminal, record):
    terminal("resume", WIN).type("u", "redo").finish()
    assert sets_no_best(record())


def test_a_pasted_win_sets_no_best(terminal, record, results):
    screen = terminal(*PLAY)
    screen.process.send("\x1b[200~" + "\n".join(WINNING_MOVES) + "\x1b[201~\r")
    screen.wait(lambda: "assisted" in screen.words).ready().finish()
    assert sets_no_best(record())


def test_a_win_from_a_scripts_save_sets_no_best(terminal, record, results, sol):
    *most, last = WINNING_MOVES
    sol(*PLAY, input="\n".join([*most, "save almost"]))
    terminal("resume", "almost").type(last).finish()
    assert sets_no_best(record())


@pytest.mark.parametrize("killed", [False, True])
def test_going_back_to_a_save_does_not_undo_the_solvers_help(killed, terminal, record, results):
    screen = terminal(*PLAY).type("save a", "solve 60")
    if killed:
        screen.process.kill(signal.SIGKILL)
    screen = terminal("resume", "a") if killed else screen.type("resume a")
    assert "no undos, assisted" in screen.type(";".join(WINNING_MOVES)).words
    assert sets_no_best(record())


@pytest.mark.parametrize("hints", [3, 4])
def test_a_win_with_more_than_three_hints_sets_no_best(hints, terminal, record, results):
    terminal(*PLAY).type(*["h"] * hints, ";".join(WINNING_MOVES)).finish()
    assert sets_no_best(record()) == (hints > 3)


def test_the_bank_has_a_deal_as_soon_as_it_is_paid_for(terminal, record, sol):
    terminal(*VEGAS).type("d").process.kill(signal.SIGKILL)
    assert (record()["played"], record()["bank"]) == (0, -52)
    assert "Bank in klondike scoring=vegas: -52" in sol("stats").stdout


def test_a_deal_is_charged_once_however_it_is_opened_again(terminal, record, results):
    first = terminal(*VEGAS).type("save a", "d")
    second = terminal("resume")
    assert "a copy of it" in second.words
    second.type("d").finish()
    assert record()["bank"] == -52
    first.type("resume a").finish()
    assert record()["bank"] == -52


@pytest.mark.parametrize("hold", ["BEGIN; SELECT * FROM plays", "BEGIN EXCLUSIVE"])
def test_a_win_counts_while_another_program_has_the_database(hold, terminal, results, home):
    clock(terminal, 2).type("finish").finish()
    with closing(sqlite3.connect(home / "stats.sqlite")) as other:
        other.executescript(hold)
        screen = clock(terminal, 2).type("finish")
        assert "2 wins in 2 games" in screen.words
        screen.process.kill(signal.SIGKILL)
        assert results() == [(2, 2)]
    clock(terminal, 1).type("finish").finish()
    assert results() == [(3, 2)]
    assert list(home.glob("stats-waiting/*")) == []


@on_linux
@pytest.mark.parametrize("then", ["look", "quit"])
def test_a_win_on_a_full_disk_is_stored_once_there_is_room(then, terminal, results):
    from resource import RLIMIT_FSIZE, prlimit

    screen = clock(terminal, 2)
    usual = prlimit(screen.process.pid, RLIMIT_FSIZE)
    prlimit(screen.process.pid, RLIMIT_FSIZE, (0, usual[1]))
    assert "The result is not stored yet" in screen.type("finish").words
    prlimit(screen.process.pid, RLIMIT_FSIZE, usual)
    if then == "quit":
        screen.finish("\x04")
    else:
        screen.type(then).process.kill(signal.SIGKILL)
    assert results() == [(1, 1)]


@on_linux
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_home_with_no_locks_keeps_saves_and_results(terminal, results, sol, monkeypatch):
    clock(terminal, 2).type("finish").finish()
    build = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", "no_locks.so", "-ldl"]
    subprocess.run(build, input=NO_LOCKS, text=True, check=True)
    with monkeypatch.context() as patch:
        patch.setenv("LD_PRELOAD", str(Path("no_locks.so").absolute()))
        assert "2 wins in 2 games" in clock(terminal, 2).type("finish").words
        first = terminal(*PLAY).type("d", "d", "save a", "config keys no")
        terminal("resume").type("d").finish()
        assert "a copy of it" in first.type("u").words
        assert results() == [(2, 2)]
    saves = json.loads(sol("resume", "--list", "--json").stdout)
    assert sorted(each["move_count"] for each in saves) == [1, 2, 3]
    assert results() == [(2, 2)]


def test_a_plugins_game_with_one_of_sols_ids_has_a_record_of_its_own(terminal, plugin, sol):
    end("won", game="wall")
    plugin("sol-game-mine", game_source("wall"), games=["wall"])
    sol("plugins", "disable", "sol-family-grid")
    terminal("play", "wall").type("d", "n").finish()
    games = json.loads(sol("stats", "--json").stdout)["games"]
    assert [(each["plugin"], each["played"], each["won"]) for each in games] == [
        (None, 1, 1),
        ("sol-game-mine", 1, 0),
    ]
    assert json.loads(sol("stats", "wall", "--json").stdout)["games"] == games[1:]
    assert "wall (sol-game-mine)" in sol("stats").stdout


def test_rows_that_name_no_maker_go_to_the_game_that_has_their_id(terminal, plugin, sol, home):
    end("won", game="wall")
    with closing(sqlite3.connect(home / "stats.sqlite")) as record:
        record.execute("DROP TABLE makers")
    plugin("sol-game-mine", game_source("wall"), games=["wall"])
    sol("plugins", "disable", "sol-family-grid")
    terminal("play", "wall").type("d", "n").finish()
    sol("plugins", "disable", "sol-game-mine")
    (game,) = json.loads(sol("stats", "--json").stdout)["games"]
    assert (game["plugin"], game["played"], game["won"]) == ("sol-game-mine", 2, 1)


def test_rows_of_an_id_that_no_plugin_could_have_stay_sols(plugin, sol, home):
    end("won")
    with closing(sqlite3.connect(home / "stats.sqlite")) as record:
        record.execute("DROP TABLE makers")
    plugin("sol-game-mine", game_source("klondike"), games=["klondike"])
    with closing(sqlite3.connect(home / "stats.sqlite")) as record, record:
        record.execute("UPDATE plays SET game = 'klondike'")
    (game,) = json.loads(sol("stats", "--json").stdout)["games"]
    assert (game["game"], game["plugin"], game["won"]) == ("klondike", None, 1)


def test_opening_a_lost_play_in_two_terminals_breaks_no_streak(terminal, record):
    for seed in (1, 2):
        clock(terminal, seed).type("finish").finish()
    first, second = terminal("resume"), terminal("resume")
    assert "a copy of it" in second.words
    second.type("u", "redo").finish()
    first.finish()
    assert (record()["played"], record()["streak"]) == (2, 1)


def test_giving_up_the_copy_of_a_play_that_is_won_is_no_loss(terminal, results):
    first, second = clock(terminal, 2).type("w"), terminal("resume")
    first.type("finish").finish()
    second.type("n").finish()
    assert results() == [(1, 1)]


def test_opening_a_won_play_in_two_terminals_is_no_second_win(terminal, results, home):
    clock(terminal, 2).type("finish").finish()
    (save,) = home.glob("saves/*/*.toml")
    first, second = terminal("resume", save.stem), terminal("resume", save.stem)
    assert "a copy of it" in second.words
    second.type("u", "redo").finish()
    first.finish()
    assert results() == [(1, 1)]


def test_a_save_from_before_the_first_move_does_not_erase_a_loss(terminal, results):
    clock(terminal, 1).type("save a", "finish", "resume a", "n").finish()
    assert results() == [(1, 0)]


def test_the_bank_that_is_shown_follows_another_terminal(terminal, results):
    first = terminal(*VEGAS).type("d")
    assert sol_play_facts(play := Play(load_game("klondike", scoring="vegas"), 2)) == ["bank -52"]
    first.type("n 3", "d").finish()
    assert sol_play_facts(play) == ["bank -104"]


def test_the_bank_that_is_shown_keeps_a_win_that_is_undone():
    play = Play(load_game("klondike", scoring="vegas"), 42)
    assert sol_play_facts(play) == ["bank 0"]
    for move in solve(play.game, play.position, 60).moves:
        play.move(move)
    play.result = "won"
    assert sol_play_ended(play)[0].endswith("Your bank stands at 208.")
    play.restart()
    assert sol_play_facts(play) == ["bank 208"]


def finished(*results):
    """Rows of one game: w is a clean win, h a win with help, l a loss and x a hopeless deal."""
    blank = row.Row.of(Play(load_game("storehouse"), 1))
    rows = [
        blank._replace(
            id=str(n), result="won" if r in "wh" else "lost", assisted=r == "h", moves=110
        )
        for n, r in enumerate(results)
    ]
    return rows, {str(n): Appraisal(r != "x", 100, int(r == "l")) for n, r in enumerate(results)}


def test_skill_leaves_out_hopeless_deals_and_help():
    assert skill_of(*finished(*"wwxwhwlxw")) == Skill(7, 0, 5, 1, 3, 1.1, 1, 7)
    assert skill_of(finished(*"wxw")[0], {}) == Skill(3, 1, 2, 1, 1, None, 0, 0)


def test_the_trend_has_equal_periods_that_end_with_the_latest_game():
    periods = trend(*finished(*"wlllxlwlwww"))
    assert [(each.clean_wins, each.blunders) for each in periods] == [(0, 3), (1, 2), (3, 0)]
    assert trend(*finished(*"wlwlw")) == []


def test_the_calendar_has_deals_whose_seed_is_a_date_beside_proved_ones():
    rows, _ = finished(*"wwhl")
    rows = [
        rows[0]._replace(seed=20261231),
        rows[1]._replace(seed=320270101, day="2027-01-01"),
        rows[2]._replace(seed=20261230),
        rows[3]._replace(seed=20261231),
    ]
    days = dailies.best_of_each_day(rows, today := date(2027, 1, 2))
    assert dailies.streak(days, today) == 2
    assert "28   29   30+  31*" in "".join(
        dailies.calendar(days, today, date(2026, 12, 1), at_the_prompt=True)
    )
