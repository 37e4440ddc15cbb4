#include <gtest/gtest.h>

#include <chrono>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

#include "base/arguments.h"
#include "base/parallel.h"
#include "checker/checker.h"
#include "checker/test_run.h"
#include "judge/compile.h"
#include "judge/describe.h"
#include "judge/examine.h"
#include "judge/guards.h"
#include "judge/programs.h"

namespace judge {
namespace {

Verdict on_doubtful_test(const std::string& test, const std::string& message) {
    Verdict verdict;
    verdict.state = State::not_yet;
    verdict.test = test;
    verdict.test_message = message;
    verdict.may_be_luck = true;
    return verdict;
}

// Follows the tests, to tell a failure of the answer from a failure of a test.
class Listener : public testing::EmptyTestEventListener {
public:
    explicit Listener(fs::path record) : record_(std::move(record)) {}

    std::string test_of_answer;       // the first that the answer failed
    std::optional<Verdict> doubtful;  // on the first that failed with the answer in the right

    // A test's own code has no guards, so this verdict stands unless the test comes to an end.
    void OnTestStart(const testing::TestInfo& test) override {
        name_ = test.test_suite_name() + std::string(".") + test.name();
        if (!record_.empty()) {
            base::write_file(
                record_,
                to_record(on_doubtful_test(name_, "It crashed, or never ended, in its own code."))
                    .text());
        }
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
        if (checker::test_run().first_failure) {
            if (test_of_answer.empty()) test_of_answer = name_;
        } else if (!doubtful) {
            const std::string place = result.file_name() == nullptr
                                          ? ""
                                          : project::shown(result.file_name()) + ':' +
                                                std::to_string(result.line_number()) + '\n';
            doubtful = on_doubtful_test(name_, place + result.summary());
        }
    }

private:
    fs::path record_;
    std::string name_;
};

// Ends this program if a test spends five seconds in its own code, without one call to the checker.
class TestWatch {
public:
    TestWatch() : thread_([this] { keep_watch(); }) {}
    ~TestWatch() {
        {
            const std::lock_guard<std::mutex> lock(mutex_);
            over_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

private:
    void keep_watch() {
        std::unique_lock<std::mutex> lock(mutex_);
        for (int ticks = 0; ticks < 50; ticks = checker::test_run().in_a_check ? 0 : ticks + 1) {
            if (wake_.wait_for(lock, std::chrono::milliseconds(100), [this] { return over_; }))
                return;
        }
        std::_Exit(1);
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    bool over_ = false;
    std::thread thread_;
};

// Builds the answer, and uses a second core for whatever else will be needed.
Compiled set_up(const Answer& answer, const fs::path& folder, checker::Subject& subject) {
    if (answer.may_leave_memory_unset()) {
        subject.bare_program = [&answer, folder, program = std::make_shared<std::string>()] {
            if (program->empty())
                *program = compile(answer, Build::bare, folder / "bare").program.string();
            return *program;
        };
    }
    Compiled compiled;
    base::in_parallel(subject.jobs > 1 ? 2 : 1, [&](int task) {
        if (task == 0) compiled = compile(answer, Build::guarded, folder);
        if (task == 1 && subject.bare_program) subject.bare_program();
        if (task == 1) checker::test_run().large_inputs->prepare_meanwhile();
    });
    return compiled;
}

Verdict run_tests(const Answer& answer, const fs::path& record) {
    checker::TestRun& run = checker::test_run();
    auto* listener = new Listener(record);  // GoogleTest owns it.
    testing::UnitTest::GetInstance()->listeners().Append(listener);
    {
        std::optional<TestWatch> watch;
        if (!record.empty()) watch.emplace();
        [[maybe_unused]] const int status = RUN_ALL_TESTS();
    }
    if (!record.empty()) fs::remove(record);
    if (run.machine_fault) std::rethrow_exception(run.machine_fault);
    run.large_inputs.reset();
    Verdict verdict;
    verdict.state = State::solved;
    if (!run.first_failure) return listener->doubtful.value_or(verdict);
    verdict = examine(answer, *run.subject, *run.first_failure);
    verdict.test = listener->test_of_answer;
    return verdict;
}

Verdict judge_answer(const Answer& answer, const fs::path& folder, const fs::path& record,
                     const std::optional<std::string>& program) {
    checker::TestRun& run = checker::test_run();
    checker::Subject& subject = run.subject.emplace(checker::rules(), runner::Launch(""));
    subject.jobs = base::sensible_jobs();
    run.large_inputs.emplace(subject);
    Compiled compiled;
    if (program) compiled.program = *program;
    if (!program) compiled = set_up(answer, folder, subject);
    Verdict verdict;
    if (compiled.program.empty()) {
        verdict.state = State::does_not_compile;
        verdict.explanation = compiled.report;
        verdict.may_be_luck = true;  // A header that is missing now may be there next time.
    } else {
        subject.launch.program = compiled.program.string();
        if (subject.jobs > 1) run.large_inputs->climb_meanwhile();
        verdict = run_tests(answer, record);
        if (!compiled.report.empty()) verdict.warning = compiled.report[0];
    }
    verdict.included = compiled.included;
    if (!program) verdict.guards_off = guards().off;
    return verdict;
}

int work_for_the_judge(const project::Exercise& exercise, const fs::path& file,
                       const fs::path& folder, const std::optional<std::string>& program) {
    // Whatever the environment says.
    testing::GTEST_FLAG(filter) = "*";
    testing::GTEST_FLAG(repeat) = 1;
    testing::GTEST_FLAG(shuffle) = testing::GTEST_FLAG(fail_fast) = false;
    testing::GTEST_FLAG(break_on_failure) = testing::GTEST_FLAG(throw_on_failure) = false;
    testing::GTEST_FLAG(catch_exceptions) = true;
    checker::test_run().stops_at_first_failure = true;
    try {
        const Answer answer(exercise, file, base::read_file(folder / "answer.cpp"));
        const Verdict verdict = judge_answer(answer, folder, folder / "verdict", program);
        base::write_file(folder / "verdict", to_record(verdict).text());
        return 0;
    } catch (const base::MachineFault& fault) {
        base::Record record;
        record.add("cause", fault.cause);
        base::write_file(folder / "fault", record.text());
        return 2;
    }
}

int test_an_answer(const Strings& words) {
    base::Arguments arguments(words);
    const auto other_file = arguments.option("--file");
    const auto folder = arguments.option("--folder");
    const auto program = arguments.option("--program");
    if (arguments.flag("--help") || testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();
    arguments.rest(0);
    const project::Exercise& exercise = project::find_exercise(checker::rules().name);
    const fs::path file = other_file ? fs::path(*other_file) : exercise.answer();
    if (folder) return work_for_the_judge(exercise, file, *folder, program);

    const base::Scratch scratch(project::memory_folder() / "answers");
    const Verdict verdict = judge_answer({exercise, file}, scratch.path(), {}, program);
    if (verdict.state == State::solved) return 0;
    std::cout << '\n'
              << base::join(describe(verdict, exercise, project::shown(file)), "\n") << '\n';
    return 1;
}

}  // namespace

int run_test_program(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    return base::run_main(argc, argv, test_an_answer);
}

}  // namespace judge
