@cython.final
cdef class Heuristic:
    cdef Board board
    cdef Reader reader
    cdef Series series
    cdef RunOut run_out
    cdef int stranded, step, cramped, unrelated_tops, face_down, deep, hiding, over_face_down
    cdef int blocks, blocks_own_suit, blocks_unbuilt, inverted, low_base
    cdef int buries_parent, buries_early, buries_next, unbuilt, broken_run
    cdef int[PILES] card, filled, tall, level, order, builds, fits, runs
    cdef int[PILES] unknown, marked_costs, marked_buried
    cdef int progress, pack_size, per_redeal, marked_sum
    cdef bint stage_by_progress, foresees, has_waste
    cdef word marked_wanted, stage_piles, roomy
    cdef word[SIDES] sooner, sooner_in_suit, parents
    cdef int[SIDES] urgency
    cdef int[PILES * DEPTH] disorders, urgencies, tops
    cdef word[PILES * DEPTH] beneath
    cdef word[2 * PILES * SIDES] relations

    cdef weigh(self, weight_tables)
    cdef void mark(self) noexcept
    @cython.locals(cost=int)
    cdef int cost(self) noexcept
    @cython.locals(wanted=word, stale=bint, pile=int)
    cdef int sum_of_costs(self, bint keep) noexcept
    cdef int lifting(self, int pile, int size) noexcept
    cdef int landing(self, int pile, int slot, int size) noexcept
    @cython.locals(free=word, cost=int)
    cdef int crampedness(self, word occupied) noexcept
    cdef int distance(self) noexcept
    @cython.locals(tops=word, others=word, count=int)
    cdef int mismatches(self) noexcept
    @cython.locals(left=int)
    cdef int stage(self) noexcept
    @cython.locals(cost=int)
    cdef int pile_cost(self, int pile, int height, int slot, int length, bint keep) noexcept
    @cython.locals(cost=int, beneath=word, below=int, lying=int, card=int, urgency=int, at=int)
    @cython.locals(hidden=bint, blocks=bint)
    cdef int disorder(self, int pile, int height, int slot, int length, bint keep) noexcept
    cdef int buried(self, int pile, word wanted, bint is_kept) noexcept
