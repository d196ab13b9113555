cdef class BestFirst(Search):
    cdef int crowding, repeats, noise, move_cost, turns, turn, stage, last_stage, pending, homes_node
    cdef word marked_homes

    cpdef weigh(self, weights)
    cdef plant(self)
    @cython.locals(node=int, is_proof=bint)
    cpdef int run(self, long long states) except -1
    cpdef int plan(self, int size, int effort) except -1
    cdef int next_node(self) noexcept
    @cython.locals(priority=int, homes=word)
    cdef void enqueue(self, int node, int cost, int stage, int card_pair) noexcept
    @cython.locals(homes=word, is_as_marked=bint)
    cdef word homes(self) noexcept
