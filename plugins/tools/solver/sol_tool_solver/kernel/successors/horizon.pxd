@cython.final
cdef class Horizon:
    cdef Board board
    cdef Referee referee
    cdef bint applies, shuffles
    cdef word squared
    cdef int[DEPTH] slots

    cdef void set_up(self, bint is_fair) noexcept
    @cython.locals(height=int)
    cdef int pile_shown(self) noexcept
    cdef int lowest_face_up(self, int pile, int height) noexcept
    cdef bint hides(self, int pile) noexcept
    @cython.locals(has_seen=bint, top=int)
    cdef void look(self) noexcept
    @cython.locals(count=int, other=int, difference=int)
    cdef void resample(self, word seed) noexcept
