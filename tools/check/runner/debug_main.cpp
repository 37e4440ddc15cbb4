// The main() of a program for a debugger. It calls the learner's function directly, once for each
// line of a file of arguments. An exception is left uncaught, so that a debugger stops at its
// throw.
//
// ./course debug names the file. NAME_debug has that of the last failed check as FAILING_CALLS, and
// is an ordinary GoogleTest program if it is given flags or nothing has failed.
#include <cstdio>
#include <fstream>

#include "entry.h"

namespace checker {
int run_tests(int argc, char** argv);
}

// Stop in the debugger at an error, and leave out LeakSanitizer, which cannot run under one.
extern "C" const char* __asan_default_options() {  // NOLINT(bugprone-reserved-identifier)
    return "abort_on_error=1:detect_leaks=0:detect_container_overflow=0:print_legend=0";
}

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
#ifdef FAILING_CALLS
    std::ifstream calls(FAILING_CALLS);
    if (argc > 1 || !calls) return checker::run_tests(argc, argv);
#else
    std::ifstream calls(argv[argc - 1]);
#endif
    for (std::string arguments; std::getline(calls, arguments);) {
        std::printf("Calling it with %.200s\n", arguments.c_str());
        std::fflush(stdout);
        const auto just_call = [](runner::Invocation& call) { call(); };
        std::printf("It returned %.200s\n", runner::call_answer(arguments, just_call).c_str());
    }
}
