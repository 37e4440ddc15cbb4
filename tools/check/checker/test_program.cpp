// What NAME_test and NAME_debug have in place of the checker: they put each question to
// `course ask`. judge/test_file.h describes the folder through which they talk.
#include "base/arguments.h"
#include "base/os.h"
#include "base/record.h"
#include "checker/checker.h"
#include "project/project.h"

namespace checker {
namespace {

base::fs::path conversation;
base::Strings ask_command;
bool works_for_the_judge = false;

// A failure's message is the verdict, and a success's is the result of the call.
testing::AssertionResult ask(const std::string& question) {
    base::write_file(conversation / "question", question);
    const base::Finished finished = base::run(base::Command(ask_command));
    base::fs::remove(conversation / "question");
    if (finished.status > 1) throw std::runtime_error(finished.output);
    return testing::AssertionResult(finished.status == 0)
           << base::read_file(conversation / "reply");
}

// The judge runs these three itself.
testing::AssertionResult ask_unless_judged(const char* check) {
    return works_for_the_judge ? testing::AssertionSuccess() : ask(check);
}

// Leaves a record of the first test that fails, or that never comes to its end.
class Listener : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        name_ = test.test_suite_name() + std::string(".") + test.name();
        note("It crashed, or never ended, in its own code.");
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
        const char* file = result.file_name();
        note(
            (file ? project::shown(file) + ':' + std::to_string(result.line_number()) + '\n' : "") +
            result.summary());
        std::_Exit(1);
    }

    void OnTestProgramEnd(const testing::UnitTest& /*all*/) override {
        base::fs::remove(conversation / "failed_test");
    }

    void note(const std::string& message) const {
        base::Record record;
        record.add("test", name_);
        record.add("message", message);
        base::write_file(conversation / "failed_test", record.text());
    }

    std::string name_;
};

int test_an_answer(const base::Strings& words) {
    base::Arguments arguments(words);
    const auto file = arguments.option("--file");
    const auto folder = arguments.option("--folder");
    if (arguments.flag("--help") || testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();
    arguments.rest(0);
    const std::string program = base::fs::path(base::this_program()).stem().string();
    const project::Exercise& exercise =
        project::find_exercise(program.substr(0, program.rfind('_')));
    const base::Scratch scratch(project::memory_folder() / "answers");
    works_for_the_judge = folder.has_value();
    conversation = folder.value_or(scratch.path().string());
    ask_command = {project::program("course").string(), "ask", exercise.name,
                   file.value_or(exercise.answer().string()), conversation.string()};
    if (works_for_the_judge) {
        // Whatever the environment says.
        testing::GTEST_FLAG(filter) = "*";
        testing::GTEST_FLAG(repeat) = 1;
        testing::GTEST_FLAG(shuffle) = testing::GTEST_FLAG(break_on_failure) = false;
        testing::GTEST_FLAG(catch_exceptions) = true;
        testing::UnitTest::GetInstance()->listeners().Append(new Listener);  // GoogleTest owns it.
    }
    return RUN_ALL_TESTS();
}

}  // namespace

testing::AssertionResult passes_every_tiny_input() {
    return ask_unless_judged("tiny");
}

testing::AssertionResult passes_random_inputs() {
    return ask_unless_judged("random");
}

testing::AssertionResult passes_large_inputs() {
    return ask_unless_judged("large");
}

testing::AssertionResult passes_on_literals(const std::string& arguments) {
    return ask("check " + arguments);
}

std::string call_under_guards(const std::string& arguments) {
    const testing::AssertionResult reply = ask("call " + arguments);
    if (!reply) throw std::runtime_error(reply.message());
    return reply.message();
}

Lists tabulate(const std::function<Ints(int)>& neighbors, Ints vertices) {
    Lists lists;
    std::vector<bool> asked(200'000);
    while (!vertices.empty()) {
        const std::size_t v = vertices.back();
        vertices.pop_back();
        if (v >= asked.size()) throw std::out_of_range("a vertex must be from 0 to 199,999");
        if (asked[v]) continue;
        asked[v] = true;
        if (v >= lists.size()) lists.resize(v + 1);
        lists[v] = neighbors(static_cast<int>(v));
        vertices.insert(vertices.end(), lists[v].begin(), lists[v].end());
    }
    return lists;
}

int run_tests(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    return base::run_main(argc, argv, test_an_answer);
}

}  // namespace checker
