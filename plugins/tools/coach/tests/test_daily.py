"""The daily deal, and the record that the coach helps to keep."""

import json
from datetime import date, timedelta

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import open_prompt
from sol_solitaire.tools import daily_deal, game_of_the_day, solve
from sol_tool_coach import daily
from sol_tool_coach.daily import FIRST_PROVED_DAY
from support import GAME_IDS, WINNING_MOVES
from support.coach import lost_plays

DAYS = [FIRST_PROVED_DAY + timedelta(n) for n in range(12)]


def win(seat):
    for move in solve(seat.play.game, seat.play.position, states=10**6).moves:
        answer = seat.enter(str(move))
    return answer


@pytest.mark.slow
def test_each_days_deal_is_winnable_in_its_par():
    game = load_game("storehouse")
    deals = [daily_deal(game, day) for day in DAYS]
    assert [len(solve(game, game.deal(each.seed), 60).moves) for each in deals] == [
        each.par for each in deals
    ]
    assert len({each.seed for each in deals}) == len(DAYS)
    assert {each.seed < 10**8 for each in deals} == {True, False}
    assert {each.grade for each in deals} == {"easy", "medium", "hard"}


def test_it_is_the_same_in_another_process_that_has_trained_the_game(sol):
    sol("train", "golf", "--effort", 0.001, "--jobs", 1)
    there = json.loads(sol("deal", "golf", "--daily", "--json").stdout)["seed"]
    assert there == daily_deal(load_game("golf"), date.today()).seed


def test_an_earlier_day_keeps_its_deal_even_if_that_is_lost():
    game = load_game("storehouse")
    deals = [daily_deal(game, date(2026, 12, day)) for day in range(1, 9)]
    assert [each.seed for each in deals] == list(range(20261201, 20261209))
    assert {each.par is None for each in deals} == {True, False}


def test_the_table_says_when_no_winnable_deal_is_found(monkeypatch):
    monkeypatch.setattr(daily, "_STATES", 20_000)
    with open_prompt("golf", 1) as seat:
        assert "may not be" in seat.enter("play british-canister daily").said[0]
        assert seat.names()[0] == "Daily British Canister"


def test_the_games_of_the_day_take_turns():
    games = {game_of_the_day(FIRST_PROVED_DAY + timedelta(n)) for n in range(23)}
    assert games == set(daily._ROTA.split()) <= set(GAME_IDS)


def test_the_game_of_the_day_is_picked_up_and_ignores_the_players_defaults(home):
    day = next(
        d for n in range(23) if game_of_the_day(d := date.today() - timedelta(n)) == "klondike"
    )
    with open_prompt("golf", 1, home=home) as seat:
        seat.enter("config klondike.draw 1", f"play {day}", "d")
        first = seat.play
        assert (first.game.id, first.game.changed_options, first.daily.day) == ("klondike", {}, day)
        seat.enter("play golf", f"play {day}")
        assert (seat.play.id, seat.play.daily) == (first.id, first.daily)


@pytest.mark.parametrize("day", ["2999-01-01", "2026-02-30", "1999-12-31", "soon", ""])
def test_a_day_that_has_no_deal_is_refused(sol, day):
    assert "day" in sol("play", "--day", day, status=2).stderr


def test_a_missed_day_joins_the_streak_and_the_result_gives_no_move_away(home, sol):
    today = date.today()
    with open_prompt("golf", 1, home=home) as seat:
        seat.enter("config auto-play off")
        for day in today, today - timedelta(1):
            seat.enter(f"play tripeaks {day}")
            par, grade, said = seat.play.daily.par, seat.play.daily.grade, win(seat).said
    heading, result, command = said[-3:]
    assert heading == f"sol daily {day}: TriPeaks, {grade}"
    assert result.startswith(f"Won in {par} moves (par {par}, +0), 0:0")
    assert result.endswith(", 0 hints, 0 undos, 2 days in a row")
    state = json.loads(sol(*command.split()[1:], "--json").stdout)
    assert state["seed"] == daily_deal(load_game("tripeaks"), day).seed
    page = json.loads(sol("daily", "--json").stdout)
    assert (page["streak"], page["missed"][-1]) == (2, str(today - timedelta(2)))
    assert f"{today.day}*" in sol("daily").stdout


def test_the_record_measures_the_player(home, sol):
    blunder = next(lost_plays("freecell", 1))
    with open_prompt("storehouse", 1, home=home) as seat:
        seat.enter("config auto-play off")
        for move in WINNING_MOVES:
            seat.enter(move)
        seat.enter("new 2", "d", "new 1")  # Deal 2 cannot be won.
        for move in WINNING_MOVES:
            seat.enter(move)
        seat.enter(f"play freecell {blunder.seed}", "; ".join(map(str, blunder.moves)), "new 1")
        seat.enter("watch")
        while seat.watch_next().watching:
            pass
    for _ in range(9):  # Each catches up for a short time.
        freecell, storehouse = json.loads(sol("stats", "--json").stdout)["games"]
        if freecell["judged"] == 2:
            break
    keys = "played", "won", "could_be_won", "clean_wins", "clean_streak", "blunders"
    assert [storehouse[key] for key in keys] == [3, 2, 2, 2, 2, 0]
    assert [freecell[key] for key in keys] == [2, 1, 2, 0, 0, 1]
    game = load_game("storehouse")
    par = len(solve(game, game.deal(1), states=50_000).moves)
    assert storehouse["moves_to_par"] == round(len(WINNING_MOVES) / par, 2)
    assert "freecell    1 of 2       0      1       -       0.5 a game, in 2" in sol("stats").stdout
