// Library calls that would hide work or waiting from the block counter: see prologue.h.
#include <cstring>
#include <cwchar>

#include "runner/meter.h"
#include "runner/pool.h"

using runner::meter::count_move;

extern "C" {

void* bfs_memcpy(void* to, const void* from, std::size_t bytes) {
    count_move(bytes);
    return std::memcpy(to, from, bytes);
}

void* bfs_memmove(void* to, const void* from, std::size_t bytes) {
    count_move(bytes);
    return std::memmove(to, from, bytes);
}

void* bfs_memset(void* to, int byte, std::size_t bytes) {
    count_move(bytes);
    return std::memset(to, byte, bytes);
}

// A set of words compares a few letters millions of times, and the sanitizer's check of each
// comparison costs more than all the rest. So it is spared on large inputs, as for the pool.
int bfs_memcmp(const unsigned char* a, const unsigned char* b, std::size_t bytes) {
    count_move(bytes);
    if (bytes > 16 || !runner::pool::is_open()) return std::memcmp(a, b, bytes);
    for (std::size_t i = 0; i < bytes; ++i) {
        if (a[i] != b[i]) return a[i] - b[i];
    }
    return 0;
}

const void* bfs_memchr(const char* from, int byte, std::size_t bytes) {
    const auto* found = static_cast<const char*>(std::memchr(from, byte, bytes));
    count_move(found == nullptr ? bytes : found - from);
    return found;
}

// libc++ uses this for std::find() among ints.
const wchar_t* bfs_wmemchr(const wchar_t* from, wchar_t wanted, std::size_t count) {
    const wchar_t* found = std::wmemchr(from, wanted, count);
    count_move(sizeof wanted * (found == nullptr ? count : found - from));
    return found;
}

// These stand in for the C library's. On Windows only the watchdog notices a sleep.
#ifndef _WIN32
#define REFUSE_TO_WAIT(name)                         \
    __attribute__((weak)) int name() {               \
        runner::meter::stop(runner::Ending::waited); \
        return 0;                                    \
    }
REFUSE_TO_WAIT(sleep)
REFUSE_TO_WAIT(usleep)
REFUSE_TO_WAIT(nanosleep)
#endif
}
