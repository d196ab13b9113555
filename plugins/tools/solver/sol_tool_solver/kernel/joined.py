"""The kernel's classes, each after those that it uses.

The build compiles their modules as this one, so that C can inline the calls between them.
"""

# isort: off
from sol_tool_solver.kernel.rules.board import Board
from sol_tool_solver.kernel.rules.reader import Reader
from sol_tool_solver.kernel.rules.effects import Effects
from sol_tool_solver.kernel.rules.referee import Referee
from sol_tool_solver.kernel.rules.stepper import Stepper
from sol_tool_solver.kernel.successors.cycle import StockCycle
from sol_tool_solver.kernel.successors.dominance import Dominance
from sol_tool_solver.kernel.successors.pairs import Pairs
from sol_tool_solver.kernel.successors.deadends import DeadEnds
from sol_tool_solver.kernel.successors.horizon import Horizon
from sol_tool_solver.kernel.successors.successors import Successors
from sol_tool_solver.kernel.evaluators.evaluator import Evaluator
from sol_tool_solver.kernel.evaluators.series import Series
from sol_tool_solver.kernel.evaluators.runout import RunOut
from sol_tool_solver.kernel.evaluators.heuristic import Heuristic
from sol_tool_solver.kernel.evaluators.waits import Waits
from sol_tool_solver.kernel.evaluators.learned import Learned
from sol_tool_solver.kernel.searches.transpositions import TranspositionTable
from sol_tool_solver.kernel.searches.store import Store
from sol_tool_solver.kernel.searches.exits import Exits
from sol_tool_solver.kernel.searches.search import Search
from sol_tool_solver.kernel.searches.best_first import BestFirst
from sol_tool_solver.kernel.searches.beam import Beam
from sol_tool_solver.kernel.searches.trials import Samples, play_fairly
from sol_tool_solver.kernel.searches.shortener import Shortener
from sol_tool_solver.kernel.learning.greedy import Greedy
from sol_tool_solver.kernel.learning.descent import Descent
from sol_tool_solver.kernel.learning.selfplay import SelfPlay

__all__ = [
    "Beam",
    "BestFirst",
    "Board",
    "DeadEnds",
    "Descent",
    "Dominance",
    "Effects",
    "Evaluator",
    "Exits",
    "Greedy",
    "Heuristic",
    "Horizon",
    "Learned",
    "Pairs",
    "Reader",
    "Referee",
    "RunOut",
    "Samples",
    "Search",
    "SelfPlay",
    "Series",
    "Shortener",
    "Stepper",
    "StockCycle",
    "Store",
    "Successors",
    "TranspositionTable",
    "Waits",
    "play_fairly",
]
