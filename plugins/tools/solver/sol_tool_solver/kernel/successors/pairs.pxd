@cython.final
cdef class Pairs:
    cdef Board board
    cdef word still_piles, dealt_piles, to_empty, singles, claimed, tried
    cdef word[SIDES] partners
    cdef word[PILES] covers, in_the_way, holds
    cdef word[DOWN] choices
    cdef int[DOWN] suitors

    @cython.locals(left=word, dealt=word, must_go=word, piles=word, cards=word)
    cdef bint is_lost(self) noexcept
    @cython.locals(waiting=word, others=word, met=word, card=int)
    cdef void list_choices(self, word piles, word left) noexcept
    cdef bint all_have_partners(self, word cards) noexcept
    @cython.locals(partner=int)
    cdef bint claims(self, int card) noexcept
    @cython.locals(blocked=word, before=word, waiting=word, free_before=word, place=int, card=int)
    cdef bint is_deadlocked(self, word free) noexcept
