@cython.final
cdef class Series:
    cdef Board board
    cdef int count, gap, crossing, skip, floor, late, deadlock, close
    cdef int[SERIES] homes, costs, waits, new_costs, new_waits
    cdef int[SERIES * SIDES] places

    cdef weigh(self, weight_tables)
    @cython.locals(least=int, cost=int, card=int)
    cdef int cost(self, int pile) noexcept
    cdef int link(self, int home, int wait, int below) noexcept
