cimport cython

ctypedef unsigned long long word

cdef int DEPTH, DOWN, NO_CARD
cdef word MULTIPLIER, WORD

@cython.final
cdef class Board:
    cdef int pile_count, redeals, marked_redeals
    cdef word occupied, changed
    cdef word[128] bit
    cdef int[128] card_classes
    cdef int[64] length, marked_length, untouched
    cdef unsigned char[64 * 160] cards, marked_cards
    cdef word[64 * 160] hashes

    cdef int top(self, int pile) noexcept
    cdef word hash_of(self, int pile) noexcept
    cdef void push(self, int pile, int card) noexcept
    cdef void cut(self, int pile, int length) noexcept
    cdef void move(self, int source, int target, int size) noexcept
    cdef void turn_up(self, int pile) noexcept
    cdef void gather(self, int pile, int stock) noexcept
    cdef void mark(self) noexcept
    cdef void go_back(self) noexcept
    @cython.locals(place=int)
    cpdef load(self, list numbers)
