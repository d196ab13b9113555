"""A false "unwinnable" is the worst fault, so each pruning is held against the unpruned search.

Short packs make games small enough to search whole, with many wins and many losses.
"""

import os
from collections import Counter
from itertools import islice

import pytest

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cells,
    Discard,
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
from sol_solitaire import vocabulary as words
from sol_solitaire.testing import arrange
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.analysis.proofs import EVERY_PRUNING, Pruning
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled
from sol_tool_solver.engine import MEGABYTE
from support.sample import KERNEL_SAMPLE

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
for name, start in (("twins under kings", Rank.SEVEN), ("twins and free spaces", Start.ANY)):
    WHOLE[name] = lambda start=start: Rules(
        Stock(turn=3, redeals=None),
        Waste(),
        Foundations(capacity=7, lift=Lift.TOP),
        Tableau(
            3,
            Build.down(ALTERNATING_COLOURS),
            cards=[4, 6, 7],
            face_down=True,
            lift=Lift.RUN,
            start=start,
        ),
        pack=pack(ranks=list(Rank)[:7]),
    )
WHOLE["runs where they lie"] = lambda: Rules(
    Stock(redeals=None),
    Waste(),
    Tableau(2, Build.down(SAME_SUIT), cards=4, lift=Lift.ANY),
    pack=pack(suits="S"),
    goal=Goal.RUNS,
)
WHOLE["covered"] = lambda: Rules(
    Stock(redeals=None),
    Waste(),
    homes(),
    Tableau(4, down(ANY_SUIT), cards=2, covered_by={1: (2, 3)}),
    pack=pack(ranks=RANKS),
)
WHOLE["cards that stay down"] = lambda: Rules(
    Stock(),
    Waste(1, Build.up_or_down(ANY_SUIT), cards=1, lift=Lift.NONE),
    Reserve(2, cards=2, face_down=1, turns_up=False),
    Tableau(3, cards=3, start=Start.NEVER),
    pack=pack(ranks=RANKS),
    goal=Goal.CLEAR,
)
WHOLE["onto the waste"] = lambda: Rules(
    Stock(),
    Waste(1, Build.up_or_down(ANY_SUIT), cards=1, lift=Lift.NONE),
    Tableau(3, cards=5, start=Start.NEVER),
    pack=pack(ranks=RANKS),
    goal=Goal.CLEAR,
)

ALIKE = Build.up_or_down(ANY_SUIT)
ROWS = words.FollowLeft("t", Build.up(SAME_SUIT), first=Rank.TWO)
SPREAD = words.SpreadAll("t", homes="f")
IN_WORDS = {
    "a line": lambda: Rules(
        Stock(onto=""),
        Tableau(10, ALIKE, start=Start.NEVER),
        words.DealToSpace(onto="t"),
        words.MoveWhole("t"),
        words.Reach("t", left=[1, 3]),
        pack=pack(suits="HS", ranks=RANKS),
        goal=words.OnePile("t"),
    ),
    "beaten": lambda: Rules(
        Stock(onto="t"),
        Tableau(4, cards=1),
        Discard(),
        words.DiscardBeaten(by="t"),
        words.FillBeforeDealing(spaces="t"),
        pack=pack(ranks=RANKS[:4]),
        goal=words.CardsHome(12, "the aces are left"),
    ),
    "columns": lambda: Rules(
        Stock(onto="t", redeals=2),
        Foundations(capacity=3),
        Tableau(4, cards=1, start=Start.NEVER),
        words.StartInOrder("f"),
        words.OwnColumn("f", below="t", exempt=[Rank.THREE]),
        pack=pack(ranks=RANKS[:3]),
    ),
    "pairs and last cards": lambda: Rules(
        Stock(onto="t", turns_up=True),
        Reserve(2, Build.pairs(5)),
        Tableau(3, Build.pairs(5), cards=1, start=Start.NEVER),
        Discard(alone=TOP),
        words.DealLastCards(onto="r"),
        pack=pack(ranks=RANKS),
    ),
    "folding": lambda: Rules(
        homes(laid_out=True),
        Foundations(4, down(SAME_SUIT), start=TOP),
        Tableau(4, Build.up_or_down(SAME_SUIT), cards=4, start=Start.NEVER),
        words.MergeOnto("f5 f6 f7 f8", onto="f1 f2 f3 f4"),
        pack=pack(ranks=RANKS),
    ),
    "ends that meet": lambda: Rules(
        Foundations(2, capacity=9),
        Foundations(2, Build.down(SAME_SUIT), start=Rank.NINE),
        Tableau(4, Build.up_or_down(SAME_SUIT), cards=[5, 5, 4, 4], start=Start.NEVER),
        words.MergeOnto("f3 f4", onto="f1 f2"),
        pack=pack(suits="HS", ranks=list(Rank)[:9]),
    ),
    "a chosen base": lambda: Rules(
        Stock(),
        Waste(),
        Reserve(cards=5),
        homes(start=Start.BASE),
        Tableau(3, down(ANY_SUIT, True), cards=[1, 1, 0], start=Start.NEVER, sources="w t"),
        words.ChooseBase(sources="t"),
        words.Refill("t", "w s", needs="f1"),
        pack=pack(ranks=RANKS),
    ),
    "some piles refill": lambda: Rules(
        Stock(),
        Waste(),
        homes(),
        Tableau(3, down(SAME_SUIT), cards=3),
        words.Refill("t2", "s"),
        pack=pack(ranks=RANKS),
    ),
    "a refill from cells, in their order": lambda: Rules(
        Cells(2),
        Foundations(1, capacity=7, sources="t"),
        Tableau(2, cards=[4, 3], start=Start.NEVER),
        words.Refill("t", "c"),
        pack=pack(suits="C", ranks=list(Rank)[:7]),
    ),
    "a reshuffle": lambda: Rules(
        Foundations(4, Build.up(ANY_SUIT), capacity=5),
        Tableau(3, cards=[7, 7, 6], start=Start.NEVER),
        words.Reshuffle("t", size=7, times=2),
        pack=pack(ranks=RANKS),
    ),
    "rotating piles": lambda: Rules(
        Reserve(3, cards=5, face_down=1),
        homes(),
        Tableau(2, cards=[3, 2], start=Start.NEVER),
        words.RotatePiles("r", times=None),
        pack=pack(ranks=RANKS),
    ),
    "spread again": lambda: Rules(
        Stock(onto=""),
        homes(),
        Tableau(2, down(SAME_SUIT)),
        SPREAD,
        words.SpreadAgain(SPREAD, times=2),
        pack=pack(ranks=RANKS),
    ),
    "gaps": lambda: Rules(
        Tableau(16, capacity=1, columns=4),
        words.LeaveGaps("t", for_rank=Rank.ACE),
        ROWS,
        words.ReshuffleRows(ROWS, times=1),
        pack=pack(ranks=RANKS[1:4]),
        goal=words.RowsInOrder(ROWS),
    ),
    "shuttling": lambda: Rules(
        Waste(),
        Tableau(3, cards=4, face_down=True),
        words.Shuttle("t"),
        pack=pack(ranks=RANKS[:3]),
        goal=words.AllFaceUp("t", "all are up"),
    ),
}
WHOLE |= IN_WORDS


def declared(name):
    return game("small")(lambda: WHOLE[name]())()


def verdict(game, position, prunings, budget=BUDGET, **choices):
    engine = engine_for(game, position, 64 * MEGABYTE, prunings=prunings, **choices)
    engine.start(position)
    return engine.run(budget)


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.slow
def test_no_pruning_loses_a_win_in_a_small_game(name):
    small, found = declared(name), Counter()
    for seed in range(DEALS):
        opening = small.deal(seed)
        truth = verdict(small, opening, Pruning(0))
        found[truth] += 1
        earned = analysis_of(small, opening).proofs.earned
        for prunings in {*earned, earned} if truth == "won" else ():
            assert verdict(small, opening, prunings) != "exhausted", (seed, prunings)
        if truth == "won":
            assert verdict(small, opening, EVERY_PRUNING, 100, general=True) != "exhausted", seed
    assert found["won"] or not kernel_is_compiled()


@pytest.mark.parametrize(
    ("name", "applies"),
    [
        ("twins under kings", Pruning.TWINS),
        ("twins and free spaces", Pruning.TWINS),
        ("two packs of runs", Pruning.TWINS),
        ("ends that meet", Pruning.ENDS_MEET),
        ("a line", Pruning.DEAL_FIRST),
        ("rotating piles", Pruning.ROTATION),
    ],
)
def test_the_small_games_call_on_the_rarer_prunings(name, applies):
    small = declared(name)
    assert applies in analysis_of(small, small.deal(1)).proofs.earned


@pytest.mark.skipif(not kernel_is_compiled(), reason="there is no C compiler here")
@pytest.mark.parametrize("name", WHOLE)
def test_the_unpruned_kernel_goes_on_from_every_position_within_reach(name, wander):
    """It foresees most moves without making them, and must lose no position by that."""
    small = declared(name)

    def exhausted(position, states, general):
        engine = engine_for(small, position, 16 * MEGABYTE, prunings=Pruning(0), general=general)
        engine.start(position)
        return engine if engine.run(states) == "exhausted" else None

    # Only a search that ends with no win has been everywhere.
    starts = (each for seed in range(1000) for each in [*wander(small, seed, 30)][::6])
    lost = ((each, kernel) for each in starts if (kernel := exhausted(each, 150, general=False)))
    found = list(islice(((each, kernel) for each, kernel in lost if kernel.states > 1), 4))
    assert len(found) == 4
    for position, kernel in found:
        general = exhausted(position, kernel.states + 1, general=True)
        assert general, position
        assert general.states <= kernel.search.expansions, position


@pytest.mark.parametrize("id", KERNEL_SAMPLE)
def test_no_pruning_loses_a_win_in_mid_game(id, win, wander):
    """Every position of the recorded win is winnable, and those near it may be or not."""
    real, stride = win.game, max(1, 8 * len(win.turns) // DEALS)
    for turn in win.turns[::-stride]:
        assert verdict(real, turn.before, EVERY_PRUNING, BUDGET // 10) != "exhausted"
        assert analysis_of(real, turn.before).proofs.earned
        *_, strayed = wander(real, DEALS, 8, turn.before)
        is_lost = verdict(real, strayed, EVERY_PRUNING, BUDGET // 10) == "exhausted"
        assert not is_lost or verdict(real, strayed, Pruning(0)) != "won", strayed


@pytest.mark.parametrize(("build", "alike"), [(Build.up(SAME_SUIT), True), (ALIKE, False)])
def test_piles_that_fold_are_alike_only_if_they_never_vie_for_a_place(build, alike):
    piles = Foundations(4, build, laid_out=True), Tableau(4, cards=12)
    folding = game("folding")(lambda: Rules(*piles, words.MergeOnto("t", onto="f")))()
    assert (len(set(analysis_of(folding, folding.deal(1)).proofs.classes[4:])) == 1) is alike


def test_these_tests_would_catch_a_pruning_that_is_misapplied():
    small = declared("turn three")
    analysis = analysis_of(small, small.deal(0))
    analysis.proofs.home_rule.children.update(dict.fromkeys(analysis.facts.cards, frozenset()))
    winnable = [
        small.deal(n) for n in range(200) if verdict(small, small.deal(n), Pruning(0)) == "won"
    ]
    assert "exhausted" in {verdict(small, opening, Pruning.SAFE_HOME) for opening in winnable}


def test_an_override_turns_every_pruning_off():
    class Watched(Rules):
        def settle(self, table): ...

    def analysis_under(rules):
        small = game("small")(lambda: rules(*SMALL["turn one"](), pack=pack(ranks=RANKS)))()
        return analysis_of(small, small.deal(1)).proofs

    assert (
        Pruning.SAFE_HOME | Pruning.DEAD_ENDS | Pruning.STOCK_CYCLE in analysis_under(Rules).earned
    )
    assert analysis_under(Watched).earned == Pruning(0)
    assert analysis_under(Watched).classes == list(range(9))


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
    assert analysis_of(odd, odd.deal(1)).proofs.home_order is None


def won_with_every_pruning(rules, **piles):
    small = game("small")(lambda: rules)()
    position = small.position(piles)
    assert verdict(small, position, Pruning(0)) == "won"
    return verdict(small, position, EVERY_PRUNING) == "won"


def test_a_run_that_comes_round_is_split_so_that_its_start_can_go_on_its_end():
    ranks = RANKS[:4]
    round_ = Build.down(ANY_SUIT, wrap=True, ranks=ranks)
    tableau = Tableau(2, round_, cards=8, lift=Lift.RUN, start=Start.NEVER)
    assert won_with_every_pruning(
        Rules(Foundations(capacity=4), tableau, pack=pack(ranks=ranks)),
        **dict(f1="AH", f2="AC", t1="[4D] 2C 3S 2S 2H AD 4S 3H", t2="[3C] 3D 2D 4H AS 4C"),
    )


def test_a_card_stays_out_if_one_that_is_dealt_on_it_could_ride_on_it():
    tableau = Tableau(2, Build.down(SAME_SUIT), cards=1, lift=Lift.ANY, start=Start.NEVER)
    rules = Rules(Stock(onto="t1"), Foundations(1), tableau, pack=pack(suits="S", ranks=RANKS))
    small = game("small")(lambda: rules)()
    assert analysis_of(small, small.deal(1)).proofs.home_rule is None


@pytest.mark.parametrize(
    ("piles", "times", "more"),
    [("r", 3, []), ("r t", None, []), ("r", None, [words.Refill("t", "r1")])],
    ids=["a limit", "a pile that is built on", "a refill from one"],
)
def test_the_order_of_rotating_piles_matters_with(piles, times, more):
    layout = Reserve(3, cards=4), homes(), Tableau(2, down(ANY_SUIT), cards=4)
    rules = Rules(*layout, words.RotatePiles(piles, times=times), *more, pack=pack(ranks=RANKS))
    small = game("small")(lambda: rules)()
    assert Pruning.ROTATION not in analysis_of(small, small.deal(1)).proofs.earned


def test_a_foundation_that_was_laid_out_of_order_by_hand_proves_nothing():
    piles = homes(), stairs(), words.SpacesTake("f", [Rank.ACE])
    small = game("small")(lambda: Rules(Stock(), Waste(), *piles, pack=pack(ranks=RANKS)))()
    orders = (analysis_of(small, arrange(small, f1=f1)).proofs.home_order for f1 in ("AS", "3S"))
    assert list(map(bool, orders)) == [True, False]


needs_the_kernel = pytest.mark.skipif(
    not kernel_is_compiled(), reason="there is no C compiler here"
)


@needs_the_kernel
@pytest.mark.parametrize("name", ["one pass", "rows", "closed spaces", "turn three", "a line"])
@pytest.mark.parametrize("method", ["beam", "flat beam"])
def test_a_beam_proves_just_the_losses_that_there_are(name, method):
    small = declared(name)
    verdicts = Counter(
        (verdict(small, each, Pruning(0)), verdict(small, each, EVERY_PRUNING, method=method))
        for each in map(small.deal, range(DEALS))
    )
    assert verdicts["won", "won"]
    assert verdicts["exhausted", "exhausted"]
    assert not verdicts["won", "exhausted"] + verdicts["exhausted", "won"]


@needs_the_kernel
@pytest.mark.parametrize(
    ("id", "seed", "states"),
    [("pyramid", 9, 1), ("tripeaks", 28, 340_000), ("elevator", 1, 100_000)],
)
def test_a_plain_loss_is_proved_in_few_states(id, seed, states):
    real = load_game(id)
    assert verdict(real, real.deal(seed), EVERY_PRUNING, states) == "exhausted"


@needs_the_kernel
@pytest.mark.parametrize("id", ["pyramid", "yield", "thirteen", "tripeaks", "osmosis"])
def test_short_games_with_covers_or_sets_keep_their_verdicts(id, wander):
    real, found = load_game(id), Counter()
    for seed in range(DEALS // 2):
        *_, late = wander(real, seed, 40)
        truth = verdict(real, late, Pruning(0), 10_000)
        found[truth] += 1
        assert truth == "searching" or verdict(real, late, EVERY_PRUNING) == truth, seed
    assert found["exhausted"]


def pyramid(**piles):
    """A Pyramid of which only these cards are left."""
    real = load_game("pyramid")
    discards = [card.up for card in arrange(real, rest="x", **piles)["x"]]
    return real, real.position(piles | {"x": discards})


@needs_the_kernel
@pytest.mark.parametrize(
    "piles",
    [
        dict(t1="7S", t2="6S"),
        dict(t1="6S", t2="6H", t3="KS", w="7S"),
        dict(t1="KS", t2="7S", t3="8S", t4="5S", t6="6S", w="QS AS"),
    ],
)
def test_a_card_that_can_never_meet_a_partner_loses_at_once(piles):
    real, position = pyramid(**piles)
    assert verdict(real, position, Pruning(0)) == "exhausted"
    assert verdict(real, position, Pruning.PARTNERS, 1) == "exhausted"


def test_a_pile_that_was_cleared_by_hand_while_covered_proves_nothing():
    real, position = pyramid(t1="7S", t4="6S")
    assert verdict(real, position, EVERY_PRUNING) == "won"
