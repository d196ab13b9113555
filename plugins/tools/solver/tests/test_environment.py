import random
from copy import deepcopy
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence

from sol_solitaire import DEAL, Move, load_game, pack
from sol_solitaire.gym import environment, register
from sol_solitaire.testing import replay
from sol_tool_solver.environment.actions import actions_of
from support import RECORDED_WINS, variants
from support.sample import ORIGINALS, SAMPLE
from support.wheels import game_source

NUMBERS = {card: number for number, card in enumerate(pack(jokers=1), 1)} | {None: 54}


def check(env, position, observation, info):
    view = env.game.fair_view(position)
    assert {env.actions[n] for n in info["action_mask"].nonzero()[0]} == set(view.moves)
    rows = [row.tobytes().rstrip(b"\0") for row in observation["piles"]]
    assert rows == [bytes(map(NUMBERS.get, cards)) for _, cards in view.items()]
    assert observation["redeals"].tolist() == [view.redeals or 0]
    assert (info["progress"], info["is_success"]) == (view.progress, view.status == "won")


@pytest.mark.parametrize("id", ORIGINALS)
def test_it_follows_the_recorded_win_as_the_game_does(id):
    win = replay(RECORDED_WINS[id])
    env, gained = environment(win.game), 0
    numbers = {move: number for number, move in enumerate(env.actions)}
    check(env, win.opening, *env.reset(options={"position": win.opening}))
    for turn in win.turns:
        observation, reward, terminated, _, info = env.step(numbers[turn.move])
        check(env, turn.after, observation, info)
        assert terminated == (turn is win.turns[-1])
        gained += reward
    assert gained == win.game.progress(win.position) - win.game.progress(win.opening)


@pytest.mark.parametrize("id", SAMPLE)
def test_it_has_every_legal_move_under_every_option(id):
    for game in variants(id):
        env, dice = environment(game), random.Random(id)
        position, (observation, info) = game.deal(5), env.reset(seed=5)
        for _ in range(30):
            check(env, position, observation, info)
            if moves := game.moves(position):
                position = game.play(position, move := dice.choice(moves))
                observation, *_, info = env.step(env.actions.index(move))


def test_the_actions_leave_out_what_is_never_legal():
    actions = actions_of(load_game("klondike"))
    assert (len(actions), actions[0]) == (1 + 4 + 7 + 28 + 28 + 42 * 13, DEAL)
    assert Move("t1", "t2", 13) in actions


def test_an_illegal_action_changes_nothing():
    env = environment("klondike")
    before, _ = env.reset(seed=1)
    after, reward, terminated, _, info = env.step(env.actions.index(Move("f1", "t1")))
    assert (reward, terminated, info["is_legal"]) == (0, False, False)
    assert data_equivalence(before, after)
    with pytest.raises(ValueError, match="from 0 to 613"):
        env.step(-1)


def test_a_seed_is_its_deal_and_fixes_those_that_follow():
    env = environment("freecell")

    def deals(seed):
        return [(env.reset(seed=each), env.deal)[1] for each in (seed, None, None)]

    assert deals(617) == deals(617)
    assert (deals(617)[0], len({*deals(617), *deals(0), *deals(1)})) == (617, 9)
    assert env.position == env.game.deal(env.deal)


def test_options_change_a_game_that_is_given_whole():
    options = environment(load_game("klondike", redeals=2), draw=1).game.options
    assert (options["draw"], options["redeals"]) == ("1", "2")


def test_a_copy_goes_its_own_way():
    env = gymnasium.make("sol/klondike-v0", draw=1)
    env.reset(seed=1)
    env.step(0)
    copy = deepcopy(env)
    assert data_equivalence(copy.step(0), env.step(0))
    copy.step(0)
    assert [len(each.unwrapped.position["w"]) for each in (env, copy)] == [2, 3]


def test_a_game_in_a_file_is_registered():
    Path("mine.py").write_text(game_source("mine"))
    env = gymnasium.make(register(Path("mine.py")), render_mode="ansi")
    env.reset(seed=1)
    assert env.render().startswith("s: ?? ??")
