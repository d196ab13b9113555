import json
import signal
import sqlite3
from contextlib import closing

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play
from sol_tool_stats import database, sol_play_ended
from sol_tool_stats.record import records
from support import WINNING_MOVES

PLAY = ("play", "storehouse", "--seed", "1")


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
    (record,) = records(database.rows())
    assert (record.streak, record.best_streak, record.best_seconds) == (2, 3, 60)


def test_scores_under_different_options_are_kept_apart():
    end("lost", game="klondike")
    end("lost", game="klondike", scoring="vegas")
    scores = [(record.options, record.best_score) for record in records(database.rows())]
    assert scores == [({}, 0), ({"scoring": "vegas"}, -52)]


def test_a_win_from_a_position_sets_no_best():
    game = load_game("storehouse")
    play = Play(game, 1, arrange(game))
    play.result = "won"
    sol_play_ended(play)
    (record,) = records(database.rows())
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
