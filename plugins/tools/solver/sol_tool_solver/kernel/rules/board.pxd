ctypedef unsigned long long word

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int trailing_zeros(unsigned long long bits) {
        unsigned long at;
        return _BitScanForward(&at, (unsigned long) bits) ? at : (_BitScanForward(&at, bits >> 32), at + 32);
    }
    #else
    #define trailing_zeros __builtin_ctzll
    #endif
    """
    int trailing_zeros(word bits)

cdef int lowest_bit(word bits) noexcept
cdef word mix(word value, int salt) noexcept
cdef int packed_move(int source, int target, int size) noexcept
cdef int source_of(int move) noexcept
cdef int target_of(int move) noexcept
cdef int size_of(int move) noexcept

@cython.final
cdef class Board:
    cdef int pile_count, redeals, marked_redeals, touched_count
    cdef word occupied, changed, edits, shuffle_key, down_tops, marked_down_tops
    cdef readonly long long effort
    cdef word[SIDES] bit
    cdef int[SIDES] card_classes
    cdef int[PILES] length, marked_length, untouched, touched
    cdef unsigned char[PILES * DEPTH] cards, marked_cards
    cdef word[PILES * DEPTH] hashes

    cdef int top(self, int pile) noexcept
    cdef word hash_of(self, int pile) noexcept
    @cython.locals(count=int)
    cdef int face_down_in(self, int pile) noexcept
    @cython.locals(checksum=word)
    cdef word checksum(self) noexcept
    @cython.locals(mixed=word)
    cdef word hash_with(self, word below, int card) noexcept
    cdef void push(self, int pile, int card) noexcept
    cdef void touch(self, int pile) noexcept
    cdef void cut(self, int pile, int length) noexcept
    cdef void move(self, int source, int target, int size) noexcept
    cdef void turn_over(self, int source, int target, int size) noexcept
    cdef void shift(self, int source, int target) noexcept
    cdef void push_under(self, int pile, int card) noexcept
    cdef void turn_up(self, int pile) noexcept
    @cython.locals(card=int)
    cdef void reveal(self, int pile, int height, int sides) noexcept
    cdef void gather(self, int pile, int stock) noexcept
    cdef void mark(self) noexcept
    cdef void copy(self, Board other) noexcept
    cdef void forget(self) noexcept
    cdef void go_back(self) noexcept
    @cython.locals(place=int)
    cpdef load(self, list numbers)
