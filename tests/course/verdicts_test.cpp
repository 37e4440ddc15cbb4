// The checker on answers that are not searches gone wrong, and on the shared sample answers.
#include <gtest/gtest.h>

#include <cstdlib>

#include "catalogue/catalogue.h"
#include "course/support.h"
#include "judge/skeleton.h"

namespace {

namespace fs = base::fs;
using judge::State;

std::string with_body(const std::string& body, const std::string& before = "") {
    return "#include <cstdio>\n#include <cstdlib>\n" + before +
           "\nint fewest_presses(int start, int target, int limit) {\n" + body + "\n}\n";
}

TEST(Verdicts, ACompileErrorShowsTheFirstErrorAndItsLine) {
    const judge::Verdict verdict =
        judge_source("fewest_presses", with_body("return oops;\nalso wrong"));
    EXPECT_EQ(verdict.state, State::does_not_compile);
    EXPECT_SAYS(text_of(verdict), "yours.cpp:5");
    EXPECT_SAYS(text_of(verdict), "5 | return oops;");
    EXPECT_FALSE(base::contains(text_of(verdict), "also"));
}

TEST(Verdicts, EverydayCompileErrorsAreExplained) {
    const std::pair<const char*, const char*> slips[] = {
        {"std::queue<int> queue; int first = queue.pop();", "read front() first"},
        {"std::queue<int> queue; queue.push_back(1);", "has push(), front() and pop()"},
        {"std::vector<int> list; list.push(1);", "A vector has push_back()"},
        {"std::queue<std::pair<int, int>> queue; queue.push(1, 2);", "A pair needs braces"},
        {"std::string row = \"#\"; if (row[0] == \"#\") return 1;", "single quotes"},
        {"const std::string row = \".\"; row[0] = '#';", "const cannot be changed"},
        {"std::unordered_set<std::pair<int, int>> seen;", "cannot hash a pair"},
        {"vector<int> list;", "begin with std::"},
    };
    for (const auto& [body, tip] : slips) {
        const auto verdict = judge_source(
            "fewest_presses", with_body(body, "#include <queue>\n#include <unordered_set>"));
        EXPECT_SAYS(base::join(verdict.lines, " "), tip);
    }
}

TEST(Verdicts, AnErrorInsideATemplateIsTracedToTheLearnersLine) {
    const judge::Verdict verdict = judge_source(
        "fewest_presses", with_body("std::set<Cell> seen;\nseen.insert(Cell{});\nreturn 0;",
                                    "#include <set>\nstruct Cell {};"));
    EXPECT_SAYS(text_of(verdict), "seen.insert(Cell{});");
    EXPECT_LE(verdict.lines.size(), 15U);
}

TEST(Verdicts, AChangedSignatureIsNamed) {
    for (const char* source : {"long fewest_presses(int, int, int) { return 0; }",
                               "int fewest_presses(int, int) { return 0; }",
                               "int fewest_pushes(int, int, int) { return 0; }"}) {
        const std::string text = text_of(judge_source("fewest_presses", source));
        EXPECT_SAYS(text, "The signature has changed");
        EXPECT_SAYS(text, "int fewest_presses(int start, int target, int limit)");
    }
}

TEST(Verdicts, CallingAnotherExerciseIsExplained) {
    const auto verdict =
        judge_source("fewest_presses", with_body("return word_ladder({}, \"\", \"\").size();"));
    EXPECT_SAYS(text_of(verdict), "compiled on its own");
}

TEST(Verdicts, LeavingEarlyNeverPasses) {
    for (const std::string& source :
         {with_body("std::_Exit(0);"), with_body("return 0;", "int early = (std::exit(0), 0);")}) {
        EXPECT_EQ(judge_source("fewest_presses", source).state, State::not_yet);
    }
}

TEST(Verdicts, AnEmptyLoopIsStopped) {
    EXPECT_SAYS(text_of(judge_source("fewest_presses", with_body("for (;;) {}"))), "far more work");
}

TEST(Verdicts, ADeadlockIsStopped) {
    const auto verdict = judge_source(
        "fewest_presses", with_body("std::promise<int> never;\nreturn never.get_future().get();",
                                    "#include <future>"));
    EXPECT_SAYS(text_of(verdict), "waited for something");
}

TEST(Verdicts, AMemoryHogIsStopped) {
    const auto verdict =
        judge_source("fewest_presses",
                     with_body("std::vector<char> all(400000000 + limit);\nreturn all[start];"));
    EXPECT_SAYS(text_of(verdict), "far more memory");
}

TEST(Verdicts, PrintsAreShownCappedAndAsText) {
    const auto verdict = judge_source(
        "fewest_presses",
        with_body(
            "for (int i = 0; i < 50; ++i) std::printf(\"\\x1b[2J %d\\n\", limit);\nreturn 7;"));
    EXPECT_SAYS(text_of(verdict), "> \\x1B[2J 1");
    EXPECT_LE(verdict.lines.size(), 20U);
}

TEST(Verdicts, ABadIndexGivesTheLearnersLine) {
    if (!base::contains(project::setting("guards"), "AddressSanitizer"))
        GTEST_SKIP() << "no stack traces";
    for (const char* access : {"seen[limit]", "seen.at(limit)"}) {
        const auto verdict = judge_source(
            "fewest_presses",
            with_body("std::vector<int> seen(limit);\nreturn " + std::string(access) + ';'));
        EXPECT_SAYS(text_of(verdict), "yours.cpp:6");
    }
}

TEST(Verdicts, AnUnknownFaultGetsNoCause) {
    const auto verdict =
        judge_source("fewest_presses", with_body("return (start * 7 + target) % 5;"));
    EXPECT_SAYS(text_of(verdict), "fits no mistake");
}

TEST(Verdicts, TheReadmeShowsARealOne) {
    const catalogue::Edit& edit = catalogue::find("stack_for_queue").edits.at(0);
    const auto verdict =
        judge_source(edit.exercise, catalogue::apply(edit, reference_of(edit.exercise)));
    EXPECT_SAYS(base::read_file(project::source_folder() / "README.md"), text_of(verdict));
}

TEST(Catalogue, EveryEntryIsWhole) {
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        EXPECT_FALSE(mistake.cause.empty() || mistake.why.empty() || mistake.fix.empty() ||
                     mistake.edits.empty())
            << mistake.id;
        for (const catalogue::Edit& edit : mistake.edits)
            EXPECT_NO_THROW(project::find_exercise(edit.exercise));
    }
}

TEST(Ladder, EveryRungPassesTheChecker) {
    for (const auto& rung : fs::directory_iterator(project::source_folder() / "solutions/faster")) {
        const judge::Verdict verdict = judge_source("shortest_path", base::read_file(rung));
        EXPECT_EQ(verdict.state, State::solved) << rung.path() << '\n' << text_of(verdict);
    }
}

// A learner's edits must not fail ./course test, so only .ci/run asks for this.
TEST(Skeletons, TheCommittedOnesAreTheDerivedOnes) {
    if (std::getenv("BFS_PRISTINE") == nullptr) GTEST_SKIP() << "BFS_PRISTINE is not set";
    for (const project::Exercise& exercise : project::exercises()) {
        EXPECT_EQ(base::read_file(exercise.answer()), judge::skeleton(exercise));
    }
}

void expect_shared_answers(const std::string& kind, State state) {
    if (std::string(SHARED_FOLDER).empty()) GTEST_SKIP() << "no shared folder was given";
    int count = 0;
    int with_a_cause = 0;
    for (const auto& entry : fs::directory_iterator(fs::path(SHARED_FOLDER) / "answers" / kind)) {
        const judge::Verdict verdict = judge_source("shortest_path", base::read_file(entry));
        EXPECT_EQ(verdict.state, state) << entry.path() << '\n' << text_of(verdict);
        ++count;
        with_a_cause += base::contains(text_of(verdict), "mistakes.html#") ? 1 : 0;
    }
    EXPECT_GT(count, 0);
    EXPECT_GE(with_a_cause, state == State::not_yet ? count * 8 / 10 : 0);
}

TEST(SharedAnswers, TheRightOnesAreAccepted) {
    expect_shared_answers("right", State::solved);
}

TEST(SharedAnswers, TheWrongOnesAreRefused) {
    expect_shared_answers("wrong", State::not_yet);
}

}  // namespace
