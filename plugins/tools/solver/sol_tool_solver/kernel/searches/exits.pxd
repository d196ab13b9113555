@cython.final
cdef class Exits:
    cdef int best
    cdef readonly int[EXITS] nodes, costs

    cdef void clear(self) noexcept
    cdef void offer(self, int node, int pile, int cost, int price) noexcept
    cdef int best_node(self) noexcept
