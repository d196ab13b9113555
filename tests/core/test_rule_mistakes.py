from dataclasses import dataclass, fields
from itertools import product

import pytest

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Discard,
    Foundations,
    Lift,
    Rank,
    Rules,
    RulesError,
    Stock,
    Tableau,
    Waste,
    game,
)

DOWN = Build.down(ANY_SUIT)


class Wordless(Build):
    def fits(self, below, card): ...


class OwnWin(Rules):
    def is_won(self, table): ...


class OwnDeal(Rules):
    def deal(self, table): ...


class Small(Tableau):
    capacity = 3


@dataclass
class Equal(Tableau):
    limit: int = 5


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            lambda: Rules(Foundations(), Tableau(1, cards=53)),
            "has 52 cards, but the layout needs 53",
        ),
        (lambda: Rules(Foundations(), Tableau(5, cards=10)), r"no Stock\(\) for the rest"),
        (
            lambda: Rules(Foundations(), Tableau(4, cards=13, refill="r")),
            r'Tableau\(refill=...\) names "r"',
        ),
        (lambda: Rules(Stock(), Foundations(), Tableau(4)), r'Stock\(onto=...\) names "w"'),
        (lambda: Rules(Stock, Waste(), Foundations()), "not the class Stock"),
        (lambda: Rules(Foundations(), Tableau(4, cards=[13, 13])), "4 piles, but cards= lists 2"),
        (lambda: Rules(Foundations(), Tableau(4, ANY_SUIT, cards=13)), "must be a Build"),
        (lambda: Rules(Foundations(), Tableau(4, cards=13, lift=Lift.RUN)), "needs a build"),
        (lambda: Rules(Tableau(4, DOWN, cards=13)), "No card can go home"),
        (
            lambda: Rules(Foundations(), Tableau(4, Build.pairs(13), cards=13)),
            r"needs a Discard\(\)",
        ),
        (
            lambda: Rules(Stock(), Waste(), Foundations(5, start=Rank.TWO, laid_out=True)),
            "none is left",
        ),
        (lambda: Rules(Stock(refill="w"), Waste(), Foundations()), "only by a redeal"),
        (lambda: Rules(Tableau(4, cards=13), Discard(start=Rank.KING)), "takes alone="),
        (lambda: Rules(Foundations(), Tableau(4, Wordless(), cards=13)), "Wordless needs words"),
        (lambda: OwnWin(Foundations(), Tableau(4, cards=13)), "needs its goal in words"),
        (lambda: OwnDeal(Stock(), Waste(), Foundations(), redeals=1), "the redeals are its own"),
        (lambda: Rules(Foundations(), Small(4, cards=13)), r"keyword: Small\(capacity=...\)"),
        (lambda: Rules(Foundations(), Equal(4, cards=13)), "eq=False"),
        (
            lambda: Rules(Foundations(4, capacity=[13] * 4), Tableau(4, cards=13)),
            r"capacity=\.\.\.",
        ),
        (
            lambda: Rules(
                Stock(onto=""), Foundations(), Tableau(2, cards=4, face_down=[[0, 2], [0, 2]])
            ),
            r"face_down=\.\.\.",
        ),
        (lambda: None, r"must return Rules\(...\)"),
    ],
)
def test_a_mistake_is_reported_at_load_in_the_authors_terms(rules, message):
    with pytest.raises(RulesError, match=f"The rules of mine have a mistake.*{message}"):
        game("mine")(rules)()


WRONG_VALUES = [None, -1, 1.5, "x", [[0, 2]] * 4, {1: 2}, object(), Rank]


@pytest.mark.parametrize("kind", [Stock, Waste, Foundations, Tableau, Discard])
def test_no_wrong_value_of_any_keyword_escapes_as_another_error(kind):
    usual = {Stock: {}, Waste: {}, Foundations: {}, Tableau: dict(count=4, build=DOWN, cards=4)}
    refused = 0
    for field, value in product(fields(kind), WRONG_VALUES):
        given = usual | {kind: usual.get(kind, {}) | {field.name: value}}
        try:
            mine = declared(given)()
            mine.moves(mine.deal(1))
        except RulesError:
            refused += 1
    assert refused > 4 * len(fields(kind))


def declared(given):
    return game("mine")(lambda: Rules(*(kind(**each) for kind, each in given.items())))


def test_an_option_needs_a_default_and_a_simple_type():
    def no_default(draw: int): ...
    def no_simple_type(draw: float = 1.0): ...

    with pytest.raises(RulesError, match="draw needs a default"):
        game("mine")(no_default)
    with pytest.raises(RulesError, match="draw must be typed"):
        game("mine")(no_simple_type)
