"""Auto-play, sure wins and dead ends."""

from pathlib import Path

import pytest

from sol_solitaire import DEAL, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, move_file, read_move, solve
from sol_tool_solver.autoplay import safe_moves, sure_win
from sol_tool_solver.endings import dead_end

RED_TO_4 = dict(f1="AH 2H 3H 4H", f2="AD 2D 3D 4D")
NEARLY_WON = {
    **{
        f"f{n}": " ".join(f"{rank}{suit}" for rank in "A23456789TJ")
        for n, suit in enumerate("CDHS", 1)
    },
    **dict(t1="KC QD", t2="KD QC", t3="KH QH", t4="QS KS"),
}
BLOCKED = dict(rest="t1", t1="5C", t2="5D", t3="5H", t4="5S", t5="9C", t6="9D", t7="9H")


def start_at(id, **piles):
    game = load_game(id)
    Path("start.sol").write_text(move_file(game, arrange(game, **piles)))
    return "play", id, "--position", "start.sol"


@pytest.mark.parametrize(
    ("id", "options", "piles", "moves"),
    [
        ("klondike", {}, dict(t1="2H AH"), ["t1 f1", "t1 f1"]),
        ("klondike", {}, dict(t1="5H", **RED_TO_4), []),
        ("klondike", {}, dict(w="AH"), []),
        ("klondike", {"draw": 1}, dict(w="AH"), ["w f1"]),
        ("australian-patience", {}, dict(t1="5H", **RED_TO_4), ["t1 f1"]),
        ("deuces", {}, dict(t1="3H", f1="2H"), []),
        ("deuces", {}, dict(t1="3H", f1="2H", f2="2H"), ["t1 f1"]),
        ("calculation", {}, dict(t1="2H", f1="AH"), []),
        (
            "blockade",
            {},
            {f"t{n}": "AH" if n == 1 else f"{'23456789TJQ'[n - 2]}C" for n in range(1, 13)},
            [],
        ),
    ],
)
def test_auto_play_leaves_what_the_table_or_the_stock_may_need(id, options, piles, moves):
    game = load_game(id, **options)
    assert list(map(str, safe_moves(game, arrange(game, **piles)))) == moves


def test_a_win_is_sure_only_when_it_needs_no_hidden_card_and_no_choice():
    game = load_game("klondike")
    assert sure_win(game, arrange(game, **NEARLY_WON)) is None
    assert len(sure_win(game, arrange(game, **NEARLY_WON | dict(t4="KS QS")))) == 8
    assert sure_win(game, arrange(game, **NEARLY_WON | dict(t4="[KS] QS"))) is None


def test_auto_play_finishes_and_one_undo_takes_it_all_back(terminal):
    screen = terminal(*start_at("klondike", **NEARLY_WON)).type("4 5")
    assert "You won Klondike" in screen.text
    assert "home 44/52" in screen.type("u", "look").text.rpartition("Klondike")[2]


def test_without_auto_play_a_sure_win_is_offered(terminal, sol):
    sol("config", "auto-play", "off")
    screen = terminal(*start_at("klondike", **NEARLY_WON))
    assert "not sure yet" in screen.type("finish").text
    assert "The rest plays itself. Type finish." in screen.type("4 5").text
    assert "You won" in screen.type("finish").text


def test_a_dead_stock_is_reported_once_and_only_after_it_was_seen(terminal):
    screen = terminal(*start_at("klondike", s="[KC] [KD] [KH] [KS]", **BLOCKED), rows=200)
    assert "whole pass" not in screen.type("").text
    assert screen.type("", "", "", "").text.count("A whole pass of the stock gives no move.") == 1
    assert "review the game" in screen.text


def test_back_and_forth_is_said_only_when_proved():
    game = load_game("klondike")
    stuck = BLOCKED | dict(t6="9D 8C")
    assert dead_end(Play(game, None, arrange(game, **stuck))) == "Only back-and-forth moves remain."
    assert dead_end(Play(game, None, arrange(game, **stuck | dict(t6="AD 8C")))) is None
    assert dead_end(Play(game, None, arrange(game, **stuck | dict(t6="[9D] 8C")))) is None


def test_a_shuffle_to_come_is_never_a_dead_end():
    play = Play(load_game("la-belle-lucie"), 1)
    while moves := [move for move in play.game.moves(play.position) if move != DEAL]:
        play.move(moves[0])
    assert dead_end(play) is None


def test_moves_that_cannot_be_taken_back_are_not_called_back_and_forth():
    play = Play(load_game("beleaguered-castle"), 3)
    for typed in ("2s", "qd kc", "jh qd", "10d jh", "9h 10d", "8h 9h"):
        play.move(read_move(play.game, play.position, typed))
        for move in safe_moves(play.game, play.position):
            play.move(move)
    assert dead_end(play) == "The moves that remain lead nowhere."
    assert solve(play.game, play.position, 60).verdict == "unwinnable"


def test_a_dead_end_never_rests_on_unseen_cards_that_a_deal_would_bring():
    game = load_game("valentine")
    plays = [Play(game, seed) for seed in range(1, 30)]
    assert {dead_end(play) for play in plays} == {None}


@pytest.mark.parametrize("stock", ["[KS] [AH]", "[AH] [KS]"])
def test_finish_gives_the_same_answer_however_the_unseen_cards_lie(stock, terminal, sol):
    # The ace has a choice of foundations, but only if it is not buried in the waste.
    tops = {f"t{n}": card for n, card in enumerate(["5C", "5D", "5H", "5S", "9C", "9D", "9H"], 1)}
    sol("config", "auto-play", "off")
    start = start_at("forty-thieves", rest="t8", s=stock, t8="9S", t9="JC", t10="JD", **tops)
    assert "The win is not sure yet." in terminal(*start).type("finish").text
