cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.referee cimport Referee

cdef int DEPTH, DOWN, SIDES

@cython.final
cdef class Heuristic:
    cdef Board board
    cdef Referee referee
    cdef int face_down, blocks, blocks_own_suit, buries_next, unbuilt, broken_run, tall
    cdef int[64] card, filled, order_matters, builds, marked_costs
    cdef word marked_wanted
    cdef word[128] sooner, sooner_in_suit

    cdef void mark(self) noexcept
    @cython.locals(cost=int, stale=bint)
    cdef int cost(self) noexcept
    cdef word wanted(self) noexcept
    cdef int pile_cost(self, int pile, word wanted) noexcept
    @cython.locals(cost=int, beneath=word, below=int)
    cdef int disorder(self, int pile, word wanted) noexcept
