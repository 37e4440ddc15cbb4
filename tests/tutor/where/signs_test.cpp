// Where a mistake shows in the code. Nothing here is compiled or run.
#include "tutor/where/signs.h"

#include <gtest/gtest.h>

#include "catalogue/catalogue.h"
#include "course/support.h"

namespace {

using namespace tutor;
using namespace tutor::where;

// The first cause of the lead and the line that it names, as "cause: line".
std::string lead_in(const std::string& body, const Strings& guesses) {
    const Code code = read_code("int f(const vector<vector<int>>& g, const vector<int>& from) {\n" +
                                body + "\n}\n");
    const Lead lead = follow_signs(SearchCode(Analysis(code)), guesses, true);
    if (lead.token == none) return "no line";
    const std::string line = base::lines_of(code.source).at(code.tokens[lead.token].line - 1);
    return lead.causes.at(0) + ": " + std::string(base::trim(line));
}

const std::string plain_search = R"(
    vector<bool> seen(g.size());
    queue<int> q;
    q.push(from[0]);
    int steps = 0;
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        for (int w : g[v]) {
            if (seen[w]) continue;
            seen[w] = true;
            q.push(w);
        }
        steps++;
    }
    return steps;)";

TEST(Signs, PointToThePartOfTheSearchThatTheCauseIsAbout) {
    const std::pair<std::string, std::string> parts[] = {
        {"marks_the_place", "if (seen[w]) continue;"},
        {"sources_in_turn", "q.push(from[0]);"},
        {"one_ended", "q.push(from[0]);"},
        {"first_contact", "int v = q.front();"},
        {"counts_pops", "steps++;"},
        {"unreachable_value", "return steps;"},
    };
    for (const auto& [cause, line] : parts)
        EXPECT_EQ(lead_in(plain_search, {cause}), cause + ": " + line);
}

TEST(Signs, ChooseAmongGuessesOnlyIfOneShows) {
    EXPECT_EQ(lead_in(plain_search, {"diagonal_moves", "counts_pops"}), "counts_pops: steps++;");
    EXPECT_EQ(lead_in(plain_search, {"one_ended", "counts_pops"}), "no line");
}

TEST(Signs, OverruleAGuessWhenThereIsNoSearch) {
    EXPECT_EQ(lead_in("int n = g.size();\nreturn n - 1;", {"one_search_only"}),
              "assumes_no_cycles: return n - 1;");
}

TEST(Signs, SeeAMarkThatIsReadInTheRoundThatMadeIt) {
    EXPECT_EQ(lead_in(R"(
        vector<bool> knows(g.size());
        int rounds = 0;
        while (!knows.back()) {
            for (int v = 0; v < g.size(); v++)
                if (knows[v])
                    for (int w : g[v]) knows[w] = true;
            rounds++;
        }
        return rounds;)",
                      {"not_the_last_to_hear"}),
              "too_few_moves: if (knows[v])");
}

TEST(Signs, RuleOutWhatTheCodeCannotDo) {
    const Code code = read_code(reference_of("distances"));
    const SearchCode search_code((Analysis(code)));
    for (const char* cause :
         {"stack_for_queue", "deep_recursion", "narrow_integer", "break_for_continue"})
        EXPECT_TRUE(rules_out(search_code, cause)) << cause;
}

TEST(Signs, FindNoFaultInThePlanOfAReference) {
    for (const project::Exercise& exercise : project::exercises()) {
        const Code code = read_code(reference_of(exercise.name));
        const bool searches = base::contains(code.source, ".front()");
        EXPECT_EQ(follow_signs(SearchCode(Analysis(code)), {}, searches).causes, Strings())
            << exercise.name;
    }
}

TEST(Signs, NeverRuleOutAMistakeThatIsThere) {
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        for (const catalogue::Edit& edit : mistake.edits) {
            const Code code = read_code(catalogue::apply(edit, reference_of(edit.exercise)));
            EXPECT_FALSE(rules_out(SearchCode(Analysis(code)), mistake.id))
                << mistake.id << " in " << edit.exercise;
        }
    }
}

}  // namespace
