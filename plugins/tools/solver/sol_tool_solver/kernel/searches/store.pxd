@cython.final
cdef class Store:
    cdef long long memory, cards_used
    cdef TranspositionTable seen
    cdef readonly long long count
    cdef int[::1] nodes, heads
    cdef unsigned char[::1] cards
    cdef int[STAGES + 1] lowest, highest
    cdef bint is_crowded
    cdef int last_queue
    cdef int[CROWDS] crowds

    cdef clear(self)
    cdef forget(self)
    cdef void empty(self, int queue) noexcept
    @cython.locals(needed=cython.longlong)
    cdef bint make_room(self, int more) except -1
    cdef int add(self, int parent, int move, int depth, word key) noexcept
    cdef int parent(self, int node) noexcept
    cdef int move(self, int node) noexcept
    cdef int depth(self, int node) noexcept
    cdef int likeness(self, int node) noexcept
    cdef void set_likeness(self, int node, int likeness) noexcept
    cdef bint was_added_with(self, int node, word key) noexcept
    cdef void close(self, int node) noexcept
    cdef int crowding(self, word likeness) noexcept
    cdef void enqueue(self, int queue, int node, int cost) noexcept
    cdef int dequeue(self, int queue) noexcept
    @cython.locals(needed=cython.longlong)
    cdef void keep_cards(self, int node, Board board) except *
    @cython.locals(length=int, same=int)
    cdef void lay_cards(self, int node, Board board) noexcept
