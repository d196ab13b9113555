cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.referee cimport Referee

include "codes.pxi"

cdef word MULTIPLIER

@cython.final
cdef class Dominance:
    cdef Board board
    cdef Referee referee
    cdef bint whole_runs, cards_return, children_go_home, stock_cycle
    cdef word safe_sources, to_empty, marked_sum
    cdef int stock, waste, turn
    cdef int[PILES] classes, detail
    cdef int[SIDES] before
    cdef word[SIDES] children
    cdef word[PILES] marked_parts

    cdef word mix(self, word value, int salt) noexcept
    cdef void mark(self) noexcept
    cdef word key(self) noexcept
    cdef word sum_of_parts(self, bint keep) noexcept
    cdef word part(self, int pile) noexcept
    @cython.locals(key=word)
    cdef word cycle_key(self) noexcept
    cdef bint is_needless(self, int move) noexcept
    cdef int home_for(self, int card) noexcept
    @cython.locals(wanted=word, out=word)
    cdef int safe_move(self) noexcept
    @cython.locals(out=word)
    cdef word cards_out(self) noexcept
    cdef bint is_unneeded(self, int card, word out) noexcept
    cdef word needs(self, int parent) noexcept
