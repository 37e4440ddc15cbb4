#include "runner/crash.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace runner {
namespace {

struct Sign {
    const char* words;
    Crash crash;
};

// The first that appears is taken. They are from libstdc++, libc++, MSVC and the sanitizers.
constexpr Sign signs[] = {
    {"empty()'", Crash::empty_container},
    {"!empty()", Crash::empty_container},
    {"called on an empty", Crash::empty_container},
    {"called on empty", Crash::empty_container},
    {"empty before pop", Crash::empty_container},
    {"cannot dereference value-initialized", Crash::empty_container},
    {"use-after-", Crash::freed_memory},
    {"double-free", Crash::freed_memory},
    {"stack-overflow", Crash::no_stack},
    {"signed integer overflow", Crash::overflow},
    {"without returning a value", Crash::no_return},
    {"division by zero", Crash::division_by_zero},
    {"size()'", Crash::bad_index},
    {"size(), true)'", Crash::bad_index},
    {"out of bounds", Crash::bad_index},
    {"out-of-bounds", Crash::bad_index},
    {"subscript out of range", Crash::bad_index},
    {"-buffer-", Crash::bad_index},
    {"out_of_range", Crash::bad_index},
    {"not a valid value for type", Crash::unset_value},
    {"too-big", Crash::absurd_size},
    {"exceeds maximum supported size", Crash::absurd_size},
    {"null pointer", Crash::null_pointer},
    {"zero page", Crash::null_pointer},
    {"SEGV", Crash::wild_address},
};

// Where the line begins on which a report does, or the end of the text.
std::size_t start_of_report(const std::string& printed) {
    std::size_t first = printed.size();
    for (const char* ours :
         {"\x1e", "Sanitizer:", "==================================================\n==",
          ": runtime error: ", "runtime error: SEGV", "runtime error: division", ": Assertion '",
          ": assertion ", ": libc++ Hardening assertion", ": _LIBCPP_ASSERT '",
          " : Assertion failed", "terminate called", "libc++abi: "}) {
        const std::size_t at = printed.find(ours);
        if (at != std::string::npos) first = std::min(first, printed.rfind('\n', at) + 1);
    }
    return first;
}

}  // namespace

Crash kind_of_crash(const std::string& report) {
    const std::string_view ours = std::string_view(report).substr(start_of_report(report));
    for (const Sign& sign : signs) {
        if (base::contains(ours, sign.words)) return sign.crash;
    }
    return Crash::unknown;
}

std::string in_words(Crash crash) {
    constexpr const char* sentences[] = {
        "",
        "It used an index outside a vector, string or array.",
        "It used memory that had already been given back.",
        "It asked an empty container for an element, or popped from one.",
        "A calculation overflowed its integer type.",
        "It reached the end of a function without a return.",
        "It used up the call stack.",
        "It divided by zero.",
        "It read a variable that was never given a value.",
        "It asked for an impossible amount of memory.",
        "It used an address that is not its own, as a wild index does.",
        "It followed a null pointer.",
    };
    return sentences[static_cast<int>(crash)];
}

int line_of_crash(const std::string& report) {
    const std::string_view name = "answer.cpp:";
    const std::size_t at = report.find(name, start_of_report(report));
    return at == std::string::npos ? 0 : std::atoi(report.c_str() + at + name.size());
}

std::string own_output(const std::string& printed) {
    const std::size_t report = start_of_report(printed);
    // A report may carry on from a line that the answer had not finished. It opens with a path.
    const std::string line = printed.substr(report, printed.find('\n', report) - report);
    std::size_t unfinished = std::min(line.find('/'), line.find("AddressSanitizer"));
    unfinished = std::min({unfinished, line.find("====="), line.find("terminate called")});
    return printed.substr(0, report + (unfinished == std::string::npos ? 0 : unfinished));
}

}  // namespace runner
