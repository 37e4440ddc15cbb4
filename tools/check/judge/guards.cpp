#include "judge/guards.h"

#include <cstdio>
#include <mutex>

#include "base/record.h"
#include "base/terminal.h"
#include "project/project.h"
#include "runner/crash.h"

namespace judge {
namespace {

using runner::Crash;
using runner::Ending;

fs::path guards_file() {
    return project::memory_folder() / ("guards" + project::setting("config") + ".txt");
}

// Why a guard is not even tried, or nothing.
std::string reason_to_skip(const std::string& guard) {
    if (guard == sanitizers && project::setting("wants_sanitizers") == "0")
        return "BFS_SANITIZERS is off";
    if (is_msvc() && (guard == sanitizers || guard == counted_work))
        return "the course has no flags for that on MSVC";
    return "";
}

// Makes one of the calls that known_answers.cpp has, and says what is amiss with how it went.
class KnownAnswers {
public:
    KnownAnswers(const fs::path& program, const Guards& guards)
        : launch_(launch_of(program, runner::Mode::trace)), guards_(guards) {
        launch_.with_lines = false;
        launch_.seconds_to_start = launch_.emulator.empty() ? 6 : 60;
    }

    std::string trouble() {
        const runner::Outcome right = call("right", runner::Mode::quiet);
        if (right.ending != Ending::returned || right.text != "99999")
            return "a right answer " +
                   (session_.reached_first_call ? runner::what_happened(right) : "could not start");
        for (const char* name : {"memcpy", "memmove", "memset", "erase"}) {
            if (guards_.has(counted_copying) &&
                call(name, runner::Mode::quiet).usage.moved < 300'000)
                return std::string(name) + "() is not counted";
        }
        // A library's assertions may walk the whole set on each erase.
        if (call("shrinking_set", runner::Mode::quiet, runner::budget_for(2000)).text != "0")
            return "a right answer that erases from a set is stopped";
        const runner::Outcome endless =
            call("endless", runner::Mode::quiet, {100'000, 1'000'000, 200});
        if (endless.ending != Ending::too_much_work) return "an endless loop is not stopped";
        if (guards_.has(counted_work) && endless.usage.work <= 100'000) return "nothing is counted";
        if (guards_.has(library_assertions)) {
            if (crash_of("bad_index") != Crash::bad_index) return "a bad index is not reported";
#if !defined(_LIBCPP_VERSION) || _LIBCPP_VERSION >= 180000  // An older one has no such assertion.
            if (crash_of("empty_queue") != Crash::empty_container)
                return "an empty queue is not reported";
#endif
        }
        if (guards_.has(sanitizers) && crash_of("overrun") != Crash::bad_index)
            return "an overrun of an array is not reported";
        return "";
    }

private:
    runner::Outcome call(const char* name, runner::Mode mode,
                         const runner::Budget& budget = runner::budget_for(100'000)) {
        launch_.mode = mode;
        session_ = runner::run_calls(launch_, {{budget, name}});
        return session_.outcomes.at(0);
    }

    Crash crash_of(const char* name) {
        call(name, runner::Mode::trace);
        return runner::kind_of_crash(session_.printed);
    }

    runner::Launch launch_;
    const Guards& guards_;
    runner::Session session_;
};

// What goes wrong under these guards, or nothing.
std::string trouble_with(const Guards& guards) {
    const base::Scratch scratch(project::memory_folder() / "answers");
    const fs::path source = project::source_folder() / "tools/check";
    const fs::path object = scratch / "known.obj";
    const fs::path program = scratch / ("known" + project::setting("program_suffix"));
    Strings flags = compile_flags(Build::guarded, guards);
    flags.push_back("-I" + source.string());
    append(flags, prologue_flags());
    if (guards.has(private_names)) flags.emplace_back("-DWITH_TAKEN_NAMES");
    base::Finished built = compile_object(flags, source / "judge/known_answers.cpp", object);
    if (built.status == 0 && guards.has(private_names)) built = make_names_private(object);
    if (built.status == 0) {
        Strings inputs = libraries_for(nullptr);
        inputs.insert(inputs.begin(), object.string());
        built = link_program(link_flags(Build::guarded, guards), inputs, program);
    }
    if (built.status != 0) {
        return "a right answer does not build (" +
               base::shorten(built.output.substr(0, built.output.find('\n')), 160) + ')';
    }
    try {
        return KnownAnswers(program, guards).trouble();
    } catch (const runner::NeverStarts&) {
        return "a program hangs before it starts";
    }
}

Guards prove_guards() {
    const base::Waiting waiting("Trying the guards");

    Guards guards;
    for (const std::string& guard : all_guards) {
        const std::string reason = reason_to_skip(guard);
        (reason.empty() ? guards.on : guards.off).push_back(guard);
        if (!reason.empty()) guards.reasons.push_back(reason);
    }
    // Give up one at a time, the most fragile first. The usual culprit then costs one more try.
    Strings suspects;
    Strings troubles;
    for (std::string trouble; !(trouble = trouble_with(guards)).empty();) {
        if (guards.on.empty()) {
            throw base::MachineFault("with the compiler " + project::setting("compiler") + ", " +
                                     trouble + ". See docs/setup.md.");
        }
        suspects.push_back(guards.on.front());
        troubles.push_back(trouble);
        guards.on.erase(guards.on.begin());
    }
    // The last to go was at fault. The others may be innocent.
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        guards.on.push_back(suspects[i]);
        const std::string trouble = i + 1 == suspects.size() ? troubles[i] : trouble_with(guards);
        if (trouble.empty()) continue;
        guards.on.pop_back();
        guards.off.push_back(suspects[i]);
        guards.reasons.push_back("with that guard on, " + trouble);
    }
    return guards;
}

void publish(const Guards& guards, const std::string& toolchain) {
    base::Record record;
    record.add("toolchain", toolchain);
    for (const std::string& guard : guards.on) record.add("on", guard);
    for (std::size_t i = 0; i < guards.off.size(); ++i) {
        record.add("off", guards.off[i]);
        record.add("reason", guards.reasons[i]);
        const std::string notice =
            "Answers are checked without " + guards.off[i] + " here: " + guards.reasons[i] + '.';
        std::fprintf(stderr, "%s\n",
                     base::join(base::wrap(base::printable(notice), 80), "\n").c_str());
    }
    base::write_file(guards_file(), record.text());
    // For NAME_debug: see tools/cmake/steps.cmake.
    const fs::path debug = project::memory_folder() / "debug";
    base::write_file(debug / "compile.flags",
                     '"' + base::join(compile_flags(Build::debug, guards), "\" \"") + '"');
    base::write_file(debug / "link.flags", base::join(link_flags(Build::debug, guards), " "));
}

}  // namespace

Guards guards() {
    static std::mutex mutex;
    const std::lock_guard<std::mutex> lock(mutex);
    const auto remembered = [] {
        return base::Record(fs::exists(guards_file()) ? base::read_file(guards_file()) : "");
    };
    base::Record record = remembered();
    if (record.first("toolchain") != toolchain_fingerprint()) {
        project::build({"runner"});
        const std::string toolchain = toolchain_fingerprint();
        if (remembered().first("toolchain") != toolchain) publish(prove_guards(), toolchain);
        record = remembered();
    }
    return {record.all("on"), record.all("off"), record.all("reason")};
}

void forget_guards() {
    std::error_code ignored;
    fs::remove(guards_file(), ignored);
}

std::string compiler_fingerprint() {
    return project::setting("compiler") + project::setting("compiler_version") +
           base::identity(project::settings("compiler").at(0));
}

std::string toolchain_fingerprint() {
    std::string all = compiler_fingerprint() + std::to_string(base::allowance().address_space);
    for (const char* key : {"config", "wants_sanitizers"}) all += project::setting(key) + '\n';
    for (const std::string& library : libraries_for(nullptr)) all += base::identity(library);
    const Guards every = {all_guards, {}, {}};
    all += base::join(compile_flags(Build::guarded, every), " ");
    return base::fingerprint(all + base::join(link_flags(Build::guarded, every), " "));
}

runner::Launch launch_of(const fs::path& program, runner::Mode mode) {
    runner::Launch launch(program.string(), mode);
    // A cross-compiled program is under the emulator already.
    if (!base::ends_with(base::this_program(), project::setting("program_suffix")))
        launch.emulator = project::settings("emulator");
    return launch;
}

}  // namespace judge
