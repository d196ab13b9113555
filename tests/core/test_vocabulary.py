"""Words beside keywords, classes and overrides."""

from dataclasses import dataclass

import pytest

import sol_solitaire
from sol_solitaire import (
    ANY_SUIT,
    DEAL,
    SAME_SUIT,
    Build,
    Discard,
    FinishedRuns,
    Foundations,
    Lift,
    Move,
    PositionError,
    Rank,
    Reserve,
    Rules,
    RulesError,
    Stock,
    Tableau,
    Waste,
    game,
    pack,
    primitives,
    vocabulary,
)
from sol_solitaire.primitives import (
    ALWAYS,
    Capacity,
    CardCount,
    Empty,
    ForbidDeal,
    Lock,
    Settle,
    Transfer,
    Win,
)
from sol_solitaire.testing import arrange
from sol_solitaire.text.rulespage import rules_page
from sol_solitaire.vocabulary import CardsHome, MergeOnto, OnePile, Refill, Reshuffle, Word

DOWN = Build.down(ANY_SUIT)


def declared(*parts, rules=Rules, stock=None, tableau=None, **keywords):
    piles = stock or Stock(), Waste(), Foundations(), tableau or Tableau(4, DOWN, cards=1)
    return game("mine")(lambda: rules(*piles, *parts, **keywords))()


class Shut(Word):
    """It is shut, and so is the stock, while the waste has a card."""

    def lower(self, piles):
        yield ForbidDeal(~Empty(piles.select("w")))
        for pile in self.select(piles):
            yield Lock(pile, ~Empty(piles.select("w")))


def test_a_words_docstring_is_its_sentence_and_its_refusals():
    mine = declared(Shut("t1"))
    position, rule = arrange(mine, w="9S", t1="AS", t2="2S"), Shut.__doc__
    assert mine.refusal(position, Move("t1", "f1")) == f"AS cannot leave t1. {rule}"
    assert mine.refusal(position, Move("w", "t1")) == f"9S cannot go to t1. {rule}"
    assert mine.refusal(position, DEAL) == f"You cannot deal now. {rule}"
    assert f"  Pile t1: {rule}" in rules_page(mine, 200)
    assert not mine.refusal(arrange(mine, t1="AS"), Move("t1", "f1"))


def test_a_star_import_brings_no_new_name():
    assert not {*vocabulary.__all__, *primitives.__all__} & set(vars(sol_solitaire))


def test_an_override_that_asks_a_kind_which_is_not_in_the_game_is_told_so():
    class Either(Tableau):
        def check_drop(self, table, drop):
            return super().check_drop(table, drop) and rising.check_drop(table, drop)

    class InThrees(Stock):
        def deal(self, table):
            Stock(turn=3).deal(table)

    rising = Tableau(1, Build.up(SAME_SUIT))
    mine = declared(stock=InThrees(), tableau=Either(4, DOWN, cards=1))
    position = arrange(mine, t1="5S", t2="6S", t3="4H", t4="6H")
    with pytest.raises(RulesError, match="A Tableau was asked about t2, which is of another kind"):
        mine.refusal(position, Move("t4", "t2"))
    with pytest.raises(RulesError, match="A Stock was asked about s, which is of another kind"):
        mine.play(position, DEAL)


def test_an_override_of_starters_reaches_finished_runs_and_the_discard():
    class FromQueens(FinishedRuns):
        def starters(self, table, pile):
            return frozenset(pack(ranks=[Rank.QUEEN]))

    class Reds(Discard):
        def starters(self, table, pile):
            return frozenset(card for card in pack() if card.red)

    piles = Stock(onto="t"), FromQueens(1, capacity=2), Tableau(3, DOWN), Reds()
    mine = game("mine")(lambda: Rules(*piles))()
    position = arrange(mine, t1="QS", t2="JS", t3="2H", x="3D")
    assert len(mine.play(position, Move("t2", "t1"))["f1"]) == 2
    assert [move.source for move in mine.moves(position) if move.target == "x"] == ["t3"]


def test_a_word_may_be_a_dataclass_and_so_may_a_build():
    @dataclass
    class Limit(Word):
        most: int

        def lower(self, piles):
            yield Capacity(piles["t1"], self.most)

    @dataclass
    class Steps(Build):
        step: int
        words = "down"

        def fits(self, below, card):
            return card.rank == below.rank - self.step

    mine = declared(Limit(1), tableau=Tableau(4, Steps(1), cards=1, lift=Lift.SUPERMOVE))
    position = arrange(mine, t1="5S", t2="5H", t3="4H")
    assert [move.target for move in mine.moves(position) if move.source == "t3"] == ["t2", "t4"]


def test_a_reserve_that_shows_more_by_an_override_lifts_more():
    class Open(Reserve):
        def showing(self, cards):
            return len(cards)

    mine = declared(Open(cards=3, face_down=False, lift=Lift.ANY))
    position = arrange(mine, r="2C 9D KH")
    assert {move.size for move in mine.moves(position) if move.target == "t1"} == {1, 2, 3}


@pytest.mark.parametrize(("times", "made"), [(0, 0), (2, 2), (None, 5)])
def test_a_word_that_redeals_says_how_often(times, made):
    piles = Foundations(), Tableau(13, cards=4)
    mine = game("mine")(lambda: Rules(*piles, Reshuffle("t", size=4, times=times)))()
    positions = [mine.deal(1)]
    while len(positions) <= 5 and DEAL in mine.moves(positions[-1]):
        positions.append(mine.play(positions[-1], DEAL))
    assert len(positions) - 1 == made


def test_no_position_has_fewer_than_no_redeals():
    mine = declared(stock=Stock(redeals=1))
    with pytest.raises(PositionError, match="cannot be -1"):
        arrange(mine, redeals=-1)


def lowering(clause, **members):
    return type("Mine", (Word,), {"lower": lambda _, piles: [clause(piles["t1"])], **members})()


class NotClauses(Word):
    def lower(self, piles):
        yield ALWAYS


class Wins(Word):
    def lower(self, piles):
        yield Win(ALWAYS, CardCount(piles))


@pytest.mark.parametrize(
    ("parts", "keywords", "message"),
    [
        ([Refill("r", "w")], {}, r'Refill\(...\) names "r"'),
        ([MergeOnto("f1", onto="f9")], {}, r'MergeOnto\(...\) names "f9"'),
        ([Reshuffle("t", size=3, times=1)], {}, "needs a game with no stock"),
        (
            [lowering(lambda t1: Lock(t1, CardCount([t1])))],
            {},
            r"Lock\(when=...\) must be Condition, not CardCount",
        ),
        ([lowering(lambda t1: Lock("t1"))], {}, r"Lock\(pile=...\) must be Pile, not str"),
        (
            [lowering(lambda t1: Lock(t1, ~Empty("t1")))],
            {},
            "must be a list of Pile, not a list of str",
        ),
        (
            [lowering(lambda t1: Settle(t1, [Transfer("w", t1)]))],
            {},
            "must be Pile or Origin, not str",
        ),
        (
            [lowering(lambda t1: Settle(t1, [ALWAYS]))],
            {},
            "must be a list of Effect, not a list of Empty",
        ),
        (
            [lowering(Lock, replaces=["strat"])],
            {},
            'replaces "strat", which is none of alone, build',
        ),
        (
            [OnePile("t")],
            {"goal": CardsHome(4, "")},
            "one goal, but this has OnePile and CardsHome",
        ),
        ([NotClauses()], {}, r"NotClauses.lower\(\) must give clauses"),
        ([Wins()], {}, "Wins gives a Win, so it must be an Objective"),
    ],
)
def test_a_mistake_in_a_word_is_reported_at_load(parts, keywords, message):
    with pytest.raises(RulesError, match=message):
        declared(*parts, **keywords)
