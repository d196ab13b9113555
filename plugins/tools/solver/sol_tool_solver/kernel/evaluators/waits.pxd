@cython.final
cdef class Waits:
    cdef Board board
    cdef Reader reader
    cdef word foundations
    cdef unsigned char[2 * DOWN] waits
    cdef unsigned char[WAIT_ROWS * DOWN] rows
    cdef word[WAIT_ROWS] keys

    @cython.locals(changed=word, row=int, room=cython.uchar, wait=cython.uchar)
    cdef word update(self, bint keep) noexcept
    @cython.locals(key=word, slot=int)
    cdef int row_for(self, word wanted, int relation) noexcept
    @cython.locals(following=word)
    cdef void fill(self, int row, word wanted, int relation) noexcept
