@cython.final
cdef class Referee:
    cdef Board board
    cdef Reader reader
    cdef Effects effects
    cdef int *code
    cdef word *masks
    cdef int deals, deal_bans, win, progress, step_count
    cdef readonly bint gave_up
    cdef int[STEPS] steps, next_effects
    cdef word[STEPS] blockers, feeders
    cdef word turning
    cdef int[PILES] bans, takes_groups, supermoves, receives
    cdef word[PILES] sources, start_sources, beneath, resting
    cdef int[MOVES] moves

    cdef int list_moves(self, word sources, word targets) noexcept
    @cython.locals(covers=word)
    cdef bint may_land(self, int source, int target, word head, int size) noexcept
    cdef word permitted(self, int source, int target, word cards, int size, bint space) noexcept
    @cython.locals(cards=word)
    cdef bint may_carry(self, int source, int target, int size) noexcept
    @cython.locals(group=word, stretches=int)
    cdef bint carries_stretches(self, int low, int high, word stops, word spaces, int unit) noexcept
    @cython.locals(group=word)
    cdef bint carries(self, int low, int high, word stops, word spaces) noexcept
    @cython.locals(cells=int, doublings=int)
    cdef int longest_group(self, word stops, word spaces, word group, bint for_all) noexcept
    cdef int deal_now(self) noexcept
    cdef int legal_deal(self) noexcept
    cdef void deal(self, int at) noexcept
    cpdef void play(self, int move) noexcept
    cdef void receive(self, int source, int target, int size) noexcept
    @cython.locals(checksum=word, before=word, step=int)
    cdef void settle(self) noexcept
    cdef void take_step(self, int at) noexcept
    cpdef bint is_won(self) noexcept
    @cython.locals(head=word)
    cdef bint is_legal(self, int move) noexcept
    @cython.locals(move=int)
    cpdef bint wins_by(self, list position, list line) except -1
