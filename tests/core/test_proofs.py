"""A play remembers what was proved of it."""

import copy

import pytest

from sol_solitaire import DEAL, SolError, load_game
from sol_solitaire.testing import open_prompt
from sol_solitaire.tools import Play, Solution, prove, read_play, remember, solve

OPENING = "t20 w; t27 w; d; t23 w; d; t22 w; t19 w; t24 w; t10 w; d; d; t13 w; d; t21 w; d; d; d"
"""After this, in deal 5 of TriPeaks, `t28 w` loses."""


def test_a_win_holds_before_and_a_loss_after():
    with open_prompt("tripeaks", 5) as seat:
        seat.enter(OPENING, "solve", "t28 w")
        assert "at move 17. Then t28 w (" in seat.enter("solve").said[-1]
        seat.enter("d")
        play = seat.play
        path = [play.opening, *(turn.after for turn in play.turns)]
        assert list(map(play.proofs.verdict, path)) == ["winnable"] * 18 + ["unwinnable"] * 2
        for position in path[:18]:
            remember(Play(play.game, 5), position, prove(play, 0, position))  # It replays the win.


def test_a_false_win_is_not_remembered():
    play = Play(load_game("tripeaks"), 5)
    with pytest.raises(SolError):
        remember(play, play.position, Solution("winnable", [DEAL]))
    assert play.proofs.verdict(play.position) == "unknown"
    assert copy.deepcopy(play.proofs).win_from(play.position) == []


@pytest.mark.parametrize(("id", "seed"), [("tripeaks", 5), ("klondike", 4), ("freecell", 617)])
@pytest.mark.slow
def test_hints_follow_a_win_that_was_shown_even_in_a_save(id, seed, home):
    with open_prompt(id, seed, home=home) as seat:
        starts = seat.enter("solve").said[-1].removeprefix("It starts: ")
        assert starts.startswith(str(seat.enter("hint").hint))
        seat.enter("save shown", "new", "resume shown")
        assert read_play("shown").proofs.is_shown
        for _ in range(300):
            if seat.play.status == "playing":
                seat.enter(seat.enter("hint").hint_line)
        assert (seat.play.status, seat.play.assisted) == ("won", True)


def test_a_proof_that_was_not_shown_leaves_hints_fair():
    with open_prompt("tripeaks", 5) as seat:
        seat.enter(OPENING)
        assert prove(seat.play, 60).verdict == "winnable"
        assert "This line wins" not in seat.enter("hint").said[0]


def test_a_search_by_states_stops_there_and_repeats():
    game = load_game("klondike")
    first, other, again = (solve(game, game.deal(seed), states=20_000) for seed in (1, 4, 1))
    assert (first.verdict, other.verdict) == ("unknown", "winnable")
    assert 20_000 <= first.states == again.states < 25_000


@pytest.mark.parametrize(("line", "made"), [("deal 3", 3), ("d 2", 2), ("deal 24", 0), ("d 0", 0)])
def test_several_deals_are_made_whole_or_not_at_all(line, made):
    with open_prompt("tripeaks", 5) as seat:
        assert seat.enter(line).refused == (not made)
        assert seat.play.moves == [DEAL] * made


def test_a_plan_is_replayed_again_if_it_is_not_the_rest_of_the_last(plugin, sol):
    source = """
from sol_solitaire import DEAL, Move, hookimpl
from sol_solitaire.tools import Hint

@hookimpl
def sol_hint(play):
    return Hint(DEAL, "Mine.", [Move("t1", "t2")] if play.turns else [DEAL, DEAL])
"""
    plugin("sol-tool-planner", source, tool=True)
    done = sol("play", "tripeaks", "--seed", 5, input="hint\ndeal\nhint\n")
    assert done.stdout.count("Mine.") == 1
    assert "its move t1 t2 is illegal" in done.stderr
