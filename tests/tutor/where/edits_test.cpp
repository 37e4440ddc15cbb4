// The edits that are proposed. Nothing here is compiled or run.
#include <gtest/gtest.h>

#include <algorithm>

#include "catalogue/catalogue.h"
#include "course/support.h"
#include "judge/skeleton.h"
#include "suspects/suspects.h"
#include "tutor/where/edit.h"

namespace {

using namespace tutor;
using namespace tutor::where;

TEST(Edits, NameKnownMistakesAndLeaveCodeThatCanBeRead) {
    std::vector<base::fs::path> files = {project::source_folder() / "tests/tutor/styles.cpp.txt"};
    for (const char* name : {"layers", "word_ladder", "open_neighbors"})
        files.push_back(project::find_exercise(name).reference());
    for (const base::fs::path& file : files) {
        const Code code = read_code(base::read_file(file));
        const Analysis analysis(code);
        const Edits edits = all_edits(analysis);
        EXPECT_GT(edits.size(), 50U) << file;
        for (std::size_t i = 0; i < edits.size(); i += edits.size() / 50) {
            EXPECT_NE(catalogue::find(edits[i].cause).says, "") << edits[i].cause;
            EXPECT_NO_THROW(read_code(patched(code, edits[i].patches)))
                << base::join(difference(code.source, patched(code, edits[i].patches)), "\n");
        }
    }
}

TEST(Catalogue, NamesOnlyExercisesAndTestsThatExist) {
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        for (const std::string& name : mistake.exercises)
            EXPECT_NO_THROW(project::find_exercise(name)) << mistake.id;
        EXPECT_EQ(mistake.says.empty(), mistake.ask.empty()) << mistake.id;
        EXPECT_TRUE(mistake.rewrites.empty() || !mistake.says.empty()) << mistake.id;
        for (const catalogue::Rule& rule : mistake.rules) {
            for (const project::Exercise& exercise : project::exercises()) {
                for (const std::string& test : rule.tests) {
                    if (!catalogue::takes_in(rule.exercises, exercise.name) ||
                        base::contains(test, "has:"))
                        continue;
                    EXPECT_NO_THROW(checker::test_called(test.substr(test[0] == '!' ? 1 : 0),
                                                         checker::checks_of(exercise.name)))
                        << mistake.id << ": " << test;
                }
            }
        }
    }
}

// A unit of edits is called through it.
TEST(Edits, HaveASignatureForEveryExercise) {
    for (const project::Exercise& exercise : project::exercises())
        EXPECT_SAYS(judge::skeleton(exercise), '\n' + judge::signature(exercise) + " {\n");
}

TEST(Edits, AreShownAsTheLinesThatChange) {
    const Code code = read_code("void f() {\n    a();\n    if (x) {\n        b();\n    }\n}\n");
    const Analysis analysis(code);
    const Statement& a = code.statements[1];
    const Statement& b = code.statements[4];
    EXPECT_EQ(difference(code.source, patched(code, {{a.tokens, ""}, behind(analysis, b, "a();")})),
              (Strings{"2   -     a();", "    +         a();", "5         }"}));
}

// The line that is blamed by the likeliest edit whose result holds `mended`.
std::string blamed_for(const std::string& body, const std::string& mended) {
    const Code code =
        read_code("vector<int> f(const vector<string>& g, int a, int b) {\n" + body + "\n}\n");
    Edits edits = all_edits(Analysis(code));
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.rank < b.rank; });
    for (const Edit& edit : edits) {
        if (base::contains(patched(code, edit.patches), mended))
            return base::lines_of(code.source).at(code.tokens[edit.blamed.begin].line - 1);
    }
    return "no such edit";
}

TEST(Edits, UndoSlipsWithinALine) {
    const std::pair<const char*, const char*> slips[] = {
        {"bool inside = 0 <= a <= b;", "(0 <= a && a <= b)"},
        {"if (a & 1 << b == 0) return {};", "(a & 1 << b) == 0"},
        {"if (a - 1 >= 0) return {};", "a >= 1"},
        {"if (a > 0 && b == 1 || b == 2) return {};", "(b == 1 || b == 2)"},
        {"if (abs(a - b) > 1) return {};", "if ((a - b) > 1)"},
        {"if (a <= b + 1) return {};", "b <= a + 1"},
        {"if (g[a][b] == '.') return {};", "|| g[a][b] == 'E'"},
        {"if (isupper(g[a][b])) return {};", "&& g[a][b] != 'E'"},
        {"vector<int> t(9, -1); if (b < t[a]) return {};", "(t[a] == -1 || b < t[a])"},
        {"int rows = g[0].size(), cols = g.size();", "rows = g.size(), cols = g[0].size()"},
        {"auto [x, y] = pair(a, b);", "[y, x]"},

        {"if (g[a][0] && a < 9) b++;", "a < 9 && g[a][0]"},
        {"a += 1 << b;", "a |= 1 << b"},

        {"string moves = \"UDLR\";", "\"DULR\""},

        {"vector<int> t(9); return t[8];", "max_element"},
    };
    for (const auto& [line, mended] : slips) EXPECT_EQ(blamed_for(line, mended), line);
}

TEST(Edits, BlameALineBesideWhatIsMissing) {
    EXPECT_EQ(blamed_for("int n = 0;\nwhile (n < b) n++;\nreturn {};", "if (a == b) return {a};"),
              "int n = 0;");
    EXPECT_EQ(blamed_for("vector<int> t;\nwhile (b--) t.push_back(b);\nreturn t;",
                         "if (int(t.size()) < a)"),
              "return t;");
    EXPECT_EQ(
        blamed_for("queue<int> q;\nwhile (a != b) {\na = q.front();\n}", "if (q.empty()) return"),
        "while (a != b) {");
    EXPECT_EQ(blamed_for("vector<bool> seen(9);\nqueue<int> q;\nfor (int w : {a, b}) {\nif (w < 0) "
                         "continue;\nq.push(w);\n}",
                         "if (seen[w]) continue;"),
              "if (w < 0) continue;");
}

TEST(Edits, DoNotMoveAContinueToWhereItSkipsNothing) {
    const std::string loop = "while (a < 9) {\nif (a == 3) continue;\na++;\nb++;\n}";
    EXPECT_EQ(blamed_for(loop, "a++;\nif (a == 3) continue;"), "if (a == 3) continue;");
    EXPECT_EQ(blamed_for(loop, "b++;\n    if (a == 3) continue;"), "no such edit");
}

TEST(Edits, SeeThroughAliases) {
    const Code code =
        read_code("using Cell = std::pair<int, int>;\ntypedef vector<Cell> Cells;\nCells all;\n");
    EXPECT_EQ(Analysis(code).type_of(code.variables.back()), "vector<pair<int,int>>");
}

TEST(Edits, BlameTheLineThatSpoilsTheNext) {
    EXPECT_EQ(blamed_for("queue<int> q;\nfor (int step : {1, 2}) {\na += step;\nq.push(a);\n}",
                         "q.push(next_a)"),
              "a += step;");
    EXPECT_EQ(blamed_for("if (a == 0) a = 1;\nif (a == 1) b++;", "else if"), "if (a == 1) b++;");
}

}  // namespace
