@cython.final
cdef class DeadEnds:
    cdef Board board
    cdef Reader reader
    cdef bint cards_return, must_connect
    cdef word could_go_home, could_land, may_be_parent, to_empty
    cdef word[PILES] starters
    cdef int only_target, stock, regathered
    cdef int[CARDS] parents, waiting
    cdef int[SIDES] before
    cdef word[SIDES] children, neighbours

    @cython.locals(all_home=bint)
    cdef bint is_dead(self) noexcept
    @cython.locals(must_go=bint)
    cdef bint is_starved(self) noexcept
    @cython.locals(left=word, reached=word)
    cdef bint is_scattered(self) noexcept
    cdef void reach_home(self, int card) noexcept
    @cython.locals(comes_round=bint, loose=bint, free=bint, in_group=bint, all_home=bint)
    @cython.locals(groups=bint, builds=bint, lands=bint, goes_home=bint, face_up=bint)
    cdef bint loosen(self, int pile) noexcept
