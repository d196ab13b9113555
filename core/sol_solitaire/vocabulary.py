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
    OnePerSuit,
    RankPairs,
    SameRank,
    SameSuit,
    SpacesTake,
    SpacesTakeInTurn,
    StartBelowBase,
)
from sol_solitaire.rules.vocabulary.dealing import (
    Dealer,
    DealLastCards,
    DealToSpace,
    DropAndDeal,
    GatherAndDeal,
    Redeal,
    Reshuffle,
    TurnFewerEachPass,
)
from sol_solitaire.rules.vocabulary.goals import CardsHome, Cleared, Objective, WholeRuns
from sol_solitaire.rules.vocabulary.openings import (
    BuryBase,
    FaceDownRows,
    HomeAsDealt,
    LeaveGaps,
    Opening,
    PileForEach,
    SortOnto,
    SpreadAll,
    Starters,
)
from sol_solitaire.rules.vocabulary.placing import (
    ChooseBase,
    DropOntoCovered,
    KeepBottom,
    NoGroupsInSpaces,
    StartInOrder,
    WaitUntilEmpty,
)
from sol_solitaire.rules.vocabulary.rows import FollowLeft, ReshuffleRows, RowsInOrder
from sol_solitaire.rules.vocabulary.settling import Refill, RefillFromTurn, RefillOnce
from sol_solitaire.rules.vocabulary.word import Word

__all__ = [
    "BuryBase",
    "CardsHome",
    "ChooseBase",
    "Cleared",
    "DealLastCards",
    "DealToSpace",
    "Dealer",
    "DiscardBeaten",
    "DropAndDeal",
    "DropOntoCovered",
    "FaceDownRows",
    "FollowLeft",
    "GatherAndDeal",
    "HomeAsDealt",
    "KeepBottom",
    "KeepDirection",
    "LeaveGaps",
    "NoGroupsInSpaces",
    "Objective",
    "OnePerSuit",
    "Opening",
    "PileForEach",
    "RankPairs",
    "Redeal",
    "Refill",
    "RefillFromTurn",
    "RefillOnce",
    "Relation",
    "Reshuffle",
    "ReshuffleRows",
    "RowsInOrder",
    "SameRank",
    "SameSuit",
    "SortOnto",
    "SpacesTake",
    "SpacesTakeInTurn",
    "SpreadAll",
    "StartBelowBase",
    "StartInOrder",
    "Starters",
    "TurnFewerEachPass",
    "WaitUntilEmpty",
    "WholeRuns",
    "Word",
]


def __getattr__(name: str) -> Any:
    """A game's own word. Of two with one name, the first on the import path counts."""
    if not name.startswith("_"):
        for package in plugins().packages:
            for point in package.words.select(name=name):
                return point.load()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
