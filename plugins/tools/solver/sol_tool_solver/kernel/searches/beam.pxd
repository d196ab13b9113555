cdef class Beam(Search):
    cdef int width, most_alike, patience, size, place
    cdef int stage, idle, exit_count, lowest_cost, lowest_exit
    cdef bint has_dropped, is_planning, is_staged
    cdef long long stamp
    cdef int[::1] layer
    cdef long long[::1] ties
    cdef int[STAGES + 1] waiting

    cpdef begin(self)
    cdef plant(self)
    cpdef int run(self, long long states) except -1
    @cython.locals(is_spent=bint)
    cpdef int plan(self, int size, int effort) except -1
    cdef finish_pass(self, long long most_effort)
    cdef fill_spaces(self)
    cdef widen(self)
    cdef bint advance(self) except -1
    @cython.locals(is_over=bint, is_late=bint, more=int)
    cdef void next_layer(self) noexcept
    cdef void enter_stage(self, int stage) noexcept
    @cython.locals(overflows=bint, node=int, tie=int)
    cdef void fill_layer(self, int queue) noexcept
    cdef void enqueue(self, int node, int cost, int stage, int card_pair) noexcept
