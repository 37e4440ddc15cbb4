#include "judge/test_file.h"

#include <chrono>

#include "checker/leftovers.h"
#include "judge/describe.h"
#include "judge/examine.h"
#include "judge/guards.h"

namespace judge {
namespace {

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
        if (place.empty() &&
            !(base::contains(log, name) && base::contains(line, "undefined reference")))
            break;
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

Verdict on_doubtful_test(const project::Exercise& exercise, const base::Record& failed) {
    Strings lines = base::wrap("The test " + failed.first("test") + " failed:", 80);
    lines.emplace_back();
    Strings message = base::lines_of(base::printable(failed.first("message")));
    message.resize(std::min<std::size_t>(message.size(), 12));
    for (const std::string& line : message) {
        for (const std::string& part :
             line.size() <= 76 ? Strings{line} : base::wrap(base::shorten(line, 150), 76))
            lines.push_back("    " + part);
    }
    lines.emplace_back();
    std::string advice =
        "The checker found nothing wrong with what your function returned, so the test's "
        "expectation may be what is wrong. Look at it in " +
        project::shown(exercise.test_file());
    if (checker::checks_of(exercise.name).fault) {
        advice +=
            ". This exercise allows several right answers, and EXPECT_EQ accepts only one. To "
            "accept any, write EXPECT_TRUE(passes_on(...)) with the same arguments.";
    }
    append(lines, base::wrap(advice, 80));
    return explained(State::not_yet, lines);
}

}  // namespace

std::optional<Verdict> build_test_program(const project::Exercise& exercise) {
    try {
        project::build({exercise.name + "_test", "runner"});
        return std::nullopt;
    } catch (const project::BuildFailure& failure) {
        if (auto verdict = blame_test_file(exercise, failure.what())) return verdict;
        throw base::MachineFault(failure.what());
    }
}

Cases run_cases(const Answer& answer, const fs::path& folder) {
    base::Command command(project::settings("emulator"));
    append(command.words, {project::program(answer.exercise.name + "_test").string(), "--folder",
                           folder.string()});
    command.environment = {"GTEST_TOTAL_SHARDS=1", "GTEST_SHARD_INDEX=0"};
    // A test's own code has no guards, so it gets five seconds between two questions.
    auto last_heard = std::chrono::steady_clock::now();
    command.must_stop = [&] {
        const auto now = std::chrono::steady_clock::now();
        if (fs::exists(folder / "question") || !fs::exists(folder / "failed_test"))
            last_heard = now;
        return now - last_heard > std::chrono::seconds(5);
    };
    command.seconds = 600;
    const base::Finished finished = base::run(command);
    if (fs::exists(folder / "wrong_call")) return {base::read_file(folder / "wrong_call"), {}};
    if (finished.status == 0) return {};
    const bool was_killed = finished.status == 128 + 9 && !finished.stopped;
    const std::string failed =
        fs::exists(folder / "failed_test") ? base::read_file(folder / "failed_test") : "";
    if (failed.empty() || was_killed || base::contains(failed, base::MachineFault("").what())) {
        throw base::MachineFault("the test program ended with status " +
                                 std::to_string(finished.status) + ".\n" +
                                 base::shorten(failed + finished.output, 600));
    }
    return {"", on_doubtful_test(answer.exercise, base::Record(failed))};
}

int ask(const Strings& words) {
    const project::Exercise& exercise = project::find_exercise(words.at(0));
    const fs::path folder = words.at(2);
    const auto reply = [&](int status, const std::string& text) {
        base::write_file(folder / "reply", text);
        return status;
    };
    checker::Subject subject = subject_for(exercise);
    subject.launch = launch_of(program_in(folder));
    if (!fs::exists(program_in(folder))) {
        const Compiled compiled = compile({exercise, words[1]}, Build::guarded, folder);
        if (compiled.program.empty()) return reply(1, base::join(compiled.report, "\n"));
    }

    const std::string question = base::read_file(folder / "question");
    std::optional<checker::Failure> failure;
    if (const std::size_t space = question.find(' '); space != std::string::npos) {
        const checker::Trial trial =
            subject.run({subject.kind.parse(question.substr(space))}).at(0);
        if (!trial.passed) base::write_file(folder / "wrong_call", *trial.arguments);
        // A wrong result goes back to the test, for GoogleTest to report.
        if (trial.passed || (trial.returned() && base::starts_with(question, "call")))
            return reply(0, trial.outcome.text);
        failure = {trial, {}};
    }
    if (fs::exists(folder / "failed_test")) return reply(1, "");  // The judge has its own words.

    const Answer answer(exercise, words[1]);
    offer_bare_program(answer, folder, subject);
    if (question == "tiny")
        failure = checker::as_failure(subject.first_failure(subject.kind.tiny()));
    if (question == "random") failure = checker::first_random_failure(subject);
    if (question == "large") failure = checker::as_failure(checker::first_large_failure(subject));
    if (!failure) return reply(0, "");
    const Verdict verdict = examine(answer, subject, *failure);
    return reply(1,
                 '\n' + base::join(describe(verdict, exercise, project::shown(answer.file)), "\n"));
}

}  // namespace judge
