"""`ms617` and `#617`, as FreeCell players write deal 617."""

import json

import pytest

from sol_solitaire import SolError
from sol_solitaire.tools import start_play


@pytest.mark.parametrize("seed", ["ms617", "MS617", "#617", " ms 617", "MS #617"])
def test_a_marked_number_is_that_number(seed):
    assert start_play("freecell", seed=seed).seed == 617


@pytest.mark.parametrize("seed", ["ms", "#", "ms617x", "ms-617"])
def test_anything_else_is_a_name(seed):
    with pytest.raises(SolError, match="No seed is stored as"):
        start_play("freecell", seed=seed)


def test_a_stored_name_comes_first(sol):
    sol("seeds", "add", "ms617", "freecell", "#24")
    assert [start_play("freecell", seed=seed).seed for seed in ("MS617", "#617")] == [24, 617]


@pytest.mark.parametrize(
    "line", ["seed: ms617", "Seed = #617  # hard", "new ms617", 'new "#617"', "new #617"]
)
def test_in_a_header_and_at_the_prompt(sol, line):
    state = sol("play", "freecell", "--json", input=line).stdout.splitlines()[-1]
    assert json.loads(state)["seed"] == 617
