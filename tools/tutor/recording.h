// One run of a probed copy, step by step. Statements and variables are indexes into its Code.
//
//     const Code code = read_code(source);
//     ... compile with_probes(code, file) ...
//     const Recording recording = record(code, file, [] { ... run the program ... });
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tutor/code.h"
#include "tutor/value.h"

namespace tutor {

using ValuePointer = std::shared_ptr<const Value>;

struct Change {
    std::size_t variable = none;
    ValuePointer before;  // null if the variable is new
    ValuePointer after;
};

struct Step {
    enum class Kind : char {
        statement = 's',  // for a branch or a loop, only its head
        turn = 't',       // a loop's head again
        call = 'c',       // a function begins; the statement is its body
        resume = 'r',     // the rest of a statement, after a call in it has returned
        gap = 'g',        // stands for steps that were not recorded
    };

    Kind kind = Kind::statement;
    std::size_t statement = none;
    int line = 0;
    int depth = 0;             // 1 in the first function called
    long long skipped = 0;     // the steps in a gap
    std::optional<bool> held;  // for a branch or a loop: whether its body came next
    std::vector<Change> changes;
    std::string printed;
    // Each variable just after the step, or null if it does not exist then. In a recursion, the
    // innermost one.
    std::vector<ValuePointer> values;
};

struct Recording {
    // After a crash, the last is the one that never finished.
    std::vector<Step> steps;
    std::vector<Node> tree;                  // the first that a function was given, as it was then
    std::vector<ValuePointer> first_values;  // of each variable, in any call
    bool reached_limit = false;  // it was still going after Limits::steps, and was ended
};

struct Limits {
    int repeats = 400;  // once a statement has run this often, a gap lasts until a new one runs
    int side = 32;      // items kept in each direction of a big table
    int length = 100;   // items kept of a big list
    long long steps = 3'000'000;
};

// `run` must start the probed copy that was made for `file`, and wait for it. It is called a second
// time if the run ends in or just after a gap, to get the last steps.
Recording record(const Code& code, const std::filesystem::path& file,
                 const std::function<void()>& run, const Limits& limits = {});

// The first step of those with which a long run ends, or 0 if every step was recorded.
std::size_t after_last_gap(const Recording& recording);

// What a step changed, in the names used on its line: "dist[2] = 1", "q gains 5".
std::vector<std::string> changes_in(const Code& code, const Step& step);

}  // namespace tutor
