cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.reader cimport Reader

include "codes.pxi"

@cython.final
cdef class Heuristic:
    cdef Board board
    cdef Reader reader
    cdef int face_down, blocks, blocks_own_suit, buries_next, unbuilt, broken_run, tall
    cdef int[PILES] card, filled, order_matters, builds, marked_costs
    cdef int progress, pack_size, step, per_redeal, marked_sum
    cdef bint stage_by_progress
    cdef word[2 * PILES * SIDES] relations
    cdef word marked_wanted, stage_piles
    cdef word[SIDES] sooner, sooner_in_suit

    cdef void mark(self) noexcept
    cdef int cost(self) noexcept
    cdef int distance(self) noexcept
    @cython.locals(left=int)
    cdef int stage(self) noexcept
    @cython.locals(wanted=word, stale=bint, pile=int)
    cdef int sum_of_costs(self, bint keep) noexcept
    cdef int pile_cost(self, int pile, word wanted) noexcept
    @cython.locals(cost=int, beneath=word, below=int)
    cdef int disorder(self, int pile, word wanted) noexcept
