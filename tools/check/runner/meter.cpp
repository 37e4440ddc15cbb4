#include "runner/meter.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <climits>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

#include "base/os.h"

namespace runner::meter {

Usage usage;
int fresh_memory_holds = usual_fill;

namespace {

// Deep enough for any balanced recursion, and far short of one call per vertex of a long chain.
constexpr long long usual_depth = 20'000;
constexpr long long usual_stack_bytes = 7 << 20;
// Two runners work on one answer at a time, and together they stay under a gigabyte.
constexpr long long most_process_memory = 480'000'000;
constexpr long long overhead_per_allocation = 32;

// Before the first call these limits cover the constructors of the answer's globals.
constexpr Budget at_start{200'000'000, 300'000'000, 10'000};

std::atomic<bool> running{true};
std::atomic<long long> calls{0};
std::atomic<long long> most_milliseconds{at_start.milliseconds};
std::atomic<long long> most_memory{at_start.memory};
long long most_work = at_start.work;
long long most_depth = usual_depth;
std::uintptr_t most_stack_bytes = usual_stack_bytes;
long long held = 0;
std::uintptr_t stack_top = 0;
std::uintptr_t stack_lowest = 0;
std::atomic<int> patience{1};
std::atomic<bool> is_watched{false};

void add_work(long long work) {
    usage.work += work;
    if (usage.work > most_work) stop(Ending::too_much_work);
}

#ifdef __GNUC__
__attribute__((noinline, cold))
#endif
void note_block(std::uintptr_t here) {
    add_work(0);
    if (here >= stack_lowest) return;
    if (stack_top - here > most_stack_bytes + 7 * usual_stack_bytes)
        return;  // Another thread's stack.
    stack_lowest = here;
    if (++usage.depth > most_depth || stack_top - here > most_stack_bytes) stop(Ending::too_deep);
}

// Catches what the counts cannot: waiting, uncounted work, and memory that bypasses the heap.
// It goes by its own ticks and by processor time, so a busy or suspended machine does not fool it.
// It must not allocate, since that would be counted as the answer's work.
void keep_watch() {
    is_watched = true;
    long long call = -1;
    long long work = 0;
    double call_began = 0;
    double last_progress = 0;
    // A timed wait, because sleeping is one of the things that stop an answer.
    std::mutex mutex;
    std::unique_lock<std::mutex> lock(mutex);
    std::condition_variable never;
    for (int idle_ticks = 0;; ++idle_ticks) {
        never.wait_for(lock, std::chrono::milliseconds(20), [] { return false; });
        const double now = base::cpu_seconds();
        const long long work_now = *static_cast<volatile long long*>(&usage.work);
        if (!running || call != calls) call_began = now;
        if (!running || call != calls || work != work_now || now > last_progress + 0.1) {
            idle_ticks = 0;
            last_progress = now;
        }
        call = calls;
        work = work_now;
        const auto memory = static_cast<long long>(base::peak_memory_bytes());
        if (idle_ticks > 100 * patience) stop(Ending::waited);
        if ((now - call_began) * 1000 > most_milliseconds * patience) stop(Ending::too_much_work);
        if (memory > std::max(most_process_memory, most_memory / 5 * 8))
            stop(Ending::too_much_memory);
    }
}

void limit_writing(long long bytes) {
    base::limit_file_size(bytes, [](int /*signal*/) { stop(Ending::wrote_too_much); });
}

}  // namespace

extern "C" int bfs_start_guards() {
    base::crash_quietly();
    limit_writing(most_bytes_written);
    std::thread(keep_watch).detach();
    // A thread allocates as it starts. That must not be charged to the first call, by chance.
    while (!is_watched) std::this_thread::yield();
    return 0;
}

void start(const Budget& budget) {
    const char here = 0;
    stack_top = stack_lowest = reinterpret_cast<std::uintptr_t>(&here);
    usage = {};
    held = 0;
    most_work = budget.work;
    most_depth = budget.stack > 0 ? LLONG_MAX : usual_depth;
    most_stack_bytes = budget.stack > 0 ? budget.stack : usual_stack_bytes;
    most_memory = budget.memory;
    most_milliseconds = budget.milliseconds;
    limit_writing(most_bytes_written);
    ++calls;
    running = true;
}

void finish() {
    running = false;
    limit_writing(0);  // The results are not the answer's writing.
    most_work = LLONG_MAX;
    stack_lowest = 0;
}

void be_patient() {
    patience = 15;
}

void count_allocation(std::size_t bytes) {
    if (!running) return;
    const auto size = static_cast<long long>(std::min<std::size_t>(bytes, SIZE_MAX / 4));
    usage.allocated += size;
    held += size + overhead_per_allocation;
    usage.peak = std::max(usage.peak, held);
    if (held > most_memory) stop(Ending::too_much_memory);
    add_work(size / allocated_bytes_per_work);
}

void count_release(std::size_t bytes) {
    if (!running) return;
    held = std::max(0LL, held - static_cast<long long>(bytes) - overhead_per_allocation);
}

void count_move(std::size_t bytes) {
    // An absurd size is a bad index, which the sanitizer explains better.
    if (!running || bytes > INT_MAX) return;
    usage.moved += static_cast<long long>(bytes);
    add_work(static_cast<long long>(bytes) / moved_bytes_per_work);
}

void fill_uncounted(void* block, std::size_t bytes, int value) {
    // Through volatile, or the compiler would call memset(), or drop writes that precede a free().
    const std::uint64_t twice = 0x100000001ULL * static_cast<std::uint32_t>(value);
    auto* words = static_cast<volatile std::uint64_t*>(block);
    for (std::size_t i = 0; i < bytes / 8; ++i) words[i] = twice;
    auto* rest = static_cast<volatile unsigned char*>(block);
    for (std::size_t i = bytes / 8 * 8; i < bytes; ++i)
        rest[i] = static_cast<unsigned char>(twice >> i % 8 * 8);
}

void stop(Ending ending) {
    if (!running.exchange(false)) return;
    finish();
    abandon(ending);
}

}  // namespace runner::meter

#ifdef __GNUC__
// The compiler calls this at the start of every basic block of the answer: a hundred million times
// in a check. So its usual path has no stack frame and no jump, and lies in one line of the cache.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((aligned(64))) void __sanitizer_cov_trace_pc() {
    using namespace runner::meter;
    const auto top_of_stack = reinterpret_cast<std::uintptr_t>(__builtin_dwarf_cfa());
    if (++usage.work > most_work || top_of_stack < stack_lowest) note_block(top_of_stack);
}
#endif
