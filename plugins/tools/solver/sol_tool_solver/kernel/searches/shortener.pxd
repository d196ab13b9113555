@cython.final
cdef class Shortener:
    cdef Search search
    cdef Board board
    cdef Referee referee
    cdef list moves, cards, parents, keys
    cdef int shown, cost, wanted_shown, wanted_cost

    @cython.locals(place=int, length=int)
    cpdef list shortened(self, list line)
    @cython.locals(move=int, source=int, slot=int, step=int)
    cdef remember(self, int place, list line)
    cdef void make(self, int move, bint is_last) noexcept
    @cython.locals(move=int, last=int, step=int, ended=bint, line=list)
    cdef bint omits(self, int place, int instead) except -1
    @cython.locals(step=int)
    cdef int shortcut(self, int place) except -2
    @cython.locals(move=int, card=int, parent=int, under=int, source=int)
    cdef int now(self, int step) except -2
    cdef int landing(self, int lifted, int old_target, int parent) noexcept
