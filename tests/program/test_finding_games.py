"""Finding a game among hundreds: `sol list`, completion, presets and the relatives on a page."""

import json

import pytest

from sol_solitaire import RulesError, game, load_game
from sol_solitaire.plugins.catalogue import catalogue, search, to_complete
from sol_solitaire.testing import open_prompt, review_game
from sol_solitaire.tools import find_game
from support import GAME_IDS
from support.wheels import game_source


@pytest.mark.parametrize(
    ("words", "found", "absent"),
    [
        (["easy"], "spider-one-suit", "spider"),
        (["medium"], "freecell", "spider"),
        (["popular"], "klondike", "accordion"),
        (["two pack"], "spider", "klondike"),
        (["two", "packs", "cells"], "double-freecell", "freecell"),
        (["canfeld"], "canfield", "klondike"),
        (["--packs", 3], "triple-scorpion", "scorpion"),
        (["--kind", "pairing"], "pyramid", "golf"),
        (["--kind", "no foundations"], "flow", "golf"),
        (["--kind", "open"], "freecell", "klondike"),
        (["--kind", "golf", "--skill", "skill"], "black-hole", "golf"),
    ],
)
def test_list_finds_and_filters(sol, words, found, absent):
    ids = {line.split()[0] for line in sol("list", *words).stdout.splitlines()}
    assert ids & {found, absent} == {found}


@pytest.fixture(scope="module")
def games():
    return catalogue()


@pytest.mark.parametrize(
    ("text", "found", "absent"),
    [
        ("2 decks cells", "tournament", "spider"),
        ("no stock up or down", "crescent", "zodiac"),
        ("alternating colors reserve", "canfield", "storehouse"),
        ("in suit no redeal", "forty-thieves", "storehouse"),
        ("jokers", "thieves", "forty-thieves"),
        ("warfield three packs", "arabella", "inquisitor"),
        ("yukon two packs", "double-yukon", "yukon"),
        ("wasp", "scorpion", "spider"),
        ("well known games with free cells", "eight-off", "klondike"),
        ("no groups reserve", "blondes-and-brunettes", "canfield"),
    ],
)
def test_a_game_is_found_by_its_rules(games, text, found, absent):
    assert {each.about.id for each in search(games, text)} & {found, absent} == {found}


def test_a_description_that_finds_nothing_gets_examples(sol):
    assert "no redeals" in sol("list", "shiny", "red", "cards").stdout


def test_a_misspelt_original_is_warned_of():
    rules = load_game("golf").rules
    mine = game("mine", variant_of="Golf")(lambda: rules)
    (warning,) = review_game(mine, deals=1, moves=5, seconds=0).warnings
    assert warning == 'variant_of="Golf" is not the id of an installed game.'


def test_list_names_what_a_filter_can_be(sol):
    assert "building, pairing" in sol("list", "--kind", "nice", status=2).stderr
    assert "mostly luck" in sol("list", "--skill", "hard", status=2).stderr


def test_in_a_terminal_list_fits_one_screen_and_names_what_was_added(plugin, terminal):
    plugin("sol-game-wick", game_source("wick"), games=["wick"])
    screen = terminal("list", wait=False)
    screen.finish("")
    lines = [line.strip() for line in screen.text.splitlines()]
    assert lines[0] == "Well known"
    assert len(lines) < 24
    assert {"klondike", "crescent"} <= set(screen.text.split())
    assert "arabella" not in screen.text
    assert lines[lines.index("Added by you") + 1] == "wick"


def test_in_a_terminal_a_family_leads_with_its_best_known_games(terminal):
    screen = terminal("list", "--kind", "terrace", wait=False)
    screen.finish("")
    names = [line.split("  ")[line.startswith(" ")] for line in screen.text.splitlines()]
    assert names[:4] == ["Terrace", "blondes-and-brunettes", "queen-of-italy", "Terrace: variants"]
    assert "generals-patience" in names[4:]


def test_completion_leaves_variants_out_until_few_names_fit():
    assert "klondike" in to_complete("")
    assert len(to_complete("")) <= 30
    assert to_complete("spider")[0] == "spider"
    assert "double-yukon" in to_complete("double-y")
    assert to_complete("zzz") == []


def test_the_prompt_completes_the_best_known_first(tmp_path):
    with open_prompt("golf", home=tmp_path) as seat:
        assert seat.completions("play free")[1][0] == "play freecell"


def test_a_page_names_a_games_original_a_few_relatives_and_its_inventor(sol):
    page = " ".join(sol("rules", "arabella").stdout.split())
    assert "It is a variant of " in page
    assert "Thomas Warfield" in page
    assert page.endswith("run: sol list --kind klondike")
    assert len(page.partition("Related")[2]) < 400


def test_each_variant_leads_back_to_a_game_that_is_none():
    for id in GAME_IDS:
        seen = [id]
        while original := find_game(seen[-1]).variant_of:
            assert original in set(GAME_IDS) - set(seen), id
            seen.append(original)


def test_no_two_games_have_one_summary():
    assert len({find_game(id).summary for id in GAME_IDS}) == len(GAME_IDS)


def test_a_preset_gives_options_which_others_may_change(sol):
    vegas = {"redeals": "0", "scoring": "vegas"}
    assert load_game("vegas klondike").changed_options == {"draw": "1", **vegas}
    assert load_game("Vegas Klondike", draw=3).changed_options == vegas
    state = json.loads(sol("play", "wasp", "--json").stdout)
    assert (state["game"], state["options"]["king-only"]) == ("scorpion", "no")


def test_a_preset_of_an_option_that_the_game_lacks_is_a_mistake():
    with pytest.raises(RulesError, match=r"In presets=,.*draw"):
        game("mine", presets={"Easy": {"draw": 1}})(lambda: None)
