"""Nothing that a bot is given depends on a card that the player cannot see."""

import gc
import json
import pickle
import random
from dataclasses import replace
from xml.etree import ElementTree

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from IPython.core.formatters import DisplayFormatter

from sol_solitaire import Card, Position, load_game
from sol_solitaire.gym import environment
from sol_solitaire.testing import replay
from sol_solitaire.tools import Play, json_state
from support import GAME_IDS, RECORDED_WINS
from support.sample import ORIGINALS, SAMPLE


def exchanged(game, position, dice):
    slots = game.unseen(position)
    cards = dice.sample([position[name][place] for name, place in slots], len(slots))
    other = game.rearranged(position, dict(zip(slots, cards, strict=True)))
    return other if other.shuffle_key is None else replace(other, shuffle_key=dice.getrandbits(40))


def shown(thing):
    return DisplayFormatter().format(thing)[0]


@pytest.mark.parametrize("id", GAME_IDS)
def test_exchanging_unseen_cards_changes_no_view_or_observation(id):
    win, dice = replay(RECORDED_WINS[id]), random.Random(id)
    game, env = win.game, environment(win.game)

    def given(position):
        view, state = game.fair_view(position), json_state(Play(game, 1, position))
        return view, hash(view), str(position), state, env.reset(options={"position": position})

    for position in [win.opening, *(dice.choice(win.turns).after for _ in range(5))]:
        other = exchanged(game, position, dice)
        assert other != position or len(game.unseen(position)) < 10
        assert data_equivalence(given(other), given(position), exact=True)


@pytest.mark.parametrize("id", SAMPLE)
def test_a_notebook_draws_a_position_and_no_unseen_card(id):
    game = load_game(id)
    forms = shown(position := game.deal(1))
    assert forms == shown(exchanged(game, position, random.Random(1)))
    assert (
        forms["image/svg+xml"]
        != shown(game.play(position, game.moves(position)[0]))["image/svg+xml"]
    )
    assert ElementTree.fromstring(forms["image/svg+xml"]).tag.endswith("svg")
    assert forms["text/plain"].startswith(game.title)


def test_a_play_is_drawn_with_its_deal_and_score_and_a_position_still_pickles():
    play = replay(RECORDED_WINS["klondike"])
    letters = "".join(ElementTree.fromstring(shown(play)["image/svg+xml"]).itertext())
    assert f"deal{play.seed}move{len(play.turns)}score{play.score}won" in letters
    assert b"klondike" not in (parcel := pickle.dumps(play.opening))
    assert pickle.loads(parcel) == play.opening
    assert shown(pickle.loads(parcel)) == {"text/plain": str(play.opening)}


def test_a_view_leads_to_no_card_of_a_squared_reserve():
    play = Play(load_game("canfield"), 1)
    view = play.fair_view
    assert view["r"] == (*[None] * 12, play.position.top("r"))
    assert (view.top("s"), view.status, view.progress) == (None, "playing", 1)
    held, waiting = [], [vars(view)]
    while waiting:
        held.append(thing := waiting.pop())
        waiting += gc.get_referents(thing) if type(thing) in (dict, tuple) else []
    assert not any(isinstance(each, Position) for each in held)
    assert sum(isinstance(each, Card) for each in held) == 6


@pytest.mark.parametrize("id", ORIGINALS)
def test_gymnasium_accepts_the_environment(id):
    check_env(gymnasium.make(f"sol/{id}-v0").unwrapped)


@pytest.mark.parametrize(
    ("lines", "assisted"),
    [("hint\ndeal", False), ("solve", True), ("watch", True), ("hint\n" * 4 + "deal", True)],
)
def test_json_says_when_a_bot_had_help(lines, assisted, sol):
    said = sol("play", "storehouse", "--seed", 1, "--json", input=lines).stdout.splitlines()
    first, last = json.loads(said[0]), json.loads(said[-1])
    assert (first["assisted"], first["progress"]) == (False, 4)
    assert (last["assisted"], last["hints"]) == (assisted, lines.count("hint"))


def test_to_be_told_that_a_deal_is_lost_is_help_too(sol):
    last = json.loads(
        sol("play", "clock", "--seed", 1, "--json", input="solve").stdout.split("\n")[1]
    )
    assert (last["message"].startswith("Not winnable"), last["assisted"]) == (True, True)
