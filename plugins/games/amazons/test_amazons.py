import pytest

from sol_solitaire import Move, load_game
from sol_solitaire.testing import arrange


@pytest.mark.parametrize(("value", "legal"), [("column", False), ("any", True)])
def test_queens_may_be_freed_from_their_column(value, legal):
    game = load_game("amazons", queens=value)
    position = arrange(game, f1="AH 7H 8H 9H 10H JH", t2="QH")
    assert (Move("t2", "f1") in game.moves(position)) is legal


def test_a_queen_is_told_its_own_rule():
    game = load_game("amazons")
    position = arrange(game, f1="AH 7H 8H 9H 10H JH", t2="QH")
    assert "a queen goes only to the foundation above its pile" in game.refusal(
        position, Move("t2", "f1")
    )


def test_the_pack_is_short():
    assert sorted({card.rank for card in load_game("amazons").rules.pack}) == [
        1,
        7,
        8,
        9,
        10,
        11,
        12,
    ]
