"""Faults that other solitaires shipped. The statistics and solver plugins test their own kinds."""

import json
from pathlib import Path

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, move_file


@pytest.mark.parametrize("id", ["la-belle-lucie", "gaps"])
def test_a_shuffling_redeal_gives_the_same_cards_however_it_is_reached(id):
    play = Play(load_game(id), 3)
    dealt = play.move(DEAL).after
    play.undo()
    assert play.redo()[-1].after == dealt != play.opening
    assert Play(load_game(id), 3).move(DEAL).after == dealt


def test_a_pointless_move_buys_no_new_shuffle():
    game = load_game("la-belle-lucie")
    opening = game.deal(3)
    move = next(move for move in game.moves(opening) if move.target.startswith("t"))
    assert game.play(game.play(opening, move), DEAL) == game.play(opening, DEAL)


def test_undo_gives_the_exact_earlier_position():
    game = load_game("klondike")
    play = Play(game, opening=arrange(game, t1="[5C] AH"))
    before = move_file(game, play.position)
    for move in (DEAL, Move("t1", "f1")):
        play.move(move)
        play.undo()
        assert move_file(game, play.position) == before


def test_restart_deals_what_a_fresh_process_does(sol):
    lines = sol("play", "gaps", "--json", input="d\nd\nrestart\nd\n").stdout.splitlines()
    states = [json.loads(line) for line in lines]
    fresh = json.loads(sol("play", "gaps", "--json", "--seed", states[0]["seed"]).stdout)
    assert states[3]["piles"] == fresh["piles"]
    assert states[4]["piles"] == states[1]["piles"]


def test_not_stuck_with_a_cell_free():
    game = load_game("freecell")
    tops = dict(zip("12345678", ["KC", "KD", "KH", "KS", "5C", "5D", "5H", "5S"], strict=True))
    piles = {f"t{number}": card for number, card in tops.items()} | dict(c1="9C", c2="9D", c3="9H")
    assert game.status(arrange(game, rest="t1", **piles)) == "playing"
    assert game.status(arrange(game, rest="t1", c4="9S", **piles)) == "stuck"


def test_not_stuck_when_splitting_a_run_allows_a_deal():
    game = load_game("will-o-the-wisp")
    position = arrange(game, t1="KS QS", t2="KH", t3="KD", t4="KC", t5="5C", t6="5D")
    assert "Put a card in t7 first" in game.refusal(position, DEAL)
    assert DEAL in game.moves(game.play(position, Move("t1", "t7")))


def test_a_game_from_a_position_saves_where_there_is_no_folder_yet(sol, monkeypatch, tmp_path):
    monkeypatch.setenv("SOL_HOME", str(tmp_path / "not/there/yet"))
    game = load_game("storehouse")
    Path("start.sol").write_text(move_file(game, arrange(game, t1="5H")))
    sol("play", "storehouse", "--position", "start.sol", input="d\nsave mine\nexport out.sol\n")
    assert "after 0 moves" in sol("resume", "mine", input="undo\nexpect t1 5H\n").stdout
    assert "after 1 move" in sol("run", "out.sol").stdout
