cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.referee cimport Referee

cdef int CARDS, DEPTH, DOWN, NO_CARD, NO_MOVE, SIZE, TARGET
cdef word MULTIPLIER, WORD

@cython.final
cdef class Dominance:
    cdef Board board
    cdef Referee referee
    cdef bint whole_runs, cards_return, children_go_home, stock_cycle
    cdef word safe_sources
    cdef int[64] classes, only_top_matters
    cdef int[128] before
    cdef word[128] children
    cdef word[64] marked_parts

    cdef word mix(self, word value, int salt) noexcept
    cdef void mark(self) noexcept
    cdef word key(self) noexcept
    cdef word changed(self) noexcept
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
