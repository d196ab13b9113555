cdef class Search:
    cdef Board board
    cdef readonly Successors successors
    cdef readonly Evaluator evaluator
    cdef Store store
    cdef readonly Exits exits
    cdef list avoided
    cdef int haste, deal_haste, vacancy, cost_shift, at, stage_here
    cdef long long states_before
    cdef readonly long long expansions
    cdef readonly int status, best, best_cost

    cpdef weigh(self, weights)
    cpdef int run(self, long long states) except -1
    cpdef int plan(self, int size, int effort) except -1
    cdef void enqueue(self, int node, int cost, int stage, int card_pair) noexcept
    cpdef begin(self)
    cdef begin_again(self)
    cdef plant(self)
    @cython.final
    cdef avoid_key(self, word key)
    cdef bint may_need_filling(self) noexcept
    cdef charge_for_spaces(self)
    cpdef long long states(self) noexcept
    @cython.final
    cdef bint has_room(self, int nodes) except -1
    @cython.final
    cdef int mark(self) noexcept
    @cython.final
    cdef void go_to(self, int node) noexcept
    @cython.final
    @cython.locals(key=word, is_new=bint)
    cdef void visit(self, int node) except *
    @cython.final
    @cython.locals(foreseen=word, is_forced=bint)
    cdef void expand(self, int node) except *
    @cython.final
    @cython.locals(key=word)
    cdef void foresee_move(self, int parent, int move) noexcept
    @cython.final
    @cython.locals(key=word, move=int, card_pair=int)
    cdef void foresee_turn(self, int parent, int step, int place) noexcept
    @cython.final
    @cython.locals(card_pair=int)
    cdef void try_step(self, int parent, int step) noexcept
    @cython.final
    @cython.locals(piles=word, stage=int)
    cdef int stage_after(self, int move) noexcept
    @cython.final
    cdef int card_pair_of(self, int move) noexcept
    @cython.final
    @cython.locals(price=int, is_deal=bint)
    cdef bint ends_line(self, int node) noexcept
    @cython.final
    cdef void offer(self, int node, int cost, int stage, int card_pair) noexcept
