// The runner: see protocol.h.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <fstream>
#include <iostream>

#include "base/os.h"
#include "runner/entry.h"
#include "runner/literal.h"
#include "runner/meter.h"
#include "runner/pool.h"

namespace runner {
namespace {

std::FILE* results = nullptr;
Mode mode = Mode::quiet;
Budget budget;

void tell_of_the_input() {
    if (mode != Mode::program) return;
    if (std::cin.fail()) std::fprintf(stderr, "\n%s\n", std::cin.eof() ? cin_ran_out : cin_failed);
    if (std::feof(stdin)) std::fprintf(stderr, "\n%s\n", stdin_ran_out);
}

void record(Ending ending, std::string text) {
    if (results == nullptr) return;
    tell_of_the_input();
    if (mode != Mode::program && base::has_read_input()) ending = Ending::read_input;
    const Usage& used = meter::usage;
    std::replace(text.begin(), text.end(), '\n', ' ');
    std::fprintf(results, "%d %lld %lld %lld %lld %lld %lld ", static_cast<int>(ending), used.work,
                 used.allocated, used.moved, used.peak, used.depth, used.questions);
    text += '\n';
    std::fwrite(text.data(), 1, text.size(), results);
    if (std::fflush(results) != 0 || std::ferror(results)) std::_Exit(status_cannot_write);
}

// Room for a local table of the largest size.
void paint_stack() {
    alignas(8) char below[4 << 20];
    meter::fill_uncounted(below, sizeof below, meter::fresh_memory_holds);
}

void measure(Invocation& invoke) {
    void (*volatile const never_inlined)() = paint_stack;
    if (mode == Mode::painted) never_inlined();
    meter::start(budget);
    invoke();
    meter::finish();
    meter::usage.questions = questions_asked;
}

std::string call(std::string_view arguments) {
    return call_answer(arguments, measure);
}

void serve_program(std::string_view line) {
    try {
        record(Ending::returned, call(line));
    } catch (const BadLiteral& error) {
        record(Ending::threw, error.in(line.substr(2)));
    }
}

void serve(std::string_view line) {
    for (long long* limit : {&budget.work, &budget.memory, &budget.milliseconds, &budget.stack})
        *limit = Literal<long long>::read(line);
    pool::set_open(Literal<bool>::read(line) && mode == Mode::quiet);
    // Left uncaught, an exception aborts with the stack of its throw still there to print.
    if (mode == Mode::trace) return record(Ending::returned, call(line));
    if (mode == Mode::program) return serve_program(line);
    try {
        record(Ending::returned, call(line));
    } catch (const std::exception& error) {
        meter::finish();
        record(Ending::threw, error.what());
    } catch (...) {
        meter::finish();
        record(Ending::threw, "something that is not a std::exception");
    }
}

void set_up_output() {
    const char* output = mode == Mode::program ? std::getenv("BFS_OUTPUT") : nullptr;
    if (output != nullptr && std::freopen(output, "wb", stdout) == nullptr)
        std::_Exit(status_cannot_write);
    // Some libraries print a failed assertion to standard output, and do not flush it.
    std::setvbuf(stdout, nullptr, mode == Mode::quiet || mode == Mode::painted ? _IOFBF : _IONBF,
                 BUFSIZ);
    if (mode == Mode::prints || mode == Mode::program) {
        std::cout << std::unitbuf;
        return;
    }
    // A stream in a bad state skips its formatting, so debugging lines cost next to nothing.
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
        stream->setstate(std::ios::badbit);
    }
    if (mode == Mode::trace) return;
    base::silence(base::Stream::output);
    base::silence(base::Stream::error);
}

}  // namespace

void meter::abandon(Ending ending) {
    record(ending, "");
    // For the sanitizer's stack trace.
    if (mode == Mode::trace || (mode == Mode::program && ending != Ending::exited)) std::abort();
    std::_Exit(status_stopped_by_guards);
}

}  // namespace runner

// The sanitizers call these before a report, which takes time and must not be cut short.
extern "C" void __asan_on_error() {  // NOLINT(bugprone-reserved-identifier)
    runner::tell_of_the_input();
    runner::meter::be_patient();
}
extern "C" void __ubsan_on_report() {  // NOLINT(bugprone-reserved-identifier)
    __asan_on_error();
}

int main(int argc, char** argv) {
    using namespace runner;
    meter::finish();
    if (argc != 5) return 2;

    std::ifstream calls(argv[1], std::ios::binary);
    results = std::fopen(argv[2], "wb");
    if (results == nullptr) return status_cannot_write;
    mode = static_cast<Mode>(argv[3][0]);
    meter::fresh_memory_holds = std::atoi(argv[4]);
    if (mode == Mode::trace) meter::be_patient();
    set_up_output();
    std::atexit([] { meter::stop(Ending::exited); });
    for (std::string line; std::getline(calls, line);) serve(line);
    std::_Exit(0);
}
