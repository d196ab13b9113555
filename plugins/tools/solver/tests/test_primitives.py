"""Games made of random clauses, played in the kernel and by `Game`.

The shipped games use only some of what each primitive can do. These use all of it.
"""

import inspect
import random
from collections import Counter

import pytest

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    Rank,
    Rules,
    RulesError,
    Stock,
    Tableau,
    Waste,
    game,
    pack,
)
from sol_solitaire import primitives as p
from sol_solitaire.vocabulary import Objective, Word
from sol_tool_solver.kernel.encoding import ENCODERS

RANKS = list(Rank)[:5]
PACK = pack(ranks=RANKS)
BUILDS = [
    Build.down(ANY_SUIT, wrap=True, ranks=RANKS),
    Build.up(SAME_SUIT),
    Build.up_or_down(ALTERNATING_COLOURS),
    Build.anything(),
]
MEASURES, CONDITIONS, EFFECTS, CLAUSES = (
    sorted((cls for cls in ENCODERS if issubclass(cls, base)), key=lambda cls: cls.__name__)
    for base in (p.Measure, p.Condition, p.Effect, p.Clause)
)
GAMES_A_BATCH = 25


class Maker:
    """Makes any primitive from the names of its arguments, so that a new one is tried too."""

    def __init__(self, seed, piles):
        self.dice, self.piles, self.depth = random.Random(seed), list(piles), 0

    def make(self, *classes):
        self.depth += 1
        nested = {"when", "condition", "conditions", "added", "taken", "effects", "measure"}
        simple = [cls for cls in classes if not nested & set(inspect.signature(cls).parameters)]
        cls = self.dice.choice(simple if simple and self.depth > 3 else classes)
        arguments = {
            name: self.argument(cls, name)
            for name, parameter in inspect.signature(cls).parameters.items()
            if parameter.default is parameter.empty or self.dice.random() < 0.5
        }
        self.depth -= 1
        return cls(**arguments)

    def several(self, classes, most=2):
        return [self.make(*classes) for _ in range(self.dice.randint(1, most))]

    def argument(self, cls, name):
        dice = self.dice
        match name:
            case "source" if cls in (p.Transfer, p.Tuck) and dice.random() < 0.3:
                return p.Origin.SOURCE
            case "target" if cls is p.Transfer and dice.random() < 0.2:
                return p.Origin.SOURCE
            case "pile" | "source" | "target" | "stock":
                return dice.choice(self.piles)
            case "piles" | "sources" | "targets" | "homes" | "cells":
                return dice.sample(self.piles, dice.randint(1, 4))
            case "spaces" if cls is p.Supermove:
                return dice.sample(self.piles, 5)
            case "cards" if cls is p.Takes and dice.random() < 0.6:
                return self.make(p.Look)
            case "cards" | "first":
                return dice.sample(PACK, 12)
            case "build" | "run" | "unit":
                return dice.choice(BUILDS)
            case "look" | "breaks":
                return self.make(p.Look)
            case "place" | "amount":
                return dice.choice(list(p.Place if name == "place" else p.Amount))
            case "when" | "only_if" | "condition":
                return self.make(*CONDITIONS)
            case "conditions":
                return self.several(CONDITIONS)
            case "measure":
                return self.make(*MEASURES)
            case "added" | "taken":
                return self.several(MEASURES)
            case "effects":
                return self.several(
                    [e for e in EFFECTS if cls is p.Deal or e is not p.UseRedeal], 3
                )
            case "keeps":
                return self.several([p.InOrder])
            case "face_down":
                return dice.sample(range(8), 3)
            case "least" | "size" | "turns":
                return dice.randint(1, 3)
            case "most":
                return dice.randint(1, 3) if cls is not p.Between else dice.randint(2, 9)
            case "unbroken":
                return dice.random() < 0.5
            case "space" | "spaces" | "whole" | "lifting" | "shuffle" | "top_first" | "under":
                return dice.random() < 0.5
        raise AssertionError(f"How is {cls.__name__}({name}=...) to be tried?")


class Random(Word):
    shuffles = True

    def __init__(self, seed):
        super().__init__()
        self.seed = seed

    def lower(self, piles):
        maker = Maker(self.seed, piles)
        lifts = [maker.make(p.Lifts) for _ in range(3)]
        others = maker.several([cls for cls in CLAUSES if cls not in (p.Win, p.Lifts)], 10)
        clauses = [*lifts, *others, maker.make(p.Receive, p.Deal)]
        return [each for each in clauses if getattr(each, "pile", None) is not piles["f1"]]


class RandomGoal(Objective):
    words = "the dice say so"

    def __init__(self, seed):
        super().__init__()
        self.seed = seed

    def won(self, piles):
        return Maker(self.seed, piles).make(*CONDITIONS) & p.CardCount(piles.home).at_least(2)

    def progress(self, piles):
        return Maker(self.seed, piles).make(*MEASURES)


def random_game(seed):
    return game("random")(
        lambda: Rules(
            Stock(redeals=3),
            Waste(),
            Cells(2),
            Foundations(1, Build.anything(), capacity=None),
            Tableau(4, BUILDS[0], cards=[0, 2, 4, 5], face_down=[0, 0, 1, 3]),
            Random(seed),
            pack=PACK,
            goal=RandomGoal(seed),
        )
    )()


def kinds_in(part):
    yield type(part)
    inside = vars(part).values() if type(part) in ENCODERS else part if type(part) is tuple else ()
    for each in inside:
        yield from kinds_in(each)


def random_play(played, seed, length=40):
    positions, dice = [played.deal(seed)], random.Random(seed)
    while len(positions) < length and (moves := played.moves(positions[-1])):
        after = [played.play(positions[-1], move) for move in moves]
        positions.append(after[-1] if dice.random() < 0.2 else dice.choice(after))
    return positions


@pytest.mark.parametrize("batch", range(8))
def test_the_kernel_runs_every_primitive_as_the_game_does(batch, hold_kernel_to):
    tried = Counter()
    for seed in range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH):
        try:
            positions = random_play(played := random_game(seed), seed)
        except RulesError:  # Its opening cannot be, or its automatic steps never end.
            continue
        hold_kernel_to(played, positions[:-1])
        tried.update(kinds_in(tuple(played.program.clauses)))
    assert set(ENCODERS) - set(tried) == set()
