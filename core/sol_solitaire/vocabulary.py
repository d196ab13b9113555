"""The words for rules that a pile's keywords cannot say. Give them to `Rules(...)`.

They are not in `sol_solitaire` itself, so that `from sol_solitaire import *` hides no name that a
game already has.
"""

from sol_solitaire.rules.vocabulary.building import DiscardBeaten, FollowLeft
from sol_solitaire.rules.vocabulary.dealing import (
    DealLastCards,
    DealToSpace,
    FillBeforeDealing,
    Redeal,
    Reshuffle,
    ReshuffleRows,
    SpreadAgain,
)
from sol_solitaire.rules.vocabulary.goals import (
    AllFaceUp,
    CardsHome,
    Objective,
    OnePile,
    RowsInOrder,
)
from sol_solitaire.rules.vocabulary.lifting import MoveWhole
from sol_solitaire.rules.vocabulary.openings import LeaveGaps, Opening, SpreadAll
from sol_solitaire.rules.vocabulary.placing import ChooseBase, OwnColumn, Reach, StartInOrder
from sol_solitaire.rules.vocabulary.settling import Fold, Refill, Shuttle
from sol_solitaire.rules.vocabulary.word import Word

__all__ = [
    "AllFaceUp",
    "CardsHome",
    "ChooseBase",
    "DealLastCards",
    "DealToSpace",
    "DiscardBeaten",
    "FillBeforeDealing",
    "Fold",
    "FollowLeft",
    "LeaveGaps",
    "MoveWhole",
    "Objective",
    "OnePile",
    "Opening",
    "OwnColumn",
    "Reach",
    "Redeal",
    "Refill",
    "Reshuffle",
    "ReshuffleRows",
    "RowsInOrder",
    "Shuttle",
    "SpreadAgain",
    "SpreadAll",
    "StartInOrder",
    "Word",
]
