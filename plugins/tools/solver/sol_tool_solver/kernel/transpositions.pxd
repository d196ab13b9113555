cimport cython

from sol_tool_solver.kernel.board cimport word

@cython.final
cdef class TranspositionTable:
    cdef long long slots, count
    cdef word[::1] keys

    cdef clear(self)
    cdef bint make_room(self, int more, long long memory) except -1
    @cython.locals(slot=word)
    cdef bint is_new(self, word key) noexcept
