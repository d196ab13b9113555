from libc.math cimport exp, sqrt

cdef double chance(double logit) noexcept

@cython.final
cdef class Descent:
    cdef double[FEATURES] weights, gradients, means, squares
    cdef int[FEATURES] first_weights
    cdef unsigned short[::1] features
    cdef int[::1] sizes
    cdef double[::1] targets
    cdef long long count, draws
    cdef double due

    @cython.locals(weight=double, whole=int)
    cdef int whole_weight(self, int feature) noexcept
    cpdef void copy_to(self, Learned learned) noexcept
    @cython.locals(example=int)
    cdef int add(self, Learned learned) noexcept
    @cython.locals(has_changed=bint)
    cdef bint fit(self, double draws, double rate) noexcept
    @cython.locals(first=int, logit=double, error=double)
    cdef void add_gradient(self, int example) noexcept
    cdef void descend(self, double rate) noexcept
