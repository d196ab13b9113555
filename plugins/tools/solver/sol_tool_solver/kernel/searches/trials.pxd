@cython.final
cdef class Samples:
    cdef Successors successors
    cdef Board start

    cpdef follow(self, int number, list line, bint is_fair)

cpdef int play_fairly(Search search, int size, int plans) except -2
