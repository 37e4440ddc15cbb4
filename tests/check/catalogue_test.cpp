// For each exercise, the suites right_NAME and mistakes_NAME. With --update, rewrites
// docs/mistakes/published.verdicts from the verdicts instead of comparing with them.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>

#include "catalogue/catalogue.h"
#include "course/diagnosis.h"
#include "course/support.h"
#include "judge/skeleton.h"
#include "main.h"

namespace {

namespace fs = base::fs;
using judge::State;

bool updating = false;
std::map<std::string, base::Record> fresh_verdicts;

void add_test(const std::string& suite, const std::string& name,
              const std::function<void()>& body) {
    struct Test : testing::Test {
        std::function<void()> body;
        void TestBody() override { body(); }
    };
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                          [body] {
                              auto* test = new Test;
                              test->body = body;
                              return static_cast<testing::Test*>(test);
                          });
}

void expect_solved(const std::string& exercise, const fs::path& file) {
    const judge::Verdict verdict = judge_source(exercise, base::read_file(file));
    EXPECT_EQ(judge::name_of(verdict.state), "solved") << text_of(verdict, exercise);
}

void expect_not_started(const project::Exercise& exercise) {
    EXPECT_EQ(judge_source(exercise.name, judge::skeleton(exercise)).state, State::not_started);
#ifndef _MSC_VER
    const base::Scratch scratch;
    base::write_file(scratch / "skeleton.cpp", judge::skeleton(exercise));
    base::Command command(project::settings("compiler"));
    command.words.insert(
        command.words.end(),
        {"-std=c++17", "-DBFS_COURSE", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-I",
         exercise.step_file(".").string(), (scratch / "skeleton.cpp").string()});
    const base::Finished compiled = base::run(command);
    EXPECT_EQ(compiled.status, 0) << compiled.output;
#endif
}

// What the site shows of a verdict: nothing about a file that nobody else has, or about the cause.
judge::Verdict for_publishing(judge::Verdict verdict) {
    if (verdict.call.size() > 200) verdict.call_is_code = false;
    if (!verdict.call_is_code) verdict.call = "...";
    if (verdict.earlier_calls.size() > 1)
        verdict.earlier_calls.assign(verdict.earlier_calls.size(), "...");
    verdict.code = verdict.warning = "";
    verdict.line = 0;
    verdict.finding = {};
    verdict.work_per_unit = 0;
    verdict.guards_off = {};
    verdict.mistake = verdict.whole_result = "";
    verdict.fits_exactly = verdict.may_be_luck = false;
    return verdict;
}

// The published verdicts come from this toolchain. On another, a budget runs out at another size,
// and what an answer reads from bad memory differs.
bool is_publishing_toolchain() {
    return project::setting("compiler_kind") == "GNU" && project::setting("system") == "Linux" &&
           base::starts_with(project::setting("compiler_version"), "12.") &&
           judge::guards().off.empty();
}

void expect_as_published(const catalogue::Mistake& mistake, const judge::Verdict& verdict) {
    const base::Record fresh = fresh_verdicts[mistake.id] = to_record(for_publishing(verdict));
    if (updating) return;
    const base::Record published = catalogue::published_verdict(mistake);
    const judge::Verdict old = judge::from_record(published);
    const char* advice = "The published verdict is out of date: run test_catalogue --update";
    if (is_publishing_toolchain() || (old.ending == runner::Ending::returned &&
                                      old.family.empty() && mistake.id != "uninitialised")) {
        EXPECT_EQ(fresh.text(), published.text()) << advice;
    } else {
        EXPECT_EQ(verdict.noun, old.noun) << advice;
        EXPECT_EQ(verdict.ending >= runner::Ending::too_much_work,
                  old.ending >= runner::Ending::too_much_work)
            << advice;
    }
}

// Without the sanitizers these are luck, or look like something else.
bool can_be_caught_here(const std::string& id) {
#ifdef _LIBCPP_VERSION
    if (id == "dangling_reference") return false;  // libc++ keeps a popped element's memory.
    if (id == "empty_queue" && _LIBCPP_VERSION < 180000) return false;  // It has no assertion.
#endif
    return judge::guards().has(judge::sanitizers) ||
           (id != "dangling_reference" && id != "integer_overflow" && id != "missing_return" &&
            id != "huge_local_array" && id != "null_pointer" && id != "fixed_capacity" &&
            !base::contains(id, "wrong_arrays"));
}

judge::Verdict diagnosed(const std::string& exercise, const std::string& source,
                         const judge::Verdict& verdict) {
    const base::Scratch scratch;
    base::write_file(scratch / "yours.cpp", source);
    course::Standing standing{&project::find_exercise(exercise), scratch / "yours.cpp", verdict};
    course::diagnose(standing);
    return standing.verdict;
}

void expect_named(const catalogue::Mistake& mistake, const catalogue::Edit& edit) {
    if (!can_be_caught_here(mistake.id)) GTEST_SKIP() << "this toolchain lacks the guard for it";
    const std::string source = catalogue::apply(edit, reference_of(edit.exercise));
    const judge::Verdict checked = judge_source(edit.exercise, source);
    const judge::Verdict verdict = diagnosed(edit.exercise, source, checked);
    const std::string text = text_of(verdict, edit.exercise);
    ASSERT_EQ(judge::name_of(verdict.state), "not yet") << text;

    // No other known mistake is named, unless it is a fact of the run, or only describes the
    // results of a fault that an edit has been proven to correct.
    const auto is_a_fact = [](const catalogue::Rule& rule) { return rule.strength == "last"; };
    EXPECT_TRUE(verdict.mistake.empty() || verdict.mistake == mistake.id ||
                is_a_fact(catalogue::find(verdict.mistake).rules.at(0)) ||
                (verdict.fits_exactly && verdict.finding.changes > 0))
        << text;
    // Its first draft is named, if it has a rule or an edit. Any other gets a line if it is small.
    const bool is_named = checked.mistake == mistake.id || verdict.finding.mistake == mistake.id;
    const bool has_a_rule =
        std::any_of(mistake.rules.begin(), mistake.rules.end(), [&](const catalogue::Rule& rule) {
            return catalogue::takes_in(rule.exercises, edit.exercise);
        });
    if (&edit == &mistake.edits.front() && (has_a_rule || !mistake.says.empty())) {
        EXPECT_TRUE(is_named) << text;
    } else {
        EXPECT_TRUE(is_named || verdict.finding.line + verdict.line > 0 || verdict.picture.empty())
            << text;
    }
    EXPECT_LE(base::lines_of(text).size(), 38U) << "the heading and the advice add seven lines\n"
                                                << text;
    if (&edit == &mistake.edits.front()) expect_as_published(mistake, verdict);
}

void add_tests(const project::Exercise& exercise) {
    const std::string& name = exercise.name;
    add_test("right_" + name, "reference", [&] { expect_solved(name, exercise.reference()); });
    add_test("right_" + name, "skeleton_is_not_started", [&] { expect_not_started(exercise); });
    int styles = 0;
    std::error_code no_folder;
    for (const auto& entry :
         fs::directory_iterator(project::source_folder() / "tests/check/right" / name, no_folder)) {
        ++styles;
        add_test("right_" + name, entry.path().stem().string(),
                 [&name, entry] { expect_solved(name, entry.path()); });
    }
    // Whole drafts, called NAME.right_HOW.cpp or NAME.wrong_HOW.cpp.
    for (const auto& entry :
         fs::directory_iterator(project::source_folder() / "tests/check/answers")) {
        const base::Strings parts = base::split(entry.path().filename().string(), '.');
        if (parts[0] != name) continue;
        const bool is_right = base::starts_with(parts[1], "right");
        add_test((is_right ? "right_" : "mistakes_") + name, parts[1], [&name, entry, is_right] {
            if (is_right) return expect_solved(name, entry.path());
            if (!can_be_caught_here(entry.path().stem().string()))
                GTEST_SKIP() << "this toolchain lacks the guard for it";
            EXPECT_EQ(judge_source(name, base::read_file(entry)).state, State::not_yet);
        });
    }
    add_test("right_" + name, "has_other_styles", [styles] { EXPECT_GE(styles, 2); });

    int edits = 0;
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        for (const catalogue::Edit& edit : mistake.edits) {
            if (edit.exercise != name) continue;
            add_test("mistakes_" + name, mistake.id + '_' + std::to_string(++edits),
                     [&] { expect_named(mistake, edit); });
        }
    }
    add_test("mistakes_" + name, "has_some", [edits] { EXPECT_GE(edits, 3); });
}

void publish_verdicts() {
    base::Record all;
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        const auto found = fresh_verdicts.find(mistake.id);
        const base::Record verdict =
            found == fresh_verdicts.end() ? catalogue::published_verdict(mistake) : found->second;
        all.add(mistake.id, '\n' + verdict.text().substr(0, verdict.text().size() - 1));
    }
    base::write_file(catalogue::verdicts_file(), all.text());
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    testing::InitGoogleTest(&argc, argv);
    updating = std::count(argv, argv + argc, std::string("--update")) > 0;
    for (const project::Exercise& exercise : project::exercises()) add_tests(exercise);
    const int status = run_tests_and_mind_skips();
    if (updating) publish_verdicts();
    return status;
}
