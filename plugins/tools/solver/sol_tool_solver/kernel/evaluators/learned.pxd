cdef class Learned(Evaluator):
    cdef Dominance dominance
    cdef StockCycle cycle
    cdef Waits waits
    cdef bint gathers_runs, counts_progress
    cdef word stocks, cells
    cdef int active_count
    cdef public int deal
    cdef public bint is_guided
    cdef long long total, marked_total, marked_sum, marked_homes
    cdef int[SIDES] ranks
    cdef word[SIDES] suit_mates, colour_mates, lower, parents_in_suit, parents
    cdef int[PILES] zones, places, fits, runs
    cdef long long[PILES] marked_piles
    cdef word[MASKS] relations
    cdef int[FEATURES] priors, first_weights
    cdef long long[FEATURES] entries
    cdef int[MOST_ACTIVE] active
    cdef long long[PILES * DEPTH] sums
    cdef word[PILES * DEPTH] beneath
    cdef unsigned char[PILES * DEPTH] tops, least_waits, heads, hidden_counts, run_counts

    cpdef take_table(self, list table)
    @cython.final
    @cython.locals(prior=int)
    cdef void set_weight(self, int feature, int weight) noexcept
    cdef int mark(self) noexcept
    cdef int cost(self) noexcept
    cdef int exit_cost(self, bint is_deal) noexcept
    @cython.locals(total=cython.longlong, occupied=word, left=int)
    cdef int cost_after_move(self, int move) noexcept
    @cython.final
    cdef int cost_of(self, long long total) noexcept
    @cython.final
    cdef int worth(self) noexcept
    @cython.final
    cdef int prior(self) noexcept
    @cython.final
    cdef int list_features(self) noexcept
    @cython.final
    cdef long long entry(self, int feature) noexcept
    @cython.final
    @cython.locals(total=cython.longlong, own=cython.longlong, homes=cython.longlong, moved=word)
    @cython.locals(is_listing=bint, homes_changed=bint, waits=int, pile=int, height=int)
    cdef long long sum_up(self, bint keep) noexcept
    @cython.final
    @cython.locals(total=cython.longlong, beneath=word, lower=word, at=int, card=int, below=int)
    @cython.locals(head=int, least_wait=int, hidden=int, runs=int, wait=int, lowers=int)
    @cython.locals(buried=int, shape=int, ends=int)
    cdef long long pile_sum(self, int pile, int height, int slot, int length, int waits, bint keep) noexcept
    @cython.final
    cdef int top_of(self, int card) noexcept
    @cython.final
    @cython.locals(drop=int)
    cdef int link(self, int pile, int below, int card) noexcept
    @cython.final
    @cython.locals(nearness=int)
    cdef int rank_on_base(self, int below, int card) noexcept
    @cython.final
    @cython.locals(parents=int)
    cdef int kin(self, word beneath, int card) noexcept
    @cython.final
    @cython.locals(free=word, spaces=int, cells=int)
    cdef long long room(self, word occupied) noexcept
    @cython.final
    @cython.locals(counts=word, total=cython.longlong, copies=int)
    cdef long long copies_home(self) noexcept
    @cython.final
    @cython.locals(total=cython.longlong, size=int, shown=int, redeals=int, reach=int)
    @cython.locals(comes_up_now=bint)
    cdef long long stock(self, int waits) noexcept
