@cython.final
cdef class Trials:
    cdef Search search

    @cython.locals(move=int)
    cpdef follow(self, list line)
    cpdef int play_knowing(self, int states) except -1
    cpdef int plan(self, int states) except -1
    @cython.locals(spent=int)
    cpdef int play_fairly(self, int states) except -1
