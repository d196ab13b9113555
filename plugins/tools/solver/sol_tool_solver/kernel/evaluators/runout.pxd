@cython.final
cdef class RunOut:
    cdef Board board
    cdef Reader reader
    cdef int stock, waste, turn, turned, left
    cdef word wanted, exposed
    cdef int[DEPTH] row
    cdef int[PILES] heights
    cdef word[PILES] wants

    @cython.locals(waiting=int)
    cdef int stranded(self) noexcept
    @cython.locals(top=int)
    cdef void play_all(self) noexcept
    @cython.locals(top=int, taken=int)
    cdef int take(self, word cards) noexcept
    @cython.locals(placed=bint, has_room=bint)
    cdef void send_home(self, int card) noexcept
