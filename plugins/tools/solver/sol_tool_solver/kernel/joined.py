"""The kernel's classes, each after those that it uses.

The build compiles their modules as this one, so that C can inline the calls between them.
"""

# isort: off
from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.reader import Reader
from sol_tool_solver.kernel.effects import Effects
from sol_tool_solver.kernel.referee import Referee
from sol_tool_solver.kernel.cycle import StockCycle
from sol_tool_solver.kernel.dominance import Dominance
from sol_tool_solver.kernel.deadends import DeadEnds
from sol_tool_solver.kernel.series import Series
from sol_tool_solver.kernel.runout import RunOut
from sol_tool_solver.kernel.heuristic import Heuristic
from sol_tool_solver.kernel.transpositions import TranspositionTable
from sol_tool_solver.kernel.store import Store
from sol_tool_solver.kernel.horizon import Horizon
from sol_tool_solver.kernel.search import Search
from sol_tool_solver.kernel.trials import Trials
from sol_tool_solver.kernel.shortener import Shortener

__all__ = [
    "Board",
    "DeadEnds",
    "Dominance",
    "Effects",
    "Heuristic",
    "Horizon",
    "Reader",
    "Referee",
    "RunOut",
    "Search",
    "Series",
    "Shortener",
    "StockCycle",
    "Store",
    "TranspositionTable",
    "Trials",
]
