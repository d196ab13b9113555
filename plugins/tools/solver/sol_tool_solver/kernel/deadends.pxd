cimport cython

from sol_tool_solver.kernel.board cimport Board, word
from sol_tool_solver.kernel.referee cimport Referee

cdef int CARDS, DEPTH, DOWN, NO_CARD, NOTHING, RUN, SIDES, SUPERMOVE, TOP

@cython.final
cdef class DeadEnds:
    cdef Board board
    cdef Referee referee
    cdef bint cards_return
    cdef word could_go_home, could_land, may_be_parent
    cdef int only_target
    cdef int[52] parents, waiting
    cdef int[128] before
    cdef word[128] children

    @cython.locals(all_home=bint)
    cdef bint is_dead(self) noexcept
    @cython.locals(must_go=bint)
    cdef bint is_starved(self) noexcept
    cdef void reach_home(self, int card) noexcept
    @cython.locals(comes_round=bint, loose=bint, free=bint, in_group=bint, all_home=bint)
    @cython.locals(builds=bint, lands=bint, goes_home=bint, face_up=bint)
    cdef bint loosen(self, int pile) noexcept
