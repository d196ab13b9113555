cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.deadends cimport DeadEnds
from sol_tool_solver.kernel.heuristic cimport Heuristic
from sol_tool_solver.kernel.dominance cimport Dominance
from sol_tool_solver.kernel.referee cimport Referee
from sol_tool_solver.kernel.store cimport Store

include "codes.pxi"

cdef int DEAD_END_PRICE, MOST_CREDIT, NO_COST, ROOT

@cython.final
cdef class Search:
    cdef Board board
    cdef Referee referee
    cdef Dominance dominance
    cdef DeadEnds dead_ends
    cdef Heuristic heuristic
    cdef readonly Store store
    cdef bint finds_dead_ends, stock_cycle, has_unknown, root_pending
    cdef int crowding, move_cost, turns, stage, last_stage, status, dead_end_credit
    cdef int deal_cost, cost_before
    cdef word mixed
    cdef long long expansions
    cdef readonly int best, best_cost
    cdef int[PILES] unknown_counts
    cdef readonly int[PILES] exits, exit_costs

    cpdef int run(self, long long states) except -1
    cdef int next_node(self) noexcept
    cdef int advance(self, int move) noexcept
    cdef void expand(self, int node) except *
    cdef bint is_dead(self) noexcept
    cdef bint has_room(self, int nodes) except -1
    cdef void try_moves(self, int node, word sources, int deals) except *
    cdef void try_move(self, int parent, int move, int deals) noexcept
    cdef void file(self, int node, int depth) noexcept
    cdef void file_exit(self, int node, int depth, int pile, int cost) noexcept
    cdef word likeness(self, int cost) noexcept
    cdef int pile_shown(self) noexcept
