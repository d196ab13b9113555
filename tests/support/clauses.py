"""Random primitives of every kind."""

import inspect
import random

from sol_solitaire import ALTERNATING_COLOURS, ANY_SUIT, SAME_SUIT, Build, Rank, pack
from sol_solitaire import primitives as p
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


class Maker:
    """Makes any primitive from the names of its arguments, so that a new one is tried too."""

    def __init__(self, seed, piles, cards=PACK):
        self.dice, self.piles, self.depth = random.Random(seed), list(piles), 0
        self.cards = cards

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
            case "piles" | "sources" | "targets" | "homes" | "cells" | "covers":
                return dice.sample(self.piles, min(dice.randint(1, 4), len(self.piles)))
            case "spaces" if cls is p.Supermove:
                return dice.sample(self.piles, min(5, len(self.piles)))
            case "cards" if cls is p.Takes and dice.random() < 0.6:
                return self.make(p.Look)
            case "cards" | "first":
                return dice.sample(self.cards, len(self.cards) * 3 // 5)
            case "build" | "run" | "unit":
                return dice.choice(BUILDS)
            case "runs":
                return dice.sample(BUILDS[:3], 2)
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
