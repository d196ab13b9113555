@cython.final
cdef class StockCycle:
    cdef Board board
    cdef int stock, waste, turn, size
    cdef int[DEPTH] row
    cdef word[DEPTH] hashes, powers

    cdef int card_at(self, int place) noexcept
    @cython.locals(order=word)
    cdef word read(self, bint keep) noexcept
    cdef word key(self, word order, int size, int turned) noexcept
    cdef word key_without(self, int place) noexcept
    @cython.locals(turned=int, size=int)
    cdef void deal(self, int deals) noexcept
    cdef int after_deal(self, int turned) noexcept
