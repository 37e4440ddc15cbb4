// An answer runs in a process of its own, the runner:
//
//     runner CALLS RESULTS MODE FILL
//
// Each line of the file CALLS is a Budget and then the arguments. For each, the runner adds a
// line to RESULTS: an Ending, a Usage, and then the result or the exception's message. FILL
// is the int that fresh memory holds.
#pragma once

namespace runner {

struct Budget {
    long long work = 0;
    long long memory = 0;        // bytes held at once
    long long milliseconds = 0;  // of processor time: the backstop for work that is not counted
    bool is_large = false;       // enough for the pool: see pool.h
    long long stack = 0;  // bytes, for calls to any depth; 0 for the exercises' limits on both
};

struct Usage {
    long long work = 0;       // basic blocks, plus a charge for the two counts of bytes
    long long allocated = 0;  // bytes, in total
    long long moved = 0;      // bytes copied, set or compared by the C library
    long long peak = 0;       // most bytes held at once
    long long depth = 0;      // times that the stack reached a new depth
    long long questions = 0;  // calls to a callback that the answer was given
};

constexpr long long allocated_bytes_per_work = 4;
constexpr long long moved_bytes_per_work = 16;

// For all the files in a runner's own folder together, and for any one file elsewhere.
constexpr long long most_bytes_written = 100'000'000;

enum class Ending {
    returned,
    threw,
    crashed,
    exited,
    waited,
    read_input,
    too_much_work,
    too_much_memory,
    too_deep,
    wrote_too_much,
};

enum class Mode : char {
    quiet = 'q',    // nothing is printed
    painted = 's',  // the same, but the stack too holds FILL before each call
    prints = 'p',   // whatever the answer prints gets through
    trace = 't',    // a stack trace shows where it stopped
    program = 'o',  // the same, but it may read its input, and prints to the file BFS_OUTPUT
};

// What the runner adds to standard error in Mode::program, as it ends.
constexpr const char* cin_ran_out = "\x1e cin ran out";
constexpr const char* stdin_ran_out = "\x1e stdin ran out";
constexpr const char* cin_failed = "\x1e cin failed";

// Rubbish as an int, a bool or an address.
constexpr int usual_fill = -0x41414142;  // 0xBE in every byte

// Exit statuses that tell the client whose fault an early end was.
constexpr int status_stopped_by_guards = 71;
constexpr int status_cannot_write = 72;
constexpr int status_no_memory = 73;

}  // namespace runner
