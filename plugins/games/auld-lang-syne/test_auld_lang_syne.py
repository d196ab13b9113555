from pathlib import Path

from sol_solitaire import load_game
from sol_solitaire.testing import check_game, outline, replay


def test_conforms():
    check_game("auld-lang-syne")


def test_opening():
    assert outline(load_game("auld-lang-syne").deal(1)) == "s [44], f1-f4 1, t1-t4 1"


def test_the_example_wins():
    assert replay(Path(__file__).with_name("auld-lang-syne.sol")).status == "won"


def test_starters():
    opening = load_game("auld-lang-syne").deal(1)
    tops = [str(cards[0]) for name, cards in opening.items() if name.startswith("f") and cards]
    assert " ".join(tops) == "AC AD AH AS"
