"""What holds for every game in the checkout. A game's own file tests only what is particular."""

import tomllib
from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import outline, replay, review_game
from sol_tool_solver.analysis.forms import KNOWN, parts_of
from support import GAME_IDS, RECORDED_WINS
from support.sample import CHOSEN, SAMPLE

OPENINGS = tomllib.loads(Path(__file__).with_name("openings.toml").read_text("utf-8"))


def traits(id):
    """What a test of one game could miss in another: its layouts, piles and kinds of primitive."""
    game = load_game(id)
    kinds = game.rules.kinds
    return {
        *KNOWN.intersection(map(type, parts_of(tuple(game.program.clauses)))),
        *(trait for kind in kinds for trait in (kind.layout, kind.lift, kind.letter)),
        bool(game.program.unlowered),
    }


@pytest.mark.slow
def test_the_sample_has_every_trait_of_every_game():
    covered = set().union(*map(traits, CHOSEN))
    assert [id for id in GAME_IDS if traits(id) - covered] == [], "Add one to the sample."


@pytest.mark.parametrize("id", GAME_IDS)
def test_it_conforms(id, pytestconfig):
    # Given an id, the kit would also deal in another process, as the pinned openings already do.
    moves = 100 if id in SAMPLE and not pytestconfig.getoption("--quick") else 20
    assert review_game(load_game(id), deals=1, moves=moves, seconds=0).warnings == []


@pytest.mark.parametrize("id", GAME_IDS)
def test_its_recorded_win_replays(id):
    assert RECORDED_WINS[id].exists(), "Every game needs one, and `sol solve` can write it."
    play = replay(RECORDED_WINS[id])
    assert (play.game.id, play.status) == (id, "won")


@pytest.mark.parametrize("id", OPENINGS["outlines"])
def test_its_opening_has_the_right_outline(id):
    assert outline(load_game(id).deal(1)) == OPENINGS["outlines"][id]


@pytest.mark.parametrize("id", OPENINGS["starters"])
def test_its_foundations_start_with_the_right_cards(id):
    opening = load_game(id).deal(1)
    starters = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(starters) == OPENINGS["starters"][id]
