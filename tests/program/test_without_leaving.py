"""What a person can do at the prompt besides moving, and what they are told as they come and go."""

import json
import re
import time
from datetime import date

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import open_prompt, replay
from support import RECORDED_WINS, WIN, WINNING_MOVES

KLONDIKE = ("play", "klondike", "--seed", 42)


def stats(sol):
    return json.loads(sol("stats", "--json").stdout)


def test_play_turns_to_another_game_and_back(terminal, sol):
    screen = terminal(*KLONDIKE).type("d", "play Forty Thieves 7")
    assert "Forty Thieves, deal 7." in screen.text
    assert "Picking up your unfinished deal" in screen.type("play klondike").text
    assert "That is the game that you are playing." in screen.type("play klondike").text
    assert stats(sol)["games"] == []


def test_play_changes_one_option_and_keeps_the_rest(terminal):
    screen = terminal(*KLONDIKE, "-o", "redeals=2").type("play draw=1", "seed")
    assert "-o draw=1 -o redeals=2" in screen.words


def test_a_shared_line_gives_the_same_game_whatever_the_readers_defaults(terminal, sol):
    line = re.search("sol (play .*)", sol(*KLONDIKE, input="seed").stdout)[1]
    sol("config", "klondike.draw", "1")
    assert "turn 3 cards" in terminal(*line.split()).text
    assert "turn 3 cards" in terminal("play", "golf").type(line).text


def test_a_script_has_no_command_that_reads_settings(sol):
    for word in ("play golf", "config"):
        assert "Unknown command" in sol(*KLONDIKE, input=word, status=1).stderr


def test_config_takes_effect_at_once_and_is_kept(terminal, sol):
    assert "10S" in terminal(*KLONDIKE).type("config symbols no").text
    assert sol("config", "symbols").stdout == "symbols = no\n"


@pytest.mark.parametrize("way", ["flag", "setting", "word"])
def test_new_keeps_to_winnable_deals(terminal, sol, way):
    if way == "setting":
        sol("config", "winnable", "yes")
    screen = terminal("play", "golf", *["--winnable"] * (way == "flag"))
    screen.type(*["new winnable"] * (way == "word"), "n", "n", "solve")
    assert "This deal is winnable." in screen.text
    assert "Winnable, in" in screen.text
    assert "winnable" not in screen.type("new any").text.rpartition("new any")[2]


def test_a_resumed_game_with_other_options_says_so(terminal, sol):
    terminal(*KLONDIKE).type("d").finish()
    sol("config", "klondike.draw", "1")
    said = terminal("play", "klondike").words
    assert "It was begun with draw=3. For your usual game, type: play draw=1" in said


def test_a_seed_mentions_its_unfinished_play(terminal):
    terminal(*KLONDIKE).type("d", "d").finish()
    screen = terminal(*KLONDIKE)
    line = re.search(r"You left this deal at move 2\. To go on: (\S+ \S+)", screen.words)[1]
    assert "Resumed at move 2." in screen.type(line).text


def test_undo_takes_back_a_restart_and_re_redoes(terminal):
    screen = terminal(*KLONDIKE).type("d", "d", "d", "u", "restart", "u")
    assert "Took back the restart. This is move 2." in screen.text
    assert "move 3 " in screen.type("re").text
    assert screen.finish("exit\r") == 0


def test_undo_counts_as_it_is_asked(terminal):
    screen = terminal("play", "freecell", "--seed", 1)
    while "go home" not in screen.text and "goes home" not in screen.text:
        screen.type(re.findall(r"Type ([^(]*) \(", screen.type("h").text)[-1])
    assert re.search(r"Took back \d+ moves, with \d+ more that followed", screen.type("u 99").text)


def test_a_game_with_no_moves_left_is_lost_until_undo(terminal, sol):
    screen = terminal("play", "clock", "--seed", 1).type("finish")
    assert "No moves left." in screen.text
    assert screen.finish() == 0
    assert [(game["played"], game["won"]) for game in stats(sol)["games"]] == [(1, 0)]
    assert "(lost)" in sol("resume", "--list").stdout
    terminal("resume").type("u").finish()
    assert stats(sol)["games"] == []
    assert "(unfinished)" in sol("resume", "--list").stdout


def test_an_unfinished_play_has_its_moves_counted(terminal, sol):
    terminal(*KLONDIKE).type("d", "d", "play golf", "d").finish("\x04")
    assert [deal["move_count"] for deal in stats(sol)["recent"]] == [1, 2]


def test_the_calendar_marks_a_daily_deal(terminal, sol):
    terminal("play", "golf", "--daily").type("d", "n").finish()
    (day,) = stats(sol)["daily"]
    assert stats(sol)["daily"] == {day: "lost"}
    assert f"{date.fromisoformat(day).day}x" in sol("stats").stdout


def test_away_from_the_table_watch_lists_the_whole_win(sol):
    arguments = ("play", "storehouse", "--seed", replay(WIN).seed, "--json")
    lines = sol(*arguments, input=";".join(WINNING_MOVES[:-20]) + "\nwatch").stdout.splitlines()
    moves = json.loads(lines[-1])["message"].partition("\n")[2]
    lines = sol(*arguments, input=";".join(WINNING_MOVES[:-20]) + "\n" + moves).stdout.splitlines()
    assert json.loads(lines[-1])["status"] == "won"


@pytest.mark.parametrize("id", ["klondike", "freecell", "spider", "pyramid", "gaps"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_plain_board_opens_with_its_keys(terminal, id, size):
    screen = terminal("play", id, "--seed", 1, columns=size[0], rows=size[1])
    assert all(
        key in screen.words for key in (load_game(id).title, "play a card", "? help", "q quit")
    )


def test_gaps_keeps_its_grid_at_60_columns(terminal):
    rows = terminal("play", "gaps", "--seed", 1, columns=60).text.splitlines()
    assert [len(row.split()) for row in rows if re.search("[♣♦♥♠]", row)] == [13] * 4


def test_accordions_rule_line_says_how_far_a_pile_moves(terminal):
    assert "1 or 3 places left" in terminal("play", "accordion").words


def test_a_pile_is_read_aloud_from_its_top_down(sol):
    said = sol(*KLONDIKE, "--screen-reader", input="4 1\n7c\nlook 5").stdout
    assert "6 of diamonds, on 7 of clubs, on 8 of hearts; on 4 face down" in said


def test_the_welcome_suggests_a_good_first_game(sol):
    id = re.search(r"such as sol play (\S+)", sol().stdout)[1]
    assert "first" in load_game(id).type.tags


def test_play_random_turns_to_other_games(tmp_path):
    with open_prompt("klondike", seed=1, home=tmp_path) as seat:
        ids = [seat.play.game.id]
        for _ in range(6):
            assert not seat.enter("play random").refused
            assert seat.play.game.id != ids[-1]
            ids.append(seat.play.game.id)
    assert len({*ids}) > 3


def test_a_pause_is_not_on_the_clock_and_enter_only_ends_it(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    with open_prompt("klondike", seed=42, home=tmp_path) as seat:
        for line, wait in (("d", 5), ("pause", 100), ("", 7), ("pause", 100), ("d", 0)):
            seat.enter(line)
            assert seat.paused == (line == "pause")
            now[0] += wait
        assert (seat.seconds, len(seat.play.turns)) == (12, 2)


def test_at_the_plain_board_menu_names_the_favourites(terminal):
    screen = terminal(*KLONDIKE).type("favourite", "menu")
    assert "Your favourites: klondike. The home screen needs the table." in screen.words
    assert "no longer" in screen.type("config keys no", "favourite").text


def test_favourites_that_were_typed_into_the_settings_are_read_in_any_case(tmp_path):
    (tmp_path / "settings.toml").write_text('format = 1\nfavourites = ["Golf"]')
    with open_prompt("golf", seed=1, home=tmp_path) as seat:
        assert seat.enter("favourite").said == ["Golf is no longer one of your favourites."]


def test_a_card_in_hand_is_turned_without_enter_and_undone_with_its_move(tmp_path):
    with open_prompt("calculation", seed=1, home=tmp_path) as seat:
        seat.enter("")
        before, following = seat.play.position, seat.play.position.top("s").up
        assert seat.enter("w t1").automatic == 1
        assert seat.play.position["w"] == (following,)
        assert "already turned" in seat.enter("d").said[0]
        seat.enter("undo")
        assert seat.play.position == before


@pytest.mark.parametrize("id", ["calculation", "sir-tommy", "camelot"])
def test_moves_that_turn_each_card_themselves_still_win(id, tmp_path):
    win = replay(RECORDED_WINS[id])
    with open_prompt(id, seed=win.seed, home=tmp_path) as seat:
        seat.enter("config auto-play off")
        assert not any(seat.enter(str(move)).refused for move in win.moves)
        assert seat.play.status == "won"
