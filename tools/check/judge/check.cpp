#include "judge/check.h"

#include <optional>

#include "base/terminal.h"
#include "judge/compile.h"
#include "judge/guards.h"
#include "judge/skeleton.h"

namespace judge {
namespace {

Verdict explained(State state, Strings explanation) {
    Verdict verdict;
    verdict.state = state;
    verdict.explanation = std::move(explanation);
    verdict.may_be_luck = true;
    return verdict;
}

// A learner may add cases to the test file, and a slip there concerns this exercise alone.
std::optional<Verdict> blame_test_file(const project::Exercise& exercise, const std::string& log) {
    const std::string name = exercise.test_file().filename().string();
    std::string place;
    for (const std::string& line : base::lines_of(log)) {
        const std::size_t at = line.find(name);
        const std::size_t end = line.find_first_not_of("0123456789", at + name.size() + 1);
        if (at != std::string::npos && end > at + name.size() + 1 && place.empty())
            place = ':' + line.substr(at + name.size() + 1, end - at - name.size() - 1);
        const std::size_t error = std::min(line.find("error"), line.find("undefined reference"));
        if (error == std::string::npos || base::contains(line, "fatal error: error")) continue;
        if (place.empty() && !base::contains(log, exercise.name + "_cases.dir")) break;
        if (place.empty() && !base::contains(line, "undefined reference")) break;
        Strings lines = {"It is the test file that does not compile, so your answer was not tried.",
                         "The first error is at " + project::shown(exercise.test_file()) + place,
                         ""};
        for (const std::string& part :
             base::wrap(base::shorten(base::printable(line.substr(error)), 360), 76))
            lines.push_back("    " + part);
        return explained(State::does_not_compile, lines);
    }
    return std::nullopt;
}

// Brings the test program and the guards up to date. Gives a verdict if the test file forbids that.
std::optional<Verdict> get_ready(const project::Exercise& exercise, int jobs) {
    try {
        const auto step = [&](int which) {
            if (which == 0) build_test_program(exercise);
            if (which == 1) guards();
        };
        if (jobs > 1) base::in_parallel(2, step);
        if (jobs == 1) step(0);
        guards();
        return std::nullopt;
    } catch (const project::BuildFailure& failure) {
        if (auto verdict = blame_test_file(exercise, failure.what())) return verdict;
        throw base::MachineFault(failure.what());
    }
}

// See programs.h for the other end.
Verdict ask_test_program(const Answer& answer, int jobs) {
    const base::Scratch scratch(project::memory_folder() / "answers");
    base::write_file(scratch / "answer.cpp", answer.source);
    base::Command command(project::settings("emulator"));
    append(command.words, {project::program(answer.exercise.name + "_test").string(), "--file",
                           answer.file.string(), "--folder", scratch.path().string()});
    if (!project::settings("emulator").empty()) {
        // A program under an emulator cannot start this machine's compiler.
        const Compiled compiled = compile(answer, Build::guarded, scratch.path());
        if (compiled.program.empty()) return explained(State::does_not_compile, compiled.report);
        append(command.words, {"--program", compiled.program.string()});
    }
    command.environment = {"COURSE_JOBS=" + std::to_string(jobs), "GTEST_TOTAL_SHARDS=1",
                           "GTEST_SHARD_INDEX=0"};
    const base::Finished finished = base::run(command);
    const auto record_in = [&](const char* file) {
        return base::Record(fs::exists(scratch / file) ? base::read_file(scratch / file) : "");
    };
    const std::string fault = record_in("fault").first("cause");
    if (!fault.empty()) throw base::MachineFault(fault);
    if (finished.status != 128 + 9 && finished.status != 2 && fs::exists(scratch / "verdict"))
        return from_record(record_in("verdict"));
    throw base::MachineFault(
        "the checker ended with status " + std::to_string(finished.status) + ".\n" +
        finished.output.substr(finished.output.size() -
                               std::min<std::size_t>(600, finished.output.size())));
}

Verdict run_or_prove_again(const Answer& answer, int jobs) {
    try {
        return ask_test_program(answer, jobs);
    } catch (const base::MachineFault&) {
        // The machine may have changed in some way that makes fewer guards work.
        forget_guards();
        guards();
        return ask_test_program(answer, jobs);
    }
}

}  // namespace

void build_test_program(const project::Exercise& exercise) {
    project::build({exercise.name + "_test", "runner"});
}

std::string fingerprint(const Answer& answer) {
    const project::Exercise& exercise = answer.exercise;
    std::string all = toolchain_fingerprint() + base::join(guards().on, ",") + answer.source;
    for (const fs::path& file :
         {project::program(exercise.name + "_test"), exercise.step_file("exercises.h"),
          fs::path(project::setting(exercise.name + ".entry"))}) {
        all += base::fingerprint(base::read_file(file));
    }
    return base::fingerprint(all);
}

Verdict check_afresh(const Answer& answer, int jobs) {
    const base::Waiting waiting("Checking " + answer.exercise.name);
    guards();
    return run_or_prove_again(answer, jobs);
}

Verdict check(const project::Exercise& exercise, const fs::path& file, int jobs) {
    const Answer answer(exercise, file);
    if (is_untouched(exercise, answer.source)) return {};
    const base::Waiting waiting("Checking " + exercise.name);
    if (auto verdict = get_ready(exercise, jobs)) return *verdict;
    const auto memory = [&] { return project::memory_folder() / "verdicts" / fingerprint(answer); };
    if (const fs::path kept = memory(); answer.stands_alone() && fs::exists(kept)) {
        const base::Record record(base::read_file(kept));
        if (!record.all("end").empty()) return from_record(record);
    }
    Verdict verdict = run_or_prove_again(answer, jobs);
    if (!verdict.may_be_luck && verdict.included.empty() && answer.stands_alone())
        base::write_file(memory(), to_record(verdict).text() + "end\n");
    return verdict;
}

Verdict check(const project::Exercise& exercise, int jobs) {
    if (fs::exists(exercise.answer())) return check(exercise, exercise.answer(), jobs);
    return explained(State::not_started,
                     {"The file is missing. To get it back: ./course reset " + exercise.name});
}

}  // namespace judge
