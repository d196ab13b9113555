"""How hard a game is, and how hard a winnable deal is."""

import json
from itertools import count

import pytest

from sol_solitaire import RulesError, game, load_game
from sol_solitaire.rules.rates import Survey
from sol_solitaire.testing import open_prompt
from sol_solitaire.text.chances import chances
from sol_solitaire.tools import find_game, solve
from sol_tool_solver import winnable
from support import GAME_IDS
from support.wheels import game_source


@pytest.mark.parametrize(
    ("per_cent", "difficulty"),
    [(None, None), (0, "hard"), (29, "hard"), (30, "medium"), (69, "medium"), (70, "easy")],
)
def test_difficulty_follows_from_the_hints_if_no_casual_player_was_measured(per_cent, difficulty):
    assert game("mine", hint_win_percent=per_cent)(lambda: None).difficulty == difficulty


@pytest.mark.parametrize("wrong", [0.4, 101, -1, "40"])
def test_a_rate_is_a_whole_per_cent(wrong):
    with pytest.raises(RulesError, match="solver_win_percent= is a whole per cent"):
        game("mine", solver_win_percent=wrong)


def test_every_game_of_ours_has_been_measured():
    def is_measured(game):
        solver = game.solver_win_percent, game.solver_loss_percent
        rates = *solver, game.hint_win_percent, game.casual_win_percent
        least = 400 if "popular" in game.tags else 30 if game.variant_of else 60
        return None not in rates and game.deals_surveyed >= least

    lacking = [id for id in GAME_IDS if not is_measured(find_game(id))]
    assert lacking == [], "Run `make win-rates ONLY=ID`."


def test_a_game_that_only_deep_search_wins_is_hard():
    accordion = find_game("accordion")
    assert accordion.hint_win_percent > 90
    assert accordion.difficulty == "hard"


def test_a_strangers_rates_are_shown_and_filtered_by(plugin, sol):
    rates = "solver_win_percent=97, hint_win_percent=42, aliases"
    plugin("sol-game-mine", game_source("mine").replace("aliases", rates), games=["mine"])
    page = " ".join(sol("rules", "mine").stdout.split())
    assert "Medium. Following hints, which never peek, wins about 4 deals in 10." in page
    assert "the solver wins nearly every deal." in page
    medium = json.loads(sol("list", "--difficulty", "medium", "--json").stdout)
    assert {each["difficulty"] for each in medium} == {"medium"}
    assert [each["hint_win_percent"] for each in medium if each["id"] == "mine"] == [42]


def surveyed(survey):
    declared = game("golf")(find_game("golf").function)
    vars(declared)["_survey"] = survey
    return declared


@pytest.mark.parametrize(
    ("won", "lost", "said"),
    [
        (23, 27, "won 23 of 50 deals and proved 27 lost, so 30% to 60% can be won."),
        (15, 0, "won 15 of 50 deals and gave up on 35, so at least 15% can be won."),
        (15, None, "won 15 of 50 deals, so at least 15% can be won."),
        (0, 50, "won none of 50 deals and proved 50 lost, so at most 10% can be won."),
        (50, 0, "won 50 of 50 deals, so at least 90% can be won."),
        (0, 3, "proved 3 lost and gave up on 47, which does not say how many can be won."),
        (1, 0, "won 1 of 50 deals and gave up on 49, so some can be won."),
        (0, 0, "gave up on 50, which does not say how many can be won."),
    ],
)
def test_a_rules_page_says_only_what_its_survey_supports(won, lost, said):
    told = chances(surveyed(Survey(50, won, lost, hints_won=10))())
    assert f"{said} Following hints, which never peek, won 10 of 50 deals" in told
    assert told.endswith("so they win 10% to 35%.")


def test_more_deals_give_a_narrower_range():
    told = chances(surveyed(Survey(400, casual_won=13))())
    assert told.startswith("Hard. A casual player, who looks one move ahead, won 13 of 400 deals")
    assert told.endswith("and so wins 1% to 6%.")


@pytest.mark.parametrize(
    ("won", "level"), [(4, "hard"), (5, "medium"), (29, "medium"), (30, "easy")]
)
def test_difficulty_follows_from_a_casual_players_wins(won, level):
    assert surveyed(Survey(100, hints_won=100, casual_won=won)).difficulty == level


@pytest.fixture
def seeds_in_order(monkeypatch):
    def begin():
        seeds = count(1)
        monkeypatch.setattr(winnable, "_random_seed", lambda game: next(seeds))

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
