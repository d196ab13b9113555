@cython.final
cdef class Dominance:
    cdef Board board
    cdef Referee referee
    cdef StockCycle cycle
    cdef bint cards_return, children_go_home, stock_cycle, deals_first
    cdef word safe_sources, to_empty, marked_sum, whole_runs, twins, rotated
    cdef int[PILES] classes, detail
    cdef int[SIDES] before
    cdef word[SIDES] children
    cdef word[PILES] marked_parts, earlier_alike

    cdef void ignore_order(self, word piles) noexcept
    cdef void mark(self) noexcept
    cdef word key(self) noexcept
    @cython.locals(part=word)
    cdef word sum_of_parts(self, bint keep) noexcept
    cdef word part(self, int pile, int length) noexcept
    @cython.locals(contents=word, top=int, card=int)
    cdef word readable_part(self, int pile, int length, int slot, int size) noexcept
    cdef word lifting(self, int pile, int size) noexcept
    cdef word landing(self, int pile, int slot, int size) noexcept
    @cython.locals(targets=word)
    cdef word targets(self) noexcept
    cdef bint splits_run(self, int move) noexcept
    cdef bint is_needless(self, int move) noexcept
    cdef int card_freed(self, int move) noexcept
    cdef int home_for(self, int card) noexcept
    @cython.locals(wanted=word, out=word, piles=word)
    cdef int safe_move(self) noexcept
    @cython.locals(out=word)
    cdef word cards_out(self) noexcept
    cdef bint is_unneeded(self, int card, word out) noexcept
    cdef word needs(self, int parent) noexcept
