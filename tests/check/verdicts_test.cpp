// The checker on answers that are not searches gone wrong, and on the shared sample answers.
#include <gtest/gtest.h>

#include <cstdlib>

#include "catalogue/catalogue.h"
#include "course/diagnosis.h"
#include "course/support.h"
#include "judge/skeleton.h"

namespace {

namespace fs = base::fs;
using judge::State;

std::string with_body(const std::string& body, const std::string& before = "") {
    return "#include <cstdio>\n#include <cstdlib>\n" + before +
           "\nint fewest_presses(int start, int target, int limit) {\n" + body + "\n}\n";
}

TEST(Verdicts, LeavingEarlyNeverPasses) {
    for (const std::string& source :
         {with_body("std::_Exit(0);"), with_body("return 0;", "int early = (std::exit(0), 0);")}) {
        EXPECT_EQ(judge_source("fewest_presses", source).state, State::not_yet);
    }
}

TEST(Verdicts, AnEmptyLoopIsStopped) {
    EXPECT_SAYS(text_of(judge_source("fewest_presses", with_body("for (;;) {}"))), "infinite loop");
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

// The reference, after `first` and with `statement` run on every call.
std::string reference_with(const std::string& statement, const std::string& first = "") {
    return "#include <filesystem>\n#include <fstream>\n" + first + '\n' +
           edited("fewest_presses", "int limit) {", "int limit) {" + statement);
}

TEST(Files, AnAnswerHasAnEmptyPrivateFolderWhichThenGoes) {
    const base::Scratch here;
    base::write_file(here / "notes.txt", "mine");
    const std::string source =
        reference_with("if (!is_fresh) return -7;", R"(
        namespace fs = std::filesystem;
        const bool is_fresh =
            fs::is_empty(".") && fs::status("..").permissions() == fs::perms::owner_all;
        std::ofstream notes("notes.txt");
        const bool told = !(std::ofstream(")" + (here / "folder").generic_string() +
                                                        R"(") << fs::current_path().string());)");
    const fs::path before = fs::current_path();
    fs::current_path(here.path());
    const judge::Verdict verdict = judge_source("fewest_presses", source);
    fs::current_path(before);
    EXPECT_EQ(verdict.state, State::solved) << text_of(verdict);
    EXPECT_EQ(base::read_file(here / "notes.txt"), "mine");
    EXPECT_FALSE(fs::exists(base::read_file(here / "folder")));
}

TEST(Files, TooMuchWritingIsTheAnswersFault) {
    const base::Scratch elsewhere;
    const std::string far = '"' + (elsewhere / "log").generic_string() + '"';
    for (const std::string& name :
         {std::string("\"log\""), far, std::string("std::to_string(++files)")}) {
        const judge::Verdict verdict =
            judge_source("fewest_presses",
                         reference_with("for (int i = 0; i < 120; ++i) std::ofstream(" + name +
                                            ", std::ios::app) << line;",
                                        "int files = 0; const std::string line(1000000, '.');"));
        EXPECT_SAYS(text_of(verdict), "writing over 100 MB to files") << name;
        EXPECT_TRUE(verdict.mistake.empty()) << text_of(verdict);
    }
    EXPECT_LE(fs::file_size(elsewhere / "log"), runner::most_bytes_written);
}

TEST(Verdicts, GlobalsAreSetUpUnderTheGuards) {
    const auto verdict = judge_source(
        "fewest_presses",
        with_body(
            "return early;",
            "#include <future>\nstd::promise<int> never;\nint early = never.get_future().get();"));
    EXPECT_TRUE(verdict.before_first_call) << text_of(verdict);
}

TEST(Verdicts, PrintsAreShownCappedAndAsText) {
    const auto verdict = judge_source(
        "fewest_presses",
        with_body(
            "for (int i = 0; i < 50; ++i) std::printf(\"\\x1b[2J %d\\n\", limit);\nreturn 7;"));
    EXPECT_SAYS(text_of(verdict), "> \\x1B[2J 1");
    EXPECT_LE(base::lines_of(text_of(verdict)).size(), 20U);
}

TEST(Verdicts, ACrashShowsTheLastLinesPrinted) {
    const auto verdict =
        judge_source("fewest_presses",
                     with_body("for (int i = 0; i < 9000; ++i) std::printf(\"line %d\\n\", i);\n"
                               "return std::vector<int>(limit).at(limit);"));
    EXPECT_EQ(verdict.output, (base::Strings{"line 8996", "line 8997", "line 8998", "line 8999"}));
    EXPECT_SAYS(text_of(verdict), "./course run fewest_presses");
}

TEST(Verdicts, ABadIndexGivesTheLearnersLine) {
    if (!judge::guards().has(judge::sanitizers)) GTEST_SKIP() << "no stack traces";
    for (const char* access : {"seen[limit]", "seen.at(limit)"}) {
        const auto verdict = judge_source(
            "fewest_presses",
            with_body("std::vector<int> seen(limit);\nreturn " + std::string(access) + ';'));
        EXPECT_SAYS(text_of(verdict), "yours.cpp:6");
    }
}

TEST(Verdicts, AnUnknownFaultGetsNoCause) {
    const auto verdict = judge_source(
        "fewest_presses",
        with_body("std::queue<int> q;\nreturn (start * 7 + target) % 5;", "#include <queue>"));
    EXPECT_SAYS(text_of(verdict), "cannot tell why");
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

void expect_shared_answers(const std::string& kind, State state) {
    if (std::string(SHARED_FOLDER).empty()) GTEST_SKIP() << "no shared folder was given";
    int count = 0;
    for (const auto& entry : fs::directory_iterator(fs::path(SHARED_FOLDER) / "answers" / kind)) {
        const judge::Verdict verdict = judge_source("shortest_path", base::read_file(entry));
        EXPECT_EQ(verdict.state, state) << entry.path() << '\n'
                                        << text_of(verdict, "shortest_path");
        course::Standing standing{&project::find_exercise("shortest_path"), entry, verdict};
        if (verdict.mistake.empty()) course::diagnose(standing);  // Some are left to the tutor.
        EXPECT_EQ(standing.verdict.mistake.empty() && standing.verdict.finding.line == 0,
                  state == State::solved)
            << entry.path();
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST(SharedAnswers, TheRightOnesAreAccepted) {
    expect_shared_answers("right", State::solved);
}

TEST(SharedAnswers, TheWrongOnesAreRefused) {
    expect_shared_answers("wrong", State::not_yet);
}

}  // namespace
