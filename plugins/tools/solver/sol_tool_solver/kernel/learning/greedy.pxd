@cython.final
cdef class Greedy:
    cdef Board board
    cdef readonly Successors successors
    cdef readonly Learned learned
    cdef TranspositionTable visited
    cdef int choice_count, hope, best_worth, record, idle, patience
    cdef bint is_fresh, has_won
    cdef int[MOVES] choices

    cdef begin(self)
    cdef start_afresh(self)
    @cython.locals(best=int, worth=int)
    cdef int choose(self) except -2
    @cython.locals(is_idling=bint, shows=bint, worth=int)
    cdef int worth_of(self, int step) noexcept
    @cython.locals(is_waiting=bint, is_split=bint)
    cdef bint fills_space(self, int step) noexcept
    cdef void take(self, int step) noexcept
    cdef look(self)
    cdef int prior(self) noexcept
