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

void record(Ending ending, std::string text) {
    if (results == nullptr) return;
    if (base::has_read_input()) ending = Ending::read_input;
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

void serve(std::string_view line) {
    for (long long* limit : {&budget.work, &budget.memory, &budget.milliseconds})
        *limit = Literal<long long>::read(line);
    pool::set_open(Literal<bool>::read(line) && mode == Mode::quiet);
    // Left uncaught, an exception aborts with the stack of its throw still there to print.
    if (mode == Mode::trace) return record(Ending::returned, call(line));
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
    // Some libraries print a failed assertion to standard output, and do not flush it.
    std::setvbuf(stdout, nullptr, mode == Mode::prints || mode == Mode::trace ? _IONBF : _IOFBF,
                 BUFSIZ);
    if (mode == Mode::prints) {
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
    if (mode == Mode::trace) std::abort();  // for the sanitizer's stack trace
    std::_Exit(status_stopped_by_guards);
}

}  // namespace runner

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
