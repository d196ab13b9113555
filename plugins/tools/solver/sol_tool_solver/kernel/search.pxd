@cython.final
cdef class Search:
    cdef Board board
    cdef readonly Referee referee
    cdef Dominance dominance
    cdef DeadEnds dead_ends
    cdef Heuristic heuristic
    cdef readonly Horizon horizon
    cdef readonly Store store
    cdef list line
    cdef bint finds_dead_ends, stock_cycle, dealing_waits
    cdef int crowding, repeats, noise, move_cost, turns, deal_cost, haste, deal_haste, vacancy, cost_shift
    cdef int stage, last_stage, dead_end_credit, run_size, progress, pending, at, cost_here, stage_here
    cdef word trigger_piles, sources, key_here, homes_here
    cdef readonly long long expansions
    cdef readonly int status, best, best_cost

    cpdef load(self, list position, list unknown_counts, word mixed)
    cpdef begin(self)
    cdef begin_again(self)
    cpdef int run(self, long long states) except -1
    cpdef fill_spaces(self)
    cdef int next_node(self) noexcept
    cdef void go_to(self, int node) noexcept
    cdef bint reach(self, int node) noexcept
    @cython.locals(move=int, freeing=int)
    cdef void advance(self, int step) noexcept
    cdef void mark(self) noexcept
    cdef void expand(self, int node) except *
    @cython.locals(card=word, redeals=int, deals=int)
    cdef void turn_stock(self, int node) except *
    cdef bint is_dead(self) noexcept
    cdef bint has_room(self, int nodes) except -1
    cdef bint is_plain(self, int move) noexcept
    @cython.locals(key=word, occupied=word, staged=int, cost=int)
    cdef void foresee_move(self, int parent, int move) noexcept
    @cython.locals(key=word, staged=int, cost=int)
    cdef void foresee_turn(self, int parent, int place, int target, int deals) noexcept
    cdef void try_move(self, int parent, int move) noexcept
    cdef int card_pair_of(self, int move) noexcept
    @cython.locals(cost=int, price=int)
    cdef bint ends_line(self, int node) noexcept
    @cython.locals(priority=int)
    cdef void enqueue(self, int node, int cost, int stage, int card_pair) noexcept
    @cython.locals(homes=word)
    cdef word homes(self) noexcept
