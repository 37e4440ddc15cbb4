// Wrong answers that are right on most runs: by the luck of memory, or up to some count or size.
#include <gtest/gtest.h>

#include "course/support.h"

namespace {

// A search whose marks are in `marks`, which `declared` sets up.
std::string groups_with(const std::string& declared, const std::string& is_seen,
                        const std::string& mark) {
    return "#include <queue>\nint count_groups(const std::vector<std::vector<int>>& graph) {\n"
           "const int n = graph.size();\n" +
           declared + "\nconst auto seen = [&](int v) { return " + is_seen +
           "; };\nint groups = 0;\nfor (int first = 0; first < n; ++first) {\n"
           "if (seen(first)) continue;\n++groups;\nstd::queue<int> queue({first});\n"
           "for (marks[first] = " +
           mark +
           "; !queue.empty(); queue.pop())\n"
           "for (int v : graph[queue.front()])\nif (!seen(v)) marks[v] = " +
           mark + ", queue.push(v);\n}\nreturn groups;\n}\n";
}

void expect_cause(const std::string& exercise, const std::string& source,
                  const std::string& cause) {
    const judge::Verdict verdict = judge_source(exercise, source);
    ASSERT_EQ(verdict.state, judge::State::not_yet) << source << text_of(verdict, exercise);
    EXPECT_EQ(verdict.mistake, cause) << source << text_of(verdict, exercise);
}

TEST(Leftovers, AnUnsetLocalArrayFails) {
    expect_cause("count_groups", groups_with("int marks[200000];", "marks[v] == 1", "1"),
                 "uninitialised");
}

TEST(Leftovers, AnUnsetArrayFromNewFails) {
    expect_cause("count_groups", groups_with("int* marks = new int[n];", "marks[v] >= 0", "0"),
                 "uninitialised");
}

TEST(Leftovers, AnUnsetMaximumFails) {
    expect_cause("minutes_to_spread",
                 "#include <algorithm>\n" +
                     base::replace_all(reference_of("nearest_source"), "nearest_source", "all") +
                     "int minutes_to_spread(const std::vector<std::vector<int>>& g, const "
                     "std::vector<int>& s) {\n"
                     "int most;\nfor (int d : all(g, s)) { if (d < 0) return -1; most = "
                     "std::max(most, d); }\n"
                     "return most;\n}\n",
                 "uninitialised");
}

TEST(Leftovers, AnArrayThatIsSetLaterPasses) {
    const std::string source = groups_with(
        "int marks[200000];\nfor (int v = 0; v < n; ++v) marks[v] = 0;", "marks[v] == 1", "1");
    EXPECT_EQ(judge_source("count_groups", source).state, judge::State::solved);
}

TEST(Leftovers, AGlobalThatIsNeverClearedIsStateAndNotUnsetMemory) {
    expect_cause("count_groups", groups_with("static int marks[200000];", "marks[v] == 1", "1"),
                 "keeps_state");
}

TEST(Leftovers, AOneByteStampThatComesRoundFails) {
    for (const char* step : {"++stamp;", "if (++stamp == 0) stamp = 1;"}) {
        expect_cause(
            "count_groups",
            groups_with(std::string("static unsigned char marks[200000] = {}, stamp = 0;\n") + step,
                        "marks[v] == stamp", "stamp"),
            "keeps_state");
    }
}

// A search of a maze whose queue and marks are declared by `tools`.
std::string maze_with(const std::string& tools) {
    return "#include <queue>\n#include <unordered_set>\nusing Cell = std::pair<int, int>;\n"
           "struct Entry { Cell cell; int moves = 0; };\n"
           "int shortest_path(const std::vector<std::string>& grid) {\n"
           "const int rows = grid.size(), cols = grid[0].size();\n" +
           tools + R"(
        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < cols; ++c)
                if (grid[r][c] == 'S' && is_new(r, c)) push({{r, c}, 0});
        while (!empty()) {
            const auto [cell, moves] = pop();
            const auto [row, col] = cell;
            if (grid[row][col] == 'E') return moves;
            for (auto [r, c] : {Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}})
                if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != '#' && is_new(r, c))
                    push({{r, c}, moves + 1});
        }
        return -1; })";
}

TEST(Leftovers, AQueueInASmallRingFails) {
    for (const char* slots : {"3000", "5000"}) {
        const auto verdict = judge_source(
            "shortest_path", maze_with("std::vector<Entry> ring(" + std::string(slots) + R"();
            std::size_t head = 0, tail = 0;
            std::vector<char> seen(rows * cols);
            auto is_new = [&](int r, int c) { return !std::exchange(seen[r * cols + c], 1); };
            auto push = [&](Entry entry) { ring[tail++ % ring.size()] = entry; };
            auto pop = [&] { return ring[head++ % ring.size()]; };
            auto empty = [&] { return head == tail; };)"));
        EXPECT_EQ(verdict.state, judge::State::not_yet) << slots;
        EXPECT_EQ(verdict.family, "corridors that keep on branching");
    }
}

TEST(Leftovers, AHashOfRowXorColumnIsTooSlow) {
    if (!judge::guards().has(judge::counted_work))
        GTEST_SKIP() << "this toolchain lacks the guard for it";
    expect_cause("shortest_path", maze_with(R"(
            struct Hash { std::size_t operator()(Cell c) const { return c.first ^ c.second; } };
            std::unordered_set<Cell, Hash> seen;
            std::queue<Entry> queue;
            auto is_new = [&](int r, int c) { return seen.insert({r, c}).second; };
            auto push = [&](Entry entry) { queue.push(entry); };
            auto pop = [&] { Entry entry = queue.front(); queue.pop(); return entry; };
            auto empty = [&] { return queue.empty(); };)"),
                 "weak_hash");
}

}  // namespace
