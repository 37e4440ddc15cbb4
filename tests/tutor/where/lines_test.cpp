// Which line is shown, for faults that no single edit takes out.
#include <gtest/gtest.h>

#include "course/diagnosis.h"
#include "course/support.h"

namespace {

// The body stands in a file that has the usual headers.
judge::Finding finding_for(const std::string& exercise, const std::string& body) {
    const std::string source =
        "#include <queue>\n#include <string>\n#include <vector>\nusing namespace std;\n" + body;
    const base::Scratch scratch;
    base::write_file(scratch / "yours.cpp", source);
    course::Standing standing{&project::find_exercise(exercise), scratch / "yours.cpp",
                              judge_source(exercise, source)};
    course::diagnose(standing);
    return standing.verdict.finding;
}

struct Line : testing::Test {
    void SetUp() override {
        if (!judge::guards().off.empty()) GTEST_SKIP() << "these need all the guards";
    }
};

TEST_F(Line, IsTheTestThatChoseAFixedResult) {
    const judge::Finding finding = finding_for("minutes_to_spread", R"(
int minutes_to_spread(const vector<vector<int>>& graph, const vector<int>& sources) {
    int edges = 0;
    for (const vector<int>& list : graph) edges += list.size();
    if (edges < 2 * int(sources.size())) {
        return -1;
    }
    return graph.size() - sources.size();
})");
    EXPECT_SAYS(finding.code, "if (edges <");
    EXPECT_SAYS(finding.story, "edges was 0");
}

TEST_F(Line, IsTheCallThatPassedAWrongValue) {
    const judge::Finding finding = finding_for("distances", R"(
void visit(const vector<vector<int>>& graph, vector<int>& dist, int vertex, int moves) {
    dist[vertex] = moves;
    for (int next : graph[vertex]) {
        if (dist[next] != -1) continue;
        visit(graph, dist, next, moves + 1);
    }
}
vector<int> distances(const vector<vector<int>>& graph, int start) {
    vector<int> dist(graph.size(), -1);
    visit(graph, dist, start, 0);
    return dist;
})");
    EXPECT_SAYS(finding.code, "moves + 1");
}

TEST_F(Line, IsNotALoopOverAnEmptyInput) {
    const judge::Finding finding = finding_for("build_graph", R"(
vector<vector<int>> build_graph(int, const vector<pair<int, int>>& pairs) {
    vector<vector<int>> lists;
    for (size_t i = 0; i < pairs.size(); ++i) {
        lists.push_back({pairs[i].first, pairs[i].second});
    }
    return lists;
})");
    EXPECT_FALSE(base::contains(finding.code, "for (")) << finding.story;
}

TEST_F(Line, IsTheOneThatBeginsTooManySearches) {
    const judge::Finding finding = finding_for("count_groups", R"(
int lowest_in_group(const vector<vector<int>>& graph, int start) {
    vector<char> visited(graph.size());
    queue<int> waiting;
    waiting.push(start);
    visited[start] = 1;
    int lowest = start;
    while (!waiting.empty()) {
        int vertex = waiting.front();
        waiting.pop();
        lowest = min(lowest, vertex);
        for (int next : graph[vertex]) {
            if (!visited[next]) waiting.push(next);
            visited[next] = 1;
        }
    }
    return lowest;
}
int count_groups(const vector<vector<int>>& graph) {
    int groups = 0;
    for (int vertex = 0; vertex < int(graph.size()); ++vertex)
        groups += lowest_in_group(graph, vertex) == vertex;
    return groups;
})");
    EXPECT_SAYS(finding.code, "groups += lowest_in_group");
    EXPECT_SAYS(finding.story, "begun a new search");
}

// With a second fault, a test for `start == target` would also put some inputs right.
TEST_F(Line, IsThatOfTheStepThatPutsMostRight) {
    const judge::Finding finding = finding_for("shortest_path_between", R"(
int shortest_path_between(const vector<vector<int>>& grid, pair<int, int> start,
                          pair<int, int> target) {
    int n = grid.size();
    vector<vector<int>> moves(200, vector<int>(200, -1));
    queue<pair<int, int>> waiting;
    waiting.push(start);
    moves[start.first][start.second] = 1;
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (auto [y, x] : {pair(r + 1, c), pair(r - 1, c), pair(r, c + 1), pair(r, c - 1)}) {
            if (y < 0 || x < 0 || y >= n || x >= n || grid[y][x] || moves[y][x] != -1) continue;
            moves[y][x] = moves[r][c] + 1;
            waiting.push({y, x});
        }
    }
    return moves[target.first][target.second];
})");
    EXPECT_SAYS(finding.code, "moves[start.first][start.second] = 1");
}

TEST_F(Line, IsTheTestThatLetAWrongMoveThrough) {
    const judge::Finding finding = finding_for("keys_and_doors", R"(
int keys_and_doors(const vector<string>& grid) {
    int rows = grid.size(), columns = grid[0].size();
    vector<vector<int>> moves(rows, vector<int>(columns, -1));
    queue<pair<int, int>> waiting;
    for (int r = 0; r < rows; ++r) {
        if (int c = grid[r].find('S'); c != -1) waiting.push({r, c}), moves[r][c] = 0;
    }
    string keys;
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        if (grid[r][c] == 'E') return moves[r][c];
        for (auto [y, x] : {pair(r + 1, c), pair(r - 1, c), pair(r, c - 1), pair(r, c + 1)}) {
            if (y < 0 || x < 0 || y >= rows || x >= columns || moves[y][x] != -1) continue;
            char cell = grid[y][x];
            if (cell == '#') continue;
            if (cell >= 'A' && cell <= 'D' && keys.find(cell + 32) == string::npos) continue;
            if (cell >= 'a') keys += cell;
            moves[y][x] = moves[r][c] + 1;
            waiting.push({y, x});
        }
    }
    return -1;
})");
    EXPECT_SAYS(finding.code, "keys.find");
    EXPECT_SAYS(finding.story, "not allowed");
}

}  // namespace
