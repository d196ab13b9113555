@cython.final
cdef class TranspositionTable:
    cdef long long slots, count
    cdef word[::1] keys, kept

    cdef clear(self)
    cdef renew(self, long long slots)
    cdef bint grow(self, int more, long long memory) except -1
    cdef bint has(self, word key) noexcept
    @cython.locals(slot=word)
    cdef word slot_for(self, word key) noexcept
    cdef bint is_new(self, word key) noexcept
