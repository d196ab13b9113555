@cython.final
cdef class Successors:
    cdef readonly Board board
    cdef readonly Referee referee
    cdef Dominance dominance
    cdef DeadEnds dead_ends
    cdef Horizon horizon
    cdef list line
    cdef bint stock_cycle, dealing_waits
    cdef int run_size, count
    cdef word trigger_piles, sources, marked_key, rotated
    cdef int[MOVES] steps, places

    cpdef load(self, list position, bint is_fair)
    @cython.locals(is_unseen=bint)
    cdef void begin(self) noexcept
    @cython.locals(move=int)
    cpdef follow(self, list line)
    cpdef bint has_unknowns(self) noexcept
    cdef word key(self) noexcept
    cdef bint is_lost(self) noexcept
    cdef bint are_complete(self) noexcept
    cdef void mark(self) noexcept
    @cython.locals(safe=int)
    cdef int list_steps(self, bint is_start) noexcept
    @cython.locals(redeals=int, deals=int)
    cdef void list_turns(self) noexcept
    @cython.locals(piles=word, card=word)
    cdef void list_rotations(self) noexcept
    cdef void list_plays(self, int source, word card, int deals, int place) noexcept
    cdef void add(self, int step, int place) noexcept
    @cython.locals(move=int, freeing=int, deals=int)
    cdef void advance(self, int step) noexcept
    cdef void deal(self, int deals) noexcept
    @cython.locals(left=int, under=int)
    cdef bint is_plain(self, int step, word piles) noexcept
    @cython.locals(change=word, slot=int)
    cdef word key_after_move(self, int move) noexcept
    @cython.locals(change=word)
    cdef word key_after_turn(self, int place, int target) noexcept
