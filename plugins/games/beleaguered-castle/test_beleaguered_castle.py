from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("beleaguered-castle")


def test_opening():
    assert outline(load_game("beleaguered-castle").deal(1)) == "f1-f4 1, t1-t8 6"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("beleaguered-castle.sol")).status == "won"


def test_starters():
    opening = load_game("beleaguered-castle").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "AC AD AH AS"
