// The other end of protocol.h: starts a runner and reads what became of each call.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "runner/protocol.h"

namespace runner {

struct Call {
    Budget budget;
    std::string_view arguments;
};

struct Outcome {
    Ending ending = Ending::crashed;
    Usage usage;
    std::string text;  // the result as a literal, or the exception's message
};

// For a call that did not return: "crashed", "called exit()" and so on.
std::string what_happened(const Outcome& outcome, bool is_tiny = false);

struct Session {
    std::vector<Outcome> outcomes;  // fewer than the calls if one of them ended the process
    bool reached_first_call = true;
    std::string printed;  // see base::Finished for how long output is kept
    std::size_t left_out = 0;
};

// A compiled answer, and how to start it.
struct Launch {
    explicit Launch(std::string program, Mode mode = Mode::quiet)
        : program(std::move(program)), mode(mode) {}

    std::string program;
    Mode mode;
    int fill = usual_fill;
    bool with_lines = true;  // in a stack trace. Looking them up takes a quarter of a second.
    std::size_t most_output = 50'000'000;
    double seconds_to_start = 30;
    std::string input_file;     // for Mode::program
    base::Strings environment;  // NAME=value
    base::Strings emulator;
};

struct NeverStarts : base::MachineFault {
    NeverStarts() : MachineFault("a compiled answer hangs before it starts.") {}
};

// Makes the calls in one new process, which has an empty folder of its own. `meanwhile` runs here
// while that process does. A process that dies before its first call is tried again, and what no
// answer causes is a MachineFault.
Session run_calls(const Launch& launch, const std::vector<Call>& calls,
                  const std::function<void()>& meanwhile = {});

// Room for any honest O(n log n) style on an input of `size` cells, or vertices plus edges.
Budget budget_for(long long size);
// Room for an online judge's largest input, on a stack of this many bytes.
Budget program_budget(long long stack);
// The part of budget_for() that even the smallest input gets.
constexpr long long fixed_work = 8'000'000;

}  // namespace runner
