#include "runner/client.h"

#include <algorithm>
#include <chrono>

#include <fstream>

#include "base/error.h"
#include "base/files.h"
#include "base/os.h"
#include "base/parallel.h"
#include "base/text.h"
#include "runner/literal.h"

namespace runner {
namespace {

// On some kernels a sanitized program dies on one start in four.
constexpr int most_starts = 12;
constexpr int status_killed = 128 + 9;

Strings environment_for(const Launch& launch) {
    const std::string shared =
        (launch.mode == Mode::trace || launch.mode == Mode::program) && launch.with_lines
            ? "symbolize=1:allow_addr2line=1:color=never"
            : "symbolize=0:color=never";
    Strings environment = launch.environment;
    environment.push_back(
        "ASAN_OPTIONS=" + shared +
        ":malloc_fill_byte=190"
        ":max_malloc_fill_size=4096:detect_leaks=0:handle_abort=1:handle_sigill=1"
        ":handle_sigtrap=1:malloc_context_size=0:quarantine_size_mb=8:abort_on_error=0"
        ":max_allocation_size_mb=600:detect_stack_use_after_return=0"
        ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
        ":detect_container_overflow=0:detect_odr_violation=0:verify_asan_link_order=0");
    environment.push_back("UBSAN_OPTIONS=" + shared + ":print_stacktrace=1");
    // Or macOS warns, among the answer's own output, that the sanitizer has taken this zone.
    environment.emplace_back("MallocNanoZone=0");
    return environment;
}

// Each start is in an empty folder, which has only the answer's own files in it afterwards.
base::Finished run_until_started(base::Command command, const base::fs::path& results,
                                 double seconds_to_start) {
    base::Finished finished;
    int kills = 0;
    for (int start = 0; start < most_starts; ++start) {
        base::fs::remove(results);
        base::fs::remove_all(command.folder);
        base::fs::create_directory(command.folder);
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds_to_start);
        bool hangs = false;
        command.must_stop = [&] {
            hangs = std::chrono::steady_clock::now() > deadline && !base::fs::exists(results);
            return hangs || base::bytes_in(command.folder) > most_bytes_written;
        };
        finished = base::run(command);
        if (hangs) throw NeverStarts();
        if (finished.status == status_cannot_write)
            throw base::MachineFault("a result could not be written. Is the disk full?");
        if (finished.status == status_no_memory)
            throw base::MachineFault("there is too little memory to run an answer.");
        if (finished.status == status_killed && !finished.stopped) {
            if (++kills == 2)
                throw base::MachineFault("something kills a running answer. Is memory short?");
        } else if (base::fs::exists(results) || finished.stopped ||
                   finished.status == status_stopped_by_guards) {
            return finished;
        }
    }
    if (finished.status == 127)
        throw base::MachineFault("a compiled answer cannot be started: " + finished.output);
    return finished;
}

Outcome read_outcome(std::string_view line) {
    Outcome outcome;
    outcome.ending = static_cast<Ending>(Literal<int>::read(line));
    Usage& used = outcome.usage;
    for (long long* count :
         {&used.work, &used.allocated, &used.moved, &used.peak, &used.depth, &used.questions}) {
        *count = Literal<long long>::read(line);
    }
    outcome.text = line.substr(1);
    return outcome;
}

}  // namespace

std::string what_happened(const Outcome& outcome, bool is_tiny) {
    if (is_tiny && outcome.ending == Ending::too_much_work)
        return "had to be stopped. On so small an input, that points to an infinite loop";
    if (is_tiny && outcome.ending == Ending::too_much_memory)
        return "used far more memory than so small an input needs. That points to an infinite "
               "loop, or to a huge table";
    switch (outcome.ending) {
        case Ending::threw:
            return "threw an exception (" + base::shorten(base::printable(outcome.text), 140) + ")";
        case Ending::exited:
            return "ended the whole program instead of returning";
        case Ending::waited:
            return "went to sleep, or waited for something, and was stopped";
        case Ending::read_input:
            return "tried to read standard input";
        case Ending::too_much_work:
            return "is too slow: it was stopped for doing far more work than this input needs";
        case Ending::too_much_memory:
            return "was stopped for holding far more memory than this input needs";
        case Ending::too_deep:
            return "was stopped for using too much of the call stack: a stack overflow";
        case Ending::wrote_too_much:
            return "was stopped for writing over " +
                   std::to_string(most_bytes_written / 1'000'000) + " MB to files";
        default:
            return "crashed";
    }
}

Session run_calls(const Launch& launch, const std::vector<Call>& calls,
                  const std::function<void()>& meanwhile) {
    // Not in the system's folder for such things, which may be tiny or have an awkward name.
    const base::Scratch scratch(base::fs::path(launch.program).parent_path());
    std::ofstream lines(scratch / "calls", std::ios::binary);
    for (const auto& [budget, arguments] : calls)
        lines << literals(budget.work, budget.memory, budget.milliseconds, budget.stack,
                          budget.is_large)
              << ", " << arguments << '\n';
    if (!lines.flush()) throw base::MachineFault("a call could not be written. Is the disk full?");
    // Something to read, so that the runner can tell if the answer reads it.
    base::write_file(scratch / "input", "0\n");

    base::Command command(launch.emulator);
    command.folder = (scratch / "files").string();
    command.words.insert(
        command.words.end(),
        {launch.program, (scratch / "calls").string(), (scratch / "results").string(),
         std::string(1, static_cast<char>(launch.mode)), std::to_string(launch.fill)});
    command.input_file =
        launch.input_file.empty() ? (scratch / "input").string() : launch.input_file;
    command.environment = environment_for(launch);
    command.most_output = launch.most_output;
    command.seconds = 900;  // The runner stops itself long before, unless its watchdog is broken.
    base::Finished finished;
    base::in_parallel(meanwhile ? 2 : 1, [&](int task) {
        if (task == 0)
            finished = run_until_started(command, scratch / "results", launch.seconds_to_start);
        if (task == 1) meanwhile();
    });

    Session session;
    session.printed = std::move(finished.output);
    session.left_out = finished.left_out;

    session.reached_first_call = base::fs::exists(scratch / "results");
    if (session.reached_first_call) {
        const std::string results = base::read_file(scratch / "results");
        // A last line with no end was cut short.
        std::string_view rest = results;
        for (std::size_t end = rest.find('\n');
             end < rest.size() && session.outcomes.size() < calls.size(); end = rest.find('\n')) {
            session.outcomes.push_back(read_outcome(rest.substr(0, end)));
            rest.remove_prefix(end + 1);
        }
    }
    const bool explained =
        !session.outcomes.empty() && session.outcomes.back().ending > Ending::threw;
    if (session.outcomes.size() < calls.size() && !explained) {
        session.outcomes.push_back(
            {finished.status == 0 ? Ending::exited : Ending::crashed, {}, ""});
    }
    if (!explained && base::bytes_in(command.folder) > most_bytes_written)
        session.outcomes.back() = {Ending::wrote_too_much, {}, ""};
    return session;
}

Budget program_budget(long long stack) {
    return {2'000'000'000, 1'000'000'000, 20'000, false, stack - stack / 8};
}

Budget budget_for(long long size) {
    return {fixed_work + 6000 * size, std::min(64'000'000 + 2000 * size, 300'000'000LL),
            2000 + size / 16, size >= 10'000};
}

}  // namespace runner
