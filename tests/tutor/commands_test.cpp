// ./course run, trace and debug, as a learner would use them.
#include <gtest/gtest.h>

#include <future>

#include "course/support.h"

namespace {

const std::string tree = "{{1, 2}, {}, {}}, 0";

// `body` runs for each child, on line 11.
std::string level_order_with(const std::string& body) {
    return R"(#include <iostream>
#include <queue>
#include <vector>
std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> order;
    std::queue<int> q;
    for (q.push(root); !q.empty(); q.pop()) {
        int v = q.front();
        order.push_back(v);
        for (int i = 0; i < children[v].size(); ++i) {
            )" +
           body + R"(
        }
    }
    return order;
}
)";
}

// Whatever the line breaks.
std::string said(const base::Finished& finished) {
    return base::join(base::lines_of(finished.output), " ");
}

TEST(Run, ShowsAllThatIsPrintedAndBothResults) {
    const Learner learner;
    learner.save(
        "level_order",
        level_order_with(R"(for (int k = 0; k < 100; ++k) std::cout << "\033k" << k << '\n';)"));
    const base::Finished ran =
        learner.runs({"run", "level_order", "The call: level_order(" + tree + ")"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_SAYS(ran.output, "\\x1Bk50\n");
    EXPECT_GT(base::lines_of(ran.output).size(), 200U);
    EXPECT_SAYS(said(ran), "You returned {0}. The right answer is {0, 1, 2}.");
}

TEST(Run, TakesACallInAnyOfItsForms) {
    const Learner learner;
    learner.save("level_order", reference_of("level_order"));
    for (const char* text :
         {"({{1}, {}}, 0)", " level_order({{1},\n{}}, 0);\r\n", "children = [[1],[]], root = 0"})
        EXPECT_SAYS(learner.runs({"run", "level_order", text}).output, "level_order({{1}, {}}, 0)");
}

TEST(Run, CutsEndlessPrintingAndKeepsBothEnds) {
    const Learner learner;
    learner.save("level_order",
                 level_order_with(R"(for (int k = 0;; ++k) std::cout << "turn " << k << '\n';)"));
    const base::Finished ran = learner.runs({"run", "level_order", tree});
    EXPECT_EQ(ran.status, 0);
    EXPECT_SAYS(ran.output, "turn 39\n    ...\n    turn ");
    EXPECT_SAYS(said(ran), "the function had to be stopped");
    EXPECT_LT(base::lines_of(ran.output).size(), 100U);
}

TEST(Run, RefusesBadInputWithThePlaceOrTheRule) {
    const Learner learner;
    learner.save("level_order", "");
    for (const auto& [input, cause] :
         {std::pair{"{{1}, {x}}, 0", "at character 8"}, {"{{1}, {}}, 2", "breaks the contract"}}) {
        const base::Finished ran = learner.runs({"run", "level_order", input});
        EXPECT_EQ(ran.status, 2);
        EXPECT_SAYS(ran.output, cause);
    }
}

TEST(Trace, ReplaysACrashUpToItsLine) {
    const Learner learner;
    const std::string source = level_order_with("int next = i + 1; q.push(children[v][next]);");
    learner.save("level_order", source);
    const std::string page = (learner.folder() / "page.html").string();
    const base::Finished traced = learner.runs({"trace", "level_order", tree, "--page", page});
    EXPECT_EQ(traced.status, 0) << traced.output;
    EXPECT_SAYS(traced.output, "q gains 2, now {0, 2}");
    EXPECT_SAYS(traced.output, "crashes: children[v] has no [2]");
    EXPECT_SAYS(base::read_file(page), R"("queues":["q, front first"])");
    EXPECT_EQ(base::read_file(learner.file("level_order")), source);
}

TEST(Trace, KeepsTheTestsThatHeldWhenItLeavesOutTheOthers) {
    const Learner learner;
    std::string idle_tests;
    for (int i = 0; i < 30; ++i) idle_tests += "if (v < 0) break; ";
    learner.save("level_order",
                 level_order_with(idle_tests + "if (i == 1) continue; q.push(children[v][i]);"));
    const base::Finished traced = learner.runs(
        {"trace", "level_order", tree, "--page", (learner.folder() / "page.html").string()});
    EXPECT_SAYS(traced.output, "if (i == 1)");
    EXPECT_FALSE(base::contains(traced.output, "if (v < 0)")) << traced.output;
}

TEST(Trace, ShowsNoReplayOfACopyThatBehavesOtherwise) {
    const Learner learner;
    learner.save("level_order",
                 level_order_with("\n#ifdef __OPTIMIZE__\norder.push_back(7);\n#endif\n"));
    const base::Finished traced = learner.runs({"trace", "level_order", tree});
    EXPECT_EQ(traced.status, 1);
    EXPECT_SAYS(said(traced), "returned {0, 7, 7}, but a copy with probes in it returned {0}");
    EXPECT_SAYS(traced.output, "./course run level_order");
}

TEST(Trace, NeverWritesItsPageOverAnotherFile) {
    const Learner learner;
    learner.save("level_order", "mine");
    const base::Finished traced = learner.runs(
        {"trace", "level_order", tree, "--page", learner.file("level_order").string()});
    EXPECT_EQ(traced.status, 2);
    EXPECT_EQ(base::read_file(learner.file("level_order")), "mine");
}

TEST(Trace, DrawsASmallerInputWhereOnlyALargeOneFails) {
    const Learner learner;
    learner.save("level_order",
                 level_order_with("if (order.size() < 1000) q.push(children[v][i]);"));
    const base::Finished traced =
        learner.runs({"trace", "level_order", "--page", (learner.folder() / "page.html").string()});
    EXPECT_EQ(traced.status, 0);
    EXPECT_SAYS(said(traced), "which is too large to draw");
    EXPECT_SAYS(said(traced), "which is right");
}

TEST(Debug, StaysInTheLearnersCodeWhileAnotherSessionRuns) {
    if (base::run(base::Command({"gdb", "--version"})).status != 0) GTEST_SKIP() << "no gdb";
    auto other = std::async(std::launch::async, [] {
        const Learner neighbour;
        neighbour.save("level_order", level_order_with("return {42};") + "int main() {}\n");
        return neighbour.runs({"debug", "level_order", "{{1}, {}}, 0"}, "c\nq\n").output;
    });
    const Learner learner;
    learner.save("level_order", level_order_with("q.push(children[v][i + 1]);"));
    const base::Finished debugged =
        learner.runs({"debug", "level_order", tree},
                     "s\ns\ns\ns\nc\np q.size()\np q.back()\np children[0][0]\nq\n");
    EXPECT_SAYS(debugged.output, "Ctrl-C");
    EXPECT_SAYS(debugged.output, "int v = q.front();");
    EXPECT_SAYS(debugged.output, "It stopped at this line of yours");
    EXPECT_SAYS(debugged.output, "level_order.cpp:11");
    EXPECT_SAYS(debugged.output, "$1 = 2");
    EXPECT_SAYS(debugged.output, "$2 = 2");
    EXPECT_SAYS(debugged.output, "$3 = 1");
    const std::string others = other.get();
    EXPECT_SAYS(others, "Calling it with {{1}, {}}, 0");
    EXPECT_SAYS(others, "It returned {42}");
}

#ifdef __GLIBCXX__
TEST(Debug, ReadsEveryKindOfQueueWithoutCallingTheProgram) {
    if (base::run(base::Command({"gdb", "--version"})).status != 0) GTEST_SKIP() << "no gdb";
    const Learner learner;
    learner.save("level_order", R"(#include <queue>
#include <stack>
std::vector<int> level_order(const std::vector<std::vector<int>>&, int) {
    std::deque<int> d = {10, 30, 40, 20};
    d.pop_front();
    std::queue<int> q(d), none;
    std::stack<int> s(d);
    std::priority_queue<int> best(d.begin(), d.end());
    throw 1;
}
)");
    const std::vector<std::pair<std::string, std::string>> asked = {
        {"d.size()", "3"},  {"d[0]", "30"},           {"q.size()", "3"}, {"q.front()", "30"},
        {"q.back()", "20"}, {"none.empty()", "true"}, {"s.top()", "20"}, {"best.top()", "40"}};
    std::string typed = "set may-call-functions off\nc\n";
    for (const auto& question : asked) typed += "p " + question.first + '\n';
    const std::string shown =
        learner.runs({"debug", "level_order", tree}, typed + "p none.front()\nq\n").output;
    for (std::size_t i = 0; i < asked.size(); ++i)
        EXPECT_SAYS(shown, "$" + std::to_string(i + 1) + " = " + asked[i].second + '\n');
    EXPECT_SAYS(shown, "the size is 0");
}
#endif

}  // namespace
