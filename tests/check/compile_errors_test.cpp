// What a learner is told when their file does not build. The drafts are in compile_errors.txt.
#include <gtest/gtest.h>

#include "judge/compile.h"
#include "judge/compiler_messages.h"
#include "judge/skeleton.h"

namespace {

using base::Strings;

#define EXPECT_SAYS(text, part) EXPECT_PRED2(base::contains, std::string(text), std::string(part))

// Every draft begins with the same headers, so that they are precompiled once.
const std::string headers =
    "#include <algorithm>\n#include <cmath>\n#include <functional>\n#include <iostream>\n"
    "#include <queue>\n#include <set>\n#include <string>\n#include <unordered_set>\n"
    "#include <utility>\n";

judge::Answer answer_to(const std::string& name, const std::string& source) {
    return {project::find_exercise(name), "yours.cpp", source};
}

judge::Answer draft_of(const std::string& name, const std::string& text) {
    if (!base::starts_with(text, " ")) return answer_to(name, headers + text);
    const std::string signature = judge::signature(project::find_exercise(name));
    return answer_to(name, headers + signature + " {\n" + text + "}\n");
}

Strings report_on(const judge::Answer& answer) {
    const base::Scratch scratch;
    const judge::Compiled compiled = judge::compile(answer, judge::Build::bare, scratch.path());
    EXPECT_TRUE(compiled.program.empty());
    return compiled.report;
}

// Everything before the compiler's own words, on one line.
std::string plain_part(const Strings& report) {
    const std::string text = base::join(report, " ");
    return text.substr(0, text.find("The compiler says"));
}

TEST(CompileErrors, EachKindGetsItsLineAndPlainWords) {
    const std::string file =
        base::read_file(project::source_folder() / "tests/check/compile_errors.txt");
    const Strings drafts = base::split(base::replace_all(file, "\n== ", "\f"), '\f');
    ASSERT_GT(drafts.size(), 1U);
    for (auto draft = drafts.begin() + 1; draft != drafts.end(); ++draft) {
        const std::size_t colon = draft->find(": ");
        const std::size_t end = draft->find('\n');
        const judge::Answer answer = draft_of(draft->substr(0, colon), draft->substr(end + 1));
        const Strings report = report_on(answer);
        SCOPED_TRACE(base::join(report, "\n"));
        EXPECT_SAYS(plain_part(report), draft->substr(colon + 2, end - colon - 2));
        EXPECT_LE(report.size(), 16U);
        const std::size_t mark = answer.source.find("//!");
        if (mark == std::string::npos) continue;
        const std::string line =
            std::to_string(base::split(answer.source.substr(0, mark), '\n').size());
        EXPECT_SAYS(plain_part(report), "yours.cpp:" + line + "      " + line + " | ");
    }
}

TEST(CompileErrors, OnlyTheFirstIsShown) {
    const std::string text =
        base::join(report_on(draft_of("depths", " return oops;\n also wrong {\n")), "\n");
    EXPECT_SAYS(text, "11 | return oops;");
    EXPECT_FALSE(base::contains(text, "also")) << text;
}

TEST(CompileErrors, AChangedSignatureIsShownBesideOurs) {
    const Strings report = judge::explain_link_error(
        answer_to("fewest_presses", "int fewest_presses(int a, int b,\n long c) { return 0; }"),
        "Undefined symbols for architecture arm64:\n"
        "  \"fewest_presses(int, int, int)\", referenced from:\n");
    for (const char* part :
         {"The signature has changed", "2 | long c)", "c has the type long, and must have int",
          "int fewest_presses(int start, int target, int limit)"}) {
        EXPECT_SAYS(plain_part(report), part);
    }
}

// Every brace of every reference, left out in turn.
TEST(CompileErrors, ALostBraceIsPlacedByIndentation) {
    for (const project::Exercise& exercise : project::exercises()) {
        const Strings lines = base::lines_of(base::read_file(exercise.reference()));
        for (std::size_t lost = 0; lost < lines.size(); ++lost) {
            if (base::trim(lines[lost]) != "}") continue;
            Strings draft = lines;
            draft[lost].clear();
            const Strings report =
                judge::explain_compile_error(answer_to(exercise.name, base::join(draft, "\n")),
                                             "answer.cpp:999:1: error: expected '}'");
            std::size_t before = lost;
            while (base::starts_with(base::trim(lines[before - 1]), "//")) --before;
            EXPECT_SAYS(plain_part(report), "add a } after line " + std::to_string(before) + '.')
                << exercise.name;
        }
    }
}

TEST(CompileErrors, EveryCompilersFirstWarningIsShown) {
    for (const char* log : {"/b/answer.cpp:7:1: warning: no value [-Wreturn-type]",
                            "C:\\b\\answer.cpp(7): warning C4715: no value",
                            "C:\\b\\answer.cpp(7) : warning C4715: no value"}) {
        EXPECT_EQ(judge::first_warning(log), Strings{"Warning at line 7: no value"}) << log;
    }
}

// With the wording that MSVC has for these codes.
TEST(CompileErrors, MsvcIsUnderstood) {
    const char* const cases[][3] = {
        {"int f() { return g(); }\nint g() {}", "C3861: 'g': identifier not found", "further down"},
        {"x = s.contains(1);", "C2039: 'contains': is not a member of 'std::set<int>'", "C++20"},
        {"int y1;", "C2365: 'y1': redefinition; previous definition was 'function'", "taken"},
        {"struct Cell {};", "C2676: binary '<': 'const Cell' does not define this operator",
         "Cell has no <"},
        {"cout << d;", "C2679: binary '<<': no operator found", "cannot print"},
        {"g[0] = 1;", "C3892: 'g': you cannot assign to a variable that is const", "a copy"},
    };
    for (const auto& [source, message, advice] : cases) {
        const std::string text = plain_part(judge::explain_compile_error(
            answer_to("depths", source), std::string("C:\\b\\answer.cpp(1): error ") + message));
        EXPECT_SAYS(text, "yours.cpp:1");
        EXPECT_SAYS(text, advice);
    }
}

}  // namespace
