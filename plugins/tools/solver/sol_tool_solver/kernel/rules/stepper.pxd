@cython.final
cdef class Stepper:
    cdef Board board
    cdef Referee referee
    cdef list actions
    cdef int depth
    cdef word squared
    cdef int[PILES * PILES] firsts

    @cython.locals(legal=bytearray, item=int, move=int)
    cpdef bytearray mask(self)
    @cython.locals(rows=bytearray, pile=int, place=int, card=int, lowest_shown=int, is_unseen=bint)
    cpdef bytearray seen(self)
