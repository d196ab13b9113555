cimport cython

from sol_tool_solver.kernel.board cimport Board, word

cdef int CARDS_AT, COSTS, CROWDS, DEPTH, DEPTH_IN_MOVES, FIELDS, MOVE, NEXT_IN_STAGE, NEXT_OVERALL
cdef int OVERALL, PARENT, PILES, STAGES

@cython.final
cdef class Store:
    cdef long long memory, slots, seen, cards_used
    cdef readonly long long count
    cdef int[::1] nodes, heads
    cdef unsigned char[::1] cards
    cdef word[::1] keys
    cdef int[513] lowest, highest
    cdef int[4096] crowds

    cdef clear(self)
    cdef bint make_room(self, int more) except -1
    @cython.locals(slot=word)
    cdef bint is_new(self, word key) noexcept
    cdef int add(self, int parent, int move, int depth) noexcept
    cdef int parent(self, int node) noexcept
    cdef int move(self, int node) noexcept
    cdef int depth(self, int node) noexcept
    cdef int crowding(self, word likeness) noexcept
    cdef void enqueue(self, int queue, int node, int cost) noexcept
    cdef int dequeue(self, int queue) noexcept
    cdef void keep_cards(self, int node, Board board) noexcept
    @cython.locals(length=int, same=int)
    cdef void lay_cards(self, int node, Board board) noexcept
