@cython.final
cdef class Reader:
    cdef Board board
    cdef int[CODE] code
    cdef word[MASKS] masks
    cdef bint is_baffled
    cdef int home_count, taker_count
    cdef word wanted_anywhere, wanted_home, home_piles
    cdef word[PILES] starters, covers, lift_covers, wanted
    cdef int[PILES] fits, capacity, bottomless, takes, narrows, locks
    cdef int[PILES] lifts, runs, breaks, sorts, lift_locks, homes, longest, takers
    cdef int[2 * PILES] unusual

    @cython.locals(count=int, anywhere=word, home=word, wanted=word)
    cdef void survey(self, word sources, word targets) noexcept
    cdef int longest_lift(self, int pile) noexcept
    @cython.locals(best=int)
    cdef int length_of_one_sort(self, int pile, int longest) noexcept
    @cython.locals(heads=word)
    cdef int unbroken_length(self, int pile, int longest) noexcept
    cdef bint holds(self, int at) noexcept
    cdef bint any_holds(self, int conditions) noexcept
    @cython.locals(count=int, piles=word)
    cdef int measure(self, int at) noexcept
    cdef int total(self, int measures) noexcept
    cdef int in_order(self, int piles, word wanted, int relation, int most) noexcept
    @cython.locals(count=int, wanted=word)
    cdef int links(self, int piles, int relation) noexcept
    @cython.locals(cards=word, depth=int)
    cdef word look(self, int at) noexcept
    cdef int run_length(self, int pile, int relation) noexcept
    cdef word wants(self, int pile) noexcept
    @cython.locals(wanted=word)
    cdef word wanted_at_home(self) noexcept
    cdef word builds(self, int pile) noexcept
    cdef word unusually_wants(self, int pile) noexcept
    @cython.locals(cards=word)
    cdef word taken(self, int pile, bint space) noexcept
