@cython.final
cdef class SelfPlay:
    cdef Descent descent
    cdef word dice
    cdef int count
    cdef double first_cost, first_distance
    cdef int[MOST_STEPS] examples
    cdef double[MOST_STEPS] hopes, traces

    @cython.locals(step=int, is_random=bint, discount=double)
    cpdef play_greedily(self, Greedy greedy, double rate)
    cpdef play_by_plans(self, Greedy greedy, Search planner, int width, double rate)
    @cython.locals(best=int, lowest=int, cost=int)
    cdef int noisy_exit(self, Search planner) noexcept
    cdef int roll(self, int sides) noexcept
    cdef void note(self, Greedy greedy, double worth, double trace) noexcept
    cdef begin(self, Greedy greedy)
    @cython.locals(left=double)
    cdef double share_done(self, Greedy greedy) noexcept
    cdef void set_targets(self, double reward, double discount) noexcept
    cdef void fit(self, Greedy greedy, double draws, double rate) noexcept
