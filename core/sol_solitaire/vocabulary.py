"""The words for rules that a pile's keywords cannot say. Give them to `Rules(...)`.

The core has the general words. A word that serves one game or family lives beside it, and can be
imported from here too if its distribution lists it under the entry point group `sol.words`.
"""

from typing import Any

from sol_solitaire.plugins.manager import plugins
from sol_solitaire.rules.build import Relation
from sol_solitaire.rules.vocabulary.building import (
    DiscardBeaten,
    KeepDirection,
    RankPairs,
    SameRank,
    SameSuit,
    SpacesTake,
    StartBelowBase,
)
from sol_solitaire.rules.vocabulary.dealing import DealToSpace, GatherAndDeal, Redeal, Reshuffle
from sol_solitaire.rules.vocabulary.goals import CardsHome, Cleared, Objective
from sol_solitaire.rules.vocabulary.openings import (
    BuryBase,
    FaceDownRows,
    HomeAsDealt,
    LeaveGaps,
    Opening,
    PileForEach,
    SpreadAll,
    Starters,
)
from sol_solitaire.rules.vocabulary.placing import ChooseBase, KeepBottom, WaitUntilEmpty
from sol_solitaire.rules.vocabulary.settling import Refill
from sol_solitaire.rules.vocabulary.word import Word

__all__ = [
    "BuryBase",
    "CardsHome",
    "ChooseBase",
    "Cleared",
    "DealToSpace",
    "DiscardBeaten",
    "FaceDownRows",
    "GatherAndDeal",
    "HomeAsDealt",
    "KeepBottom",
    "KeepDirection",
    "LeaveGaps",
    "Objective",
    "Opening",
    "PileForEach",
    "RankPairs",
    "Redeal",
    "Refill",
    "Relation",
    "Reshuffle",
    "SameRank",
    "SameSuit",
    "SpacesTake",
    "SpreadAll",
    "StartBelowBase",
    "Starters",
    "WaitUntilEmpty",
    "Word",
]


def __getattr__(name: str) -> Any:
    """A game's own word. Of two with one name, the first on the import path counts."""
    if not name.startswith("_"):
        for package in plugins().packages:
            for point in package.words.select(name=name):
                return point.load()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
