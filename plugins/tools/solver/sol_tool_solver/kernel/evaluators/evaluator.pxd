cdef class Evaluator:
    cdef Successors successors
    cdef Board board
    cdef Reader reader
    cdef int progress, pack_size, per_redeal, likeness
    cdef bint stage_by_progress, foresees_turns
    cdef word stage_piles, roomy, foreseen_piles

    cdef int mark(self) noexcept
    cdef int cost(self) noexcept
    cdef int cost_after_move(self, int move) noexcept
    cdef int cost_after_turn(self, int waste, int target) noexcept
    cdef int exit_cost(self, bint is_deal) noexcept
    @cython.locals(left=int)
    cdef int stage(self) noexcept
    cpdef int distance(self) noexcept
