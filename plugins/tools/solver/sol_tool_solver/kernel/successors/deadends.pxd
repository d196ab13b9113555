@cython.final
cdef class DeadEnds:
    cdef Board board
    cdef Reader reader
    cdef bint cards_return, must_connect, seeks_stuck_cards, seeks_partners
    cdef Pairs pairs
    cdef word unhomed, unplaced, could_go_home, could_land, may_be_parent, to_empty
    cdef word[PILES] starters
    cdef int only_target, stock, regathered, credit
    cdef int[CARDS] parents, waiting
    cdef int[SIDES] before
    cdef word[SIDES] children, neighbours

    cdef bint is_lost(self) noexcept
    cdef void begin(self) noexcept
    @cython.locals(piles=word, loose=word, parents=word, left=word)
    cdef bint is_stuck(self) noexcept
    @cython.locals(stock=word, comes_round=bint)
    cdef word loose_piles(self) noexcept
    @cython.locals(cards=word)
    cdef word cards_in(self, word piles) noexcept
    @cython.locals(left=word, placed=word)
    cdef void loosen_cards(self) noexcept
    @cython.locals(must_go=bint)
    cdef bint is_starved(self) noexcept
    @cython.locals(left=word, reached=word)
    cdef bint is_scattered(self) noexcept
    cdef void reach_home(self, int card) noexcept
    @cython.locals(free=bint, in_group=bint, all_home=bint)
    @cython.locals(groups=bint, builds=bint, lands=bint, goes_home=bint, face_up=bint)
    cdef bint loosen(self, int pile) noexcept
