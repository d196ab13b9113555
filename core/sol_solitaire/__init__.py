"""Everything that a game, or a program that plays one, needs from sol.

>>> from sol_solitaire import Card, Rank
>>> Card.parse("qd").rank is Rank.QUEEN
True

Tool plugins also use `sol_solitaire.tools`, and tests use `sol_solitaire.testing`.
"""

from sol_solitaire.model.cards import JOKER, Card, Cards, Rank, Suit, pack
from sol_solitaire.model.errors import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    PositionError,
    RulesError,
    SolError,
)
from sol_solitaire.model.fairview import FairView
from sol_solitaire.model.moves import DEAL, Action, Move, Step, Turn
from sol_solitaire.model.phrases import counted
from sol_solitaire.model.position import Position
from sol_solitaire.model.shuffle import shuffled
from sol_solitaire.plugins.hookspecs import hookimpl
from sol_solitaire.plugins.registry import load_game
from sol_solitaire.rules.build import ALTERNATING_COLOURS, ANY_SUIT, SAME_SUIT, Build, SuitRule
from sol_solitaire.rules.declare import game
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.options import Option
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.scoring import Scoring, Subtotal
from sol_solitaire.rules.table import Drop, Pile, PileKind, Piles, Table
from sol_solitaire.rules.terms import Layout, Lift, Start
from sol_solitaire.rules.vocabulary.goals import Goal
from sol_solitaire.rules.vocabulary.piles import (
    Cells,
    Depot,
    Discard,
    FinishedRuns,
    Foundations,
    Reserve,
    Stock,
    Tableau,
    Waste,
)
from sol_solitaire.version import __version__

__all__ = [
    "ALTERNATING_COLOURS",
    "ANY_SUIT",
    "DEAL",
    "JOKER",
    "SAME_SUIT",
    "Action",
    "AmbiguousMoveError",
    "Build",
    "Card",
    "Cards",
    "Cells",
    "Depot",
    "Discard",
    "Drop",
    "FairView",
    "FileError",
    "FinishedRuns",
    "Foundations",
    "Game",
    "GameType",
    "Goal",
    "IllegalMoveError",
    "InvalidMoveError",
    "Layout",
    "Lift",
    "Move",
    "MoveError",
    "Option",
    "Pile",
    "PileKind",
    "Piles",
    "Position",
    "PositionError",
    "Rank",
    "Reserve",
    "Rules",
    "RulesError",
    "Scoring",
    "SolError",
    "Start",
    "Step",
    "Stock",
    "Subtotal",
    "Suit",
    "SuitRule",
    "Table",
    "Tableau",
    "Turn",
    "Waste",
    "__version__",
    "counted",
    "game",
    "hookimpl",
    "load_game",
    "pack",
    "shuffled",
]
