#include "runner/wrapped.h"

#include "runner/pool.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#define REFUSE_TO_WAIT(name)                         \
    extern "C" int __wrap_##name() {                 \
        runner::meter::stop(runner::Ending::waited); \
        return 0;                                    \
    }

COUNT_BYTES(void*, memcpy, const void*)
COUNT_BYTES(void*, memmove, const void*)
COUNT_BYTES(void*, memset, int)

// A set of words compares a few letters millions of times, and the sanitizer's check of each
// comparison costs more than all the rest. So it is spared on large inputs, as for the pool.
extern "C" int __real_memcmp(const void*, const void*, std::size_t);
extern "C" int __wrap_memcmp(const unsigned char* a, const unsigned char* b, std::size_t bytes) {
    runner::meter::count_move(bytes);
    if (bytes > 16 || !runner::pool::is_open()) return __real_memcmp(a, b, bytes);
    for (std::size_t i = 0; i < bytes; ++i) {
        if (a[i] != b[i]) return a[i] - b[i];
    }
    return 0;
}

REFUSE_TO_WAIT(sleep)
REFUSE_TO_WAIT(usleep)
REFUSE_TO_WAIT(nanosleep)
// NOLINTEND(bugprone-reserved-identifier)
