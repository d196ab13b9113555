"""The grid of pile names with which a game draws its table."""

import pytest

from sol_solitaire import Foundations, Rules, RulesError, Stock, Tableau, Waste, game
from sol_solitaire.views import Direction, Site


def sites(shape):
    @game("mine")
    def mine():
        """A game."""
        return Rules(Stock(), Waste(), Foundations(2), Tableau(3, cards=1), shape=shape)

    return {pile.name: site for pile, site in mine().sites.items()}


def test_a_shape_has_gaps_ranges_and_fans_and_a_short_row_lies_in_the_middle():
    assert sites("\n  s wv . f2-f1\n\n  t1< t2-t3> .\n") == {
        "s": Site(0, 0),
        "w": Site(0, 1, Direction.DOWN),
        "f2": Site(0, 3),
        "f1": Site(0, 4),
        "t1": Site(1, 0.5, Direction.LEFT),
        "t2": Site(1, 1.5, Direction.RIGHT),
        "t3": Site(1, 2.5, Direction.RIGHT),
    }


def test_a_game_needs_no_shape():
    assert sites("") == {}


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("s w f1-f2 t1", "leaves out t2"),
        ("s w f1-f2 t1-t3 t2", "has t2 more than once"),
        ("s w f1-f2 t1-t4", 'names "t4", but the piles are s'),
        ("s w f1-t3", 'cannot read "f1-t3"'),
        ("s w f1-f2 t1-3", 'cannot read "t1-3"'),
        ("s w f1-f2 <t1-t3", 'cannot read "<t1-t3"'),
        (["s w", "f1-f2 t1-t3"], "is text"),
    ],
)
def test_a_mistake_in_a_shape_is_named(shape, message):
    with pytest.raises(RulesError, match=message):
        sites(shape)
