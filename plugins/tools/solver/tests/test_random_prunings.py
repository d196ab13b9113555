"""Pruned against unpruned search, in small games that are made of random clauses.

Each game is a usual sort with random choices for every rule, and some have a clause or two of any
kind at all. `SOL_PRUNING_GAMES=20000` tries more of them.
"""

import os
import random
from collections import Counter
from itertools import pairwise

import pytest

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    Layout,
    Lift,
    Rank,
    Reserve,
    Rules,
    RulesError,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    pack,
)
from sol_solitaire import primitives as p
from sol_solitaire.vocabulary import Objective, Word
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.analysis.proofs import EVERY_PRUNING, Pruning
from sol_tool_solver.dispatch import engine_for, kernel_is_compiled, obstacle
from sol_tool_solver.engine import MEGABYTE
from support.clauses import CLAUSES, Maker

GAMES = int(os.environ.get("SOL_PRUNING_GAMES", "300"))
DEALS, BUDGET = 12, 4000
ANYTHING = Build.anything()


class AddingUpTo(Build):
    def __init__(self, total):
        self.total = total

    def fits(self, below, card):
        return below.rank + card.rank == self.total


class Design:
    """One game's random choices, with a method for the clauses of each part."""

    def __init__(self, seed):
        self.seed, dice = seed, random.Random(seed)
        self.sort = dice.choice(
            ["building"] * 6 + ["runs"] * 3 + ["ends", "one pile", "line", "sets", "pairs", "pairs"]
        )
        copies, suits, ranks = dice.choice(
            [(1, "CDHS", 4), (1, "CHS", 5), (1, "HS", 7), (2, "HS", 4)]
        )
        if self.sort in ("line", "sets"):
            copies, suits, ranks = dice.choice([(1, "HS", 4), (1, "CHS", 3), (2, "HS", 2)])
        self.ranks, self.suits = list(Rank)[:ranks], suits
        self.pack = pack(copies, suits=suits, ranks=self.ranks)
        self.homes = copies * len(suits) * (2 if self.sort == "ends" else 1)
        self.width, self.has_stock = dice.randint(2, 4), self.sort != "ends" and dice.random() < 0.7
        self.width += 4 * (self.sort == "pairs")
        self.redeals = dice.choice([0, 0, 1, None, None])
        self.reserves = [dice.randint(0, 3) for _ in range(dice.choice([0, 0, 1, 1, 2]))]

    def rules(self):
        bare = dict(lift=Lift.NONE, start=Start.NEVER, turns_up=False)
        dice, size = random.Random(self.seed), len(self.pack)
        if self.sort == "line":
            piles = [Stock(onto=""), Tableau(size, cards=[1] * 2 + [0] * (size - 2), **bare)]
        else:
            reserves = self.reserves if self.sort != "ends" else []
            laid = size - sum(reserves) - (dice.randint(2, 6) if self.has_stock else 0)
            laid = max(laid, 0) if self.has_stock else laid
            cards = [len(range(n, laid, self.width)) for n in range(self.width)]
            piles = [
                *([Stock(onto=""), Waste(**bare)] if self.has_stock else []),
                *(Reserve(cards=n, face_down=False, layout=Layout.FAN, **bare) for n in reserves),
                Foundations(
                    1 if self.sort in ("one pile", "pairs") else self.homes,
                    None,
                    capacity=None,
                    **bare,
                ),
                Tableau(self.width, cards=cards, face_down=dice.choice([0, 0, 1]), **bare),
            ]
        counted = self.redeals if self.has_stock and self.sort != "line" else 0
        return Rules(
            *piles,
            Clauses(self),
            pack=self.pack,
            goal=Goal(self),
            redeals=counted or 0,
            reshuffles=True,
        )

    def clauses(self, piles):
        self.dice, self.piles = random.Random(self.seed + 1), piles
        yield from (p.TurnsUp(pile) for pile in piles.select("w r t"))
        if self.sort == "line":
            yield from self.line()
        elif self.sort == "pairs":
            yield from self.pairs()
        else:
            yield from self.foundations()
            yield from self.tableau()
            yield from self.others()
        while self.maybe(0.25):
            yield from self.anything()

    def maybe(self, chance):
        return self.dice.random() < chance

    def build(self):
        suits = self.dice.choice([ANY_SUIT, SAME_SUIT, ALTERNATING_COLOURS, ALTERNATING_COLOURS])
        if self.maybe(0.2):
            return Build.up_or_down(suits)
        return Build.down(suits, wrap=self.maybe(0.2), ranks=self.ranks)

    def of_rank(self, rank):
        return pack(suits=self.suits, ranks=[rank])

    def line(self):
        stock, line, build = self.piles["s"], self.piles.select("t"), self.build()
        can = ~p.Empty([stock]) & p.PilesInUse(line).at_most(len(line) - 1)
        yield p.Deal([p.Spread(stock, line, turns=1, spaces=True)], only_if=can)
        steps = self.dice.sample([-1, 1, 2, 3], 3)
        for pile in line:
            yield from (p.Lifts(pile), p.Takes(pile, p.Look(pile, build), space=False))
            yield p.Receive(
                pile, [p.Transfer(p.Origin.SOURCE, pile, p.Amount.ALL), p.CloseUp(line)]
            )
            yield p.Forbid(pile, [each for each in line if each.index - pile.index not in steps])

    def pairs(self):
        dice, (home,), piles = self.dice, self.piles.select("f"), self.piles.select("t")
        build = dice.choice([Build.up(ANY_SUIT, step=0), Build.up_or_down(ANY_SUIT), self.build()])
        if self.maybe(0.5):
            build = AddingUpTo(len(self.ranks))
        singles = [*self.of_rank(self.ranks[-1]), *dice.sample(self.pack, dice.choice([0, 0, 3]))]
        yield from (p.Takes(home, singles, space=True), p.ActsAsSpace(home))
        is_open = self.has_stock and self.maybe(0.3)
        for pile in self.piles.select("s w r t" if is_open else "w r t"):
            yield from (p.Lifts(pile), p.TurnsUp(pile))
            if self.maybe(0.9):
                yield p.Takes(pile, p.Look(pile, build), space=False)
                yield p.Receive(pile, [p.Transfer(pile, home), p.Transfer(p.Origin.SOURCE, home)])
        for place, pile in enumerate(piles[:-2]):
            if self.maybe(0.5):
                covers = dice.sample(piles[place + 1 :], dice.randint(1, 2))
                yield p.Lock(pile, ~p.Empty(covers))
        if self.maybe(0.2):
            yield p.Forbid(dice.choice([home, *piles]), **self.ban())
        if self.has_stock:
            yield from self.dealing()

    def foundations(self):
        homes, length = self.piles.select("f"), len(self.ranks)
        if self.sort == "one pile":
            yield p.Takes(homes[0], self.pack, space=True)
            yield p.Takes(homes[0], p.Look(homes[0], Build.up_or_down(ANY_SUIT)), space=False)
            yield p.OneAtATime(homes[0])
            return
        if self.sort == "sets":
            run = Build.down(self.dice.choice([SAME_SUIT, ANY_SUIT]))
            for home in homes:
                taking = p.TakeRun(self.piles.select("t"), home, length, run)
                yield p.Takes(home, self.of_rank(self.ranks[-1]), space=True)
                yield from (p.Lock(home, lifting=False), p.Settle(home, [taking], p.Empty([home])))
            return
        lifts, by_suit = self.sort != "ends" and self.maybe(0.3), self.maybe(0.2)
        has_base = self.sort == "building" and self.maybe(0.15)
        for home in homes:
            is_down = self.sort == "ends" and home.place >= len(homes) // 2
            way = Build.down if is_down else Build.up
            first = self.of_rank(self.ranks[-1 if is_down else 0])
            first = [first[home.place % len(first)]] if by_suit else first
            if has_base:
                first = p.Look(homes[0], Build.up(ANY_SUIT, step=0), p.Place.BOTTOM)
            yield p.Takes(home, first, space=True)
            build = way(SAME_SUIT, wrap=has_base, ranks=self.ranks)
            yield p.Takes(home, p.Look(home, build), space=False)
            yield from (p.Capacity(home, length), p.OneAtATime(home), *[p.Lifts(home)] * lifts)
        if has_base:
            yield p.Takes(homes[0], self.pack, space=True, when=p.Empty(homes[:1]))

    def tableau(self):
        dice, piles, plain = self.dice, self.piles.select("t"), self.sort in ("runs", "ends")
        build = Build.up_or_down(SAME_SUIT) if self.sort == "ends" else self.build()
        run = dice.choice([None, build, build, ANYTHING, self.build()])
        run = {"runs": build, "ends": None}.get(self.sort, run)
        kings = self.of_rank(self.ranks[-1])
        starters = dice.choice([(), (), kings, kings[:1], self.pack, dice.sample(self.pack, 4)])
        whole, supermove, limited = (not plain and self.maybe(0.15) for _ in range(3))
        feeders = self.piles.select(dice.choice(["r", "r", "r", "w s"])) if self.maybe(0.3) else ()
        ban = self.ban() if self.maybe(0.05 if plain else 0.3) else None
        for pile in piles:
            yield p.Lifts(pile, run, whole=whole)
            if self.sort != "one pile":
                yield p.Takes(pile, p.Look(pile, build), space=False)
                yield p.Takes(pile, () if self.sort == "ends" else starters, space=True)
            if supermove:
                yield p.Supermove(pile, self.piles.select("r"), piles)
            if limited:
                yield p.Capacity(pile, 6)
            if ban:
                yield p.Forbid(pile, **ban)
            for feeder in () if plain else feeders:
                yield p.Settle(pile, [p.Transfer(feeder, pile)], p.Empty([pile]))
        for upper, lower in pairwise(piles[:2] if self.maybe(0.1) else ()):
            yield p.Lock(upper, ~p.Empty([lower]))

    def ban(self):
        dice = self.dice
        choices = dict(
            sources=self.piles.select(dice.choice(["t", "r", "w", "f", "t r", "t1"])),
            cards=dice.sample(self.pack, 3),
            least=dice.randint(2, 3),
            most=1,
            space=self.maybe(0.5),
        )
        return {name: choices[name] for name in dice.sample(sorted(choices), dice.randint(1, 2))}

    def others(self):
        for pile in self.piles.select("w r"):
            yield p.Lifts(pile, ANYTHING if pile.letter == "r" and self.maybe(0.1) else None)
            if self.sort == "building" and self.maybe(0.2):
                yield p.Takes(pile, p.Look(pile, self.build()), space=False)
            if self.sort == "building" and self.maybe(0.2):
                yield from (p.Takes(pile, self.pack, space=True), p.Capacity(pile, 3))
        if self.maybe(0.1):
            yield p.Forbid(self.dice.choice(self.piles.select("f")), **self.ban())
        if self.has_stock:
            yield from self.dealing()
        elif self.reserves and self.maybe(0.5):
            yield self.rotation()

    def rotation(self):
        piles = self.piles.select(self.dice.choice(["r", "r", "r", "r t1"]))
        turns = [p.Transfer(pile, pile, p.Amount.BOTTOM) for pile in piles]
        return p.Deal([p.UseRedeal(), *turns], only_if=p.RedealsLeft().at_least(1))

    def dealing(self):
        stock, onto = (
            self.piles["s"],
            self.piles.select(self.dice.choice(["w", "w", "w", "t", "t1"])),
        )
        row = p.Spread(stock, onto, turns=len(onto) * self.dice.choice([1, 1, 2, 3]))
        waits = p.PilesInUse(onto).exactly(len(onto)) if onto[1:] and self.maybe(0.2) else p.ALWAYS
        yield p.Deal([row], ~p.Empty([stock]), waits)
        if self.redeals != 0:
            again = [p.UseRedeal(), p.Gather(onto, stock), *[row] * (len(onto) > 1)]
            yield p.Deal(again, only_if=~p.Empty(onto) & p.RedealsLeft().at_least(1))
        if self.maybe(0.1):
            yield from (p.Lifts(stock), p.TurnsUp(stock))

    def anything(self):
        """Any clause. Often each tableau pile gets its like, so that they may still be alike."""
        seed, kinds = self.dice.random(), [kind for kind in CLAUSES if kind is not p.Win]
        tableau = self.piles.select("t")
        for own in tableau if self.maybe(0.6) else [None]:
            named = [pile for pile in self.piles if pile not in tableau or own in (None, pile)]
            clause = Maker(seed, named, self.pack).make(*kinds)
            if own and hasattr(clause, "pile"):
                clause.pile = own
            yield clause


class Clauses(Word):
    replaces = ("onto", "sources", "takes_groups")

    def __init__(self, design):
        super().__init__()
        self.design = design

    def select(self, piles, names=None):
        return tuple(piles)

    def lower(self, piles):
        return self.design.clauses(piles)


class Goal(Objective):
    words = "the design says so"

    def __init__(self, design):
        super().__init__()
        self.sort, self.clears_all = design.sort, design.sort != "pairs" or design.seed % 2

    def won(self, piles):
        if self.sort == "line":
            return p.Empty([piles["s"]]) & p.PilesInUse(piles.select("t")).exactly(1)
        return p.Empty(
            piles.in_play if self.clears_all and self.sort != "one pile" else piles.select("r t")
        )

    def progress(self, piles):
        return p.CardCount(piles.home)


def verdict(played, position, prunings, method="best first"):
    engine = engine_for(played, position, 8 * MEGABYTE, prunings=prunings, method=method)
    engine.start(position)
    return engine.run(BUDGET)


def positions(played, seed):
    """Openings, each after a few random moves."""
    dice = random.Random(seed)
    for deal in range(DEALS):
        position = played.deal(deal)
        for _ in range(dice.choice([0, 0, 2, 6])):
            position = (
                played.play(position, dice.choice(moves))
                if (moves := played.moves(position))
                else position
            )
        yield position


@pytest.mark.slow
@pytest.mark.skipif(not kernel_is_compiled(), reason="there is no C compiler here")
def test_no_pruning_loses_a_win_in_a_game_of_random_clauses():
    held, lost_wins = Counter(), []
    for seed in range(GAMES):
        try:
            played = game("random")(Design(seed).rules)()
            starts = [each for each in positions(played, seed) if not obstacle(played, each)]
        except RulesError:  # Its opening cannot be, or its automatic steps never end.
            continue
        for position in starts:
            if verdict(played, position, Pruning(0)) == "won":
                held.update(analysis_of(played, position).proofs.earned)
                method = "beam" if held[Pruning.SYMMETRY] % 3 == 0 else "best first"
                if verdict(played, position, EVERY_PRUNING, method) == "exhausted":
                    lost_wins.append((seed, position))
    assert lost_wins == []
    assert set(held) == set(Pruning)
