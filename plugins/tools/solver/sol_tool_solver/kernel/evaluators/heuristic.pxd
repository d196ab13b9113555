cdef class Heuristic(Evaluator):
    cdef Series series
    cdef RunOut run_out
    cdef int stranded, step, cramped, last_pass, unrelated_tops
    cdef int face_down, deep, hiding, over_face_down
    cdef int blocks, blocks_own_suit, blocks_unbuilt, inverted, low_base
    cdef int buries_parent, buries_early, buries_next, unbuilt, broken_run
    cdef int[PILES] card, filled, tall, level, order, builds, fits, runs
    cdef int[PILES] marked_costs, marked_buried
    cdef int deal, marked_sum, marked_cost
    cdef bint follows_progress, is_local, has_waste
    cdef word marked_wanted
    cdef word[SIDES] sooner, sooner_in_suit, parents
    cdef int[SIDES] urgency
    cdef int[PILES * DEPTH] disorders, urgencies, tops
    cdef word[PILES * DEPTH] beneath
    cdef word[MASKS] relations

    cpdef weigh(self, weight_tables)
    cdef int mark(self) noexcept
    cdef int cost(self) noexcept
    @cython.locals(occupied=word, left=int, change=int)
    cdef int cost_after_move(self, int move) noexcept
    @cython.locals(occupied=word, change=int)
    cdef int cost_after_turn(self, int waste, int target) noexcept
    cdef int exit_cost(self, bint is_deal) noexcept
    @cython.locals(cost=int)
    cdef int whole_cost(self, int sum_of_costs) noexcept
    @cython.locals(wanted=word, stale=bint, pile=int)
    cdef int sum_of_costs(self, bint keep) noexcept
    cdef int lifting(self, int pile, int size) noexcept
    cdef int landing(self, int pile, int slot, int size) noexcept
    @cython.locals(free=word, cost=int)
    cdef int crampedness(self, word occupied) noexcept
    @cython.locals(tops=word, others=word, count=int)
    cdef int mismatches(self) noexcept
    @cython.locals(cost=int)
    cdef int pile_cost(self, int pile, int height, int slot, int length, bint keep) noexcept
    @cython.locals(cost=int, beneath=word, below=int, lying=int, card=int, urgency=int, at=int)
    @cython.locals(hidden=bint, blocks=bint)
    cdef int disorder(self, int pile, int height, int slot, int length, bint keep) noexcept
    cdef int buried(self, int pile, word wanted, bint is_kept) noexcept
