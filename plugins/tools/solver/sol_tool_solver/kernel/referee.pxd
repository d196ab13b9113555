cimport cython

from sol_tool_solver.kernel.board cimport Board, word

cdef int ANY, DEAL, DEPTH, DOWN, MOVES, NOTHING, RUN, RUNS, SIDES, SIZE, SUIT_LENGTH, SUPERMOVE
cdef int TARGET, TOP, TOP_OR_PILE, UNLIMITED

@cython.final
cdef class Referee:
    cdef Board board
    cdef int goal, stock, discard, turn, dealt_count, first_home
    cdef bint into_spaces, has_redeals, overflowed, settles_far
    cdef word to_empty, kings, tableau, cells, home, wanted_anywhere
    cdef int[64] lift, capacity, takes_groups, pairs, is_discard, run_size, follows_pile, refill
    cdef int[64] dealt_onto
    cdef word[64] starters, sources, start_sources, covers, wanted
    cdef word[64 * 128] fits, runs
    cdef int[4096] moves

    cdef word wants(self, int pile) noexcept
    @cython.locals(wanted=word)
    cdef word wanted_at_home(self) noexcept
    cdef int run_length(self, int pile, int rule) noexcept
    cdef int longest_lift(self, int pile) noexcept
    cdef int list_moves(self, word sources) noexcept
    @cython.locals(cells=int, spaces=int)
    cdef bint may_land(self, int source, int target, int size) noexcept
    cdef bint may_deal(self) noexcept
    cpdef void play(self, int move) noexcept
    cdef void deal(self) noexcept
    @cython.locals(changed=bint)
    cdef bint settle(self) noexcept
    cdef bint fill(self, int pile) noexcept
    cdef bint take_finished_run(self, int pile) noexcept
    cdef bint is_won(self) noexcept
