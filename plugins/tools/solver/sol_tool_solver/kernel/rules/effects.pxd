@cython.final
cdef class Effects:
    cdef Board board
    cdef Reader reader
    cdef int *code
    cdef int[DEPTH] hand
    cdef int[CARDS] copies
    cdef bint shuffled
    cdef int veil

    cdef void apply(self, int effects, int origin, int size) noexcept
    @cython.locals(source=int, target=int, moved=int)
    cdef void transfer(self, int at, int origin, int size) noexcept
    @cython.locals(size=int, left=int)
    cdef void slide(self, int at) noexcept
    cdef void tuck(self, int source, int target) noexcept
    cdef void close_up(self, int piles) noexcept
    cdef void take_run(self, int at) noexcept
    @cython.locals(allowed=word, turns=int, target=int)
    cdef void spread(self, int at) noexcept
    cdef int home_for(self, int card, int homes) noexcept
    @cython.locals(kept=word, allowed=word, card=int)
    cdef void rearrange(self, int at) noexcept
    @cython.locals(found=word)
    cdef word in_order(self, int rows, int more) noexcept
    @cython.locals(state=word, mixed=word, other=int, last=int)
    cdef void shuffle(self, int held) noexcept
    cdef int pick_up(self, int pile, int held, bint top_first) noexcept
    @cython.locals(count=int)
    cdef int count_of(self, int piles, word allowed) noexcept
    cdef int next_of(self, int piles, int item, word allowed) noexcept
