@cython.final
cdef class Horizon:
    cdef Board board
    cdef Effects effects
    cdef bint applies, shuffles
    cdef word mixed
    cdef int best
    cdef int[PILES] unknown
    cdef readonly int[EXITS] exits, exit_costs

    cdef void clear(self) noexcept
    cdef int pile_shown(self) noexcept
    @cython.locals(shows_top=bint)
    cdef int still_unknown(self, int pile) noexcept
    cdef void look(self) noexcept
    cdef void enqueue(self, int node, int pile, int cost, int price) noexcept
