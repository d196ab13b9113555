import pytest

from sol_solitaire import SolError, load_game


@pytest.mark.parametrize(
    ("seed", "first_row"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH")]
)
def test_seeds_are_microsofts_deal_numbers(seed, first_row):
    opening = load_game("freecell").deal(seed)
    assert " ".join(str(opening[f"t{number}"][0]) for number in range(1, 9)) == first_row


@pytest.mark.parametrize("seed", [0, 2**31])
def test_other_seeds_are_refused(seed):
    with pytest.raises(SolError, match="from 1 to 2147483647"):
        load_game("freecell").deal(seed)
