"""A false "unwinnable" is the worst fault, so each pruning is held against the unpruned search.

Short packs make games small enough to search whole, with many wins and many losses.
"""

import os
from collections import Counter

import pytest

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cells,
    FinishedRuns,
    Foundations,
    Goal,
    Lift,
    Rank,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    load_game,
    pack,
)
from sol_solitaire.testing import arrange
from sol_tool_solver.analysis import EVERY_PRUNING, Pruning, analysis_of
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled
from sol_tool_solver.engine import MEGABYTE
from support import GAME_IDS

DEALS = int(os.environ.get("SOL_PRUNING_DEALS", "40")) // (1 if kernel_is_compiled() else 10)
BUDGET = 30_000 if kernel_is_compiled() else 1500
RANKS = list(Rank)[:5]
TOP = RANKS[-1]


def down(suits, wrap=False):
    return Build.down(suits, wrap=wrap, ranks=RANKS)


def homes(count=4, **more):
    return Foundations(
        count, Build.up(SAME_SUIT, ranks=RANKS, wrap=True), capacity=len(RANKS), **more
    )


def stairs(lift=Lift.RUN, start=TOP):
    return Tableau(
        3, down(ALTERNATING_COLOURS), cards=[2, 4, 5], face_down=True, lift=lift, start=start
    )


def from_the_base():
    return homes(start=Start.BASE, laid_out=True)


SMALL = {
    "turn three": lambda: [Stock(turn=3, redeals=None), Waste(), homes(lift=Lift.TOP), stairs()],
    "turn one": lambda: [Stock(redeals=None), Waste(), homes(lift=Lift.TOP), stairs()],
    "one pass": lambda: [Stock(), Waste(), homes(), stairs(start=Start.ANY)],
    "two passes": lambda: [Stock(redeals=1), Waste(), homes(), stairs()],
    "two passes in twos": lambda: [
        Stock(turn=2, redeals=1),
        Waste(),
        homes(lift=Lift.TOP),
        stairs(),
    ],
    "any group": lambda: [Stock(), Waste(), homes(), stairs(Lift.ANY)],
    "any group in suit": lambda: [
        Stock(),
        Waste(),
        homes(),
        Tableau(3, down(SAME_SUIT), cards=4, lift=Lift.ANY, start=TOP),
    ],
    "rows": lambda: [
        Stock(onto="t"),
        homes(),
        Tableau(3, down(ALTERNATING_COLOURS), cards=2, lift=Lift.RUN, start=TOP),
    ],
    "rows with no spaces": lambda: [
        Stock(onto="t", into_spaces=False),
        homes(),
        Tableau(3, down(ANY_SUIT), cards=1),
    ],
    "open": lambda: [homes(), Tableau(4, down(ANY_SUIT), cards=5)],
    "closed spaces": lambda: [homes(), Tableau(5, down(ANY_SUIT), cards=4, start=Start.NEVER)],
    "both ways": lambda: [
        homes(),
        Tableau(5, Build.up_or_down(SAME_SUIT), cards=4, start=Start.NEVER),
    ],
    "a cell": lambda: [
        Cells(1),
        homes(),
        Tableau(4, down(ALTERNATING_COLOURS), cards=5, lift=Lift.SUPERMOVE),
    ],
    "whole piles": lambda: [
        Stock(turn=3, redeals=None),
        Waste(),
        Reserve(cards=8),
        from_the_base(),
        Tableau(
            2,
            down(ALTERNATING_COLOURS, True),
            cards=1,
            lift=Lift.TOP_OR_PILE,
            refill="r",
            start_sources="w",
        ),
    ],
    "runs and a reserve": lambda: [
        Stock(),
        Waste(),
        Reserve(cards=6),
        from_the_base(),
        Tableau(2, down(ANY_SUIT, True), cards=1, lift=Lift.RUN, refill="r"),
    ],
    "refills from the waste": lambda: [
        Stock(),
        Waste(),
        homes(),
        Tableau(3, down(SAME_SUIT), cards=1, refill="w s"),
    ],
    "building on the waste": lambda: [
        Stock(redeals=1),
        Waste(1, Build.up_or_down(SAME_SUIT)),
        homes(),
        Tableau(4, cards=2, start=Start.NEVER),
    ],
    "suits ignored": lambda: [
        Stock(),
        Waste(),
        Foundations(4, Build.up(ANY_SUIT), capacity=5),
        Tableau(2, down(ANY_SUIT), cards=5),
    ],
    "finished runs": lambda: [
        Stock(onto="t"),
        FinishedRuns(4, start=TOP, capacity=5),
        Tableau(4, down(ANY_SUIT), cards=2, lift=Lift.RUN, run=down(SAME_SUIT)),
    ],
}
WHOLE = {
    name: lambda piles=piles: Rules(*piles(), pack=pack(ranks=RANKS))
    for name, piles in SMALL.items()
}
WHOLE["two packs"] = lambda: Rules(
    Stock(),
    Waste(),
    homes(),
    Tableau(3, down(SAME_SUIT), cards=3),
    pack=pack(2, suits="HS", ranks=RANKS),
)
WHOLE["two packs of runs"] = lambda: Rules(
    Stock(turn=3, redeals=None),
    Waste(),
    homes(lift=Lift.TOP),
    stairs(),
    pack=pack(2, suits="HS", ranks=RANKS),
)
WHOLE["onto the waste"] = lambda: Rules(
    Stock(),
    Waste(1, Build.up_or_down(ANY_SUIT), cards=1, lift=Lift.NONE),
    Tableau(3, cards=5, start=Start.NEVER),
    pack=pack(ranks=RANKS),
    goal=Goal.CLEAR,
)


def verdict(game, position, prunings, budget=BUDGET, general=False):
    engine = engine_for(game, position, 64 * MEGABYTE, prunings=prunings, general=general)
    engine.start(position)
    return engine.run(budget)


@pytest.mark.parametrize("name", WHOLE)
def test_no_pruning_loses_a_win_in_a_small_game(name):
    small, found = game("small")(lambda: WHOLE[name]())(), Counter()
    for seed in range(DEALS):
        opening = small.deal(seed)
        truth = verdict(small, opening, Pruning(0))
        found[truth] += 1
        for prunings in (*Pruning, EVERY_PRUNING) if truth == "won" else ():
            assert verdict(small, opening, prunings) != "exhausted", (seed, prunings)
        if truth == "won":
            assert verdict(small, opening, EVERY_PRUNING, 100, general=True) != "exhausted", seed
    assert found["won"] or not kernel_is_compiled()


@pytest.mark.parametrize("id", GAME_IDS)
def test_no_pruning_loses_a_win_in_mid_game(id, wander):
    real = load_game(id)
    for seed in range(1, DEALS // 20 + 1):
        for position in (
            list(wander(real, seed, 100))[:20:-30]
            if analysis_of(real, real.deal(seed)).plain
            else ()
        ):
            if verdict(real, position, EVERY_PRUNING, BUDGET // 10) == "exhausted":
                assert verdict(real, position, Pruning(0)) != "won", seed


def test_these_tests_would_catch_a_pruning_that_is_misapplied():
    small = game("small")(lambda: WHOLE["turn three"]())()
    analysis = analysis_of(small, small.deal(0))
    analysis.children = dict.fromkeys(analysis.cards, frozenset())
    winnable = [
        small.deal(n) for n in range(200) if verdict(small, small.deal(n), Pruning(0)) == "won"
    ]
    assert "exhausted" in {verdict(small, opening, Pruning.SAFE_HOME) for opening in winnable}


def test_an_override_turns_every_pruning_off():
    bisley = load_game("bisley")
    analysis = analysis_of(bisley, bisley.deal(1))
    assert (analysis.home_rule, analysis.can_find_dead_ends, analysis.stock_is_a_cycle) == (
        None,
        False,
        False,
    )
    assert len(set(analysis.classes)) == len(analysis.piles)


@pytest.mark.parametrize("general", [False, True])
@pytest.mark.parametrize("twins", [("3H 2H", "2H"), ("2H", "3H 2H")])
def test_both_of_two_identical_cards_are_tried(twins, general):
    @game("twins")
    def declared():
        piles = Tableau(3, cards=2, start=Start.NEVER)
        return Rules(Foundations(2, capacity=3), piles, pack=pack(2, suits="H", ranks=RANKS[:3]))

    small = declared()
    buried, alone = (f"AH {cards}" if " " in cards else cards for cards in twins)
    position = arrange(small, f1="AH", t1=buried, t2=alone, t3="3H")
    assert verdict(small, position, EVERY_PRUNING, general=general) == "won"


def test_no_order_home_is_assumed_where_the_stock_deals_onto_a_foundation():
    @game("odd")
    def declared():
        return Rules(Stock(onto="f1"), homes(), stairs(), pack=pack(ranks=RANKS))

    odd = declared()
    assert analysis_of(odd, odd.deal(1)).home_order is None
