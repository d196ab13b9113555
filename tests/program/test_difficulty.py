"""How hard a game is, and how hard a winnable deal is."""

import json
from itertools import count

import pytest

from sol_solitaire import RulesError, game, load_game
from sol_solitaire.repl import winnable
from sol_solitaire.testing import open_prompt
from sol_solitaire.tools import find_game, solve
from support import GAME_IDS
from support.wheels import game_source


@pytest.mark.parametrize(
    ("per_cent", "difficulty"),
    [(None, None), (0, "hard"), (29, "hard"), (30, "medium"), (69, "medium"), (70, "easy")],
)
def test_difficulty_follows_from_the_wins_by_hints(per_cent, difficulty):
    assert game("mine", hint_win_percent=per_cent)(lambda: None).difficulty == difficulty


@pytest.mark.parametrize("wrong", [0.4, 101, -1, "40"])
def test_a_rate_is_a_whole_per_cent(wrong):
    with pytest.raises(RulesError, match="solver_win_percent= is a whole per cent"):
        game("mine", solver_win_percent=wrong)


def test_every_game_of_ours_has_been_measured():
    games = map(find_game, GAME_IDS)
    lacking = [g.id for g in games if None in (g.solver_win_percent, g.hint_win_percent)]
    assert lacking == [], "Run `make win-rates ONLY=ID`."


def test_a_strangers_rates_are_shown_and_filtered_by(plugin, sol):
    rates = "solver_win_percent=97, hint_win_percent=42, aliases"
    plugin("sol-game-mine", game_source("mine").replace("aliases", rates), games=["mine"])
    page = " ".join(sol("rules", "mine").stdout.split())
    assert "Medium. Following hints, which never peek, wins about 4 deals in 10." in page
    assert "the solver wins nearly every deal." in page
    medium = json.loads(sol("list", "--difficulty", "medium", "--json").stdout)
    assert {each["difficulty"] for each in medium} == {"medium"}
    assert [each["hint_win_percent"] for each in medium if each["id"] == "mine"] == [42]


@pytest.fixture
def seeds_in_order(monkeypatch):
    def begin():
        seeds = count(1)
        monkeypatch.setattr(winnable, "random_seed", lambda game: next(seeds))

    monkeypatch.setattr(winnable, "_FIRST_TRY_SECONDS", 30)
    return begin


@pytest.mark.parametrize(("level", "place"), [("easy", 0), ("medium", 3), ("hard", 6)])
def test_a_deal_is_graded_by_the_states_that_its_win_took(seeds_in_order, level, place):
    freecell = load_game("freecell")
    ranked = sorted(range(1, 8), key=lambda n: solve(freecell, freecell.deal(n), 30).states)
    seeds_in_order()
    with open_prompt(freecell, seed=100) as prompt:
        assert not prompt.enter(f"new winnable {level}").refused
        assert prompt.play.seed == ranked[place]


def test_a_level_goes_with_winnable(sol):
    dealt = sol("play", "freecell", "--winnable", "hard", "--json").stdout
    assert json.loads(dealt)["status"] == "playing"
    assert "--winnable hard" in sol("play", "freecell", "hard", status=2).stderr


def test_a_win_that_solve_shows_is_assistance():
    with open_prompt("freecell") as prompt:
        assert "It starts" in prompt.enter("solve 60").said[-1]
        assert prompt.play.assisted
