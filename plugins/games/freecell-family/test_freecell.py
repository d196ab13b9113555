import shutil
import subprocess

import pytest

from sol_solitaire import SolError, load_game

GENERATOR = "make-microsoft-freecell-board"


@pytest.mark.parametrize(
    ("seed", "first_row"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH")]
)
def test_seeds_are_microsofts_deal_numbers(seed, first_row):
    opening = load_game("freecell").deal(seed)
    assert " ".join(str(opening[f"t{number}"][0]) for number in range(1, 9)) == first_row


@pytest.mark.parametrize(
    ("seed", "first_column"),
    [
        (2**31, "QH 3H 7D 4D 10S QD 6D"),
        (3_000_000_000, "8D 10S JS 10D JH JD JC"),
        (2**32 - 1, "JS QH 10C 7S KC 3H QS"),
        (2**32, "10S 3S KC 4H 9H 3H 4D"),
        (2**33 - 1, "10C 8S 8C 6C 5H 5C 9C"),
    ],
)
def test_larger_seeds_are_freecell_pros(seed, first_column):
    assert " ".join(map(str, load_game("freecell").deal(seed)["t1"])) == first_column


@pytest.mark.skipif(not shutil.which(GENERATOR), reason="fc-solve is not installed")
def test_against_fc_solves_board_generator():
    game = load_game("freecell")
    edges = [edge + step for edge in (2**31, 2**32) for step in (-1, 0, 1)]
    for seed in [*edges, 2**33 - 1, *range(1, 2**33, 85_899_341)]:
        board = subprocess.check_output([GENERATOR, str(seed)], text=True)
        columns = {f"t{number}": line for number, line in enumerate(board.splitlines(), 1)}
        assert game.deal(seed) == game.position(columns), seed


@pytest.mark.parametrize("seed", [0, 2**33])
def test_other_seeds_are_refused(seed):
    with pytest.raises(SolError, match="from 1 to 8589934591"):
        load_game("freecell").deal(seed)
