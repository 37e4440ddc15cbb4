// ./course run and trace on files that answer no exercise.
#include <gtest/gtest.h>

#include "course/support.h"

namespace {

class OwnProgram : public testing::Test {
protected:
    // What the command says of this source, whatever the line breaks.
    std::string said(const std::string& source, base::Strings words, const std::string& typed = "",
                     int status = 0) const {
        learner_.save("mine", source);
        words.insert(words.begin() + 1, learner_.file("mine").string());
        if (words[0] == "trace") words.insert(words.end(), {"--page", page().string()});
        const base::Finished finished = learner_.runs(words, typed);
        EXPECT_EQ(finished.status, status) << finished.output;
        EXPECT_EQ(base::read_file(learner_.file("mine")), source);
        return base::join(base::lines_of(finished.output), " ");
    }
    base::fs::path page() const { return learner_.folder() / "page.html"; }

    Learner learner_;
};

std::string sample(const char* name) {
    return base::read_file(project::source_folder() / "docs/programs" / name);
}

TEST_F(OwnProgram, ReadsItsInputAndIsDrawnOnItsOwnGraph) {
    const std::string source = sample("graph_path.cpp");
    EXPECT_SAYS(said(source, {"run"},
                     "\xEF\xBB\xBF"
                     "3 2\r\n1 2\r\n2 3"),
                "1 2 3 Your program ended normally.");
    EXPECT_SAYS(said(source, {"trace"}, sample("graph_path.in")), "steps before the search begins");
    EXPECT_SAYS(base::read_file(page()), R"("caption":"parent, on graph")");
}

TEST_F(OwnProgram, ShowsThePartOfABigTableThatIsUsed) {
    const std::string source = R"(#include <bits/stdc++.h>
using namespace std;
#define int long long
int d[1005][1005];
signed main() {
    int n; scanf("%lld", &n);
    queue<pair<int, int>> q;
    for (q.push({0, 0}); !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        if (c + 1 < n) { d[r][c + 1] = d[r][c] + 1; q.push({r, c + 1}); }
    }
    printf("%lld\n", d[0][n - 1]);
})";
    EXPECT_SAYS(said(source, {"trace"}, "3"), "d[0][2] = 2");
    EXPECT_SAYS(base::read_file(page()), R"js("caption":"d (only a part is drawn)")js");
    EXPECT_SAYS(base::read_file(page()), R"("cols":3)");
}

TEST_F(OwnProgram, IsToldOfACrashALoopAndAShortInput) {
    const std::string source =
        "#include <iostream>\n#include <vector>\nint main() {\n    int n = 0;\n    std::cin >> n;\n"
        "    std::vector<int> v(3);\n    while (n == 1) v[0] = 1 - v[0];\n    std::cout << "
        "v[n];\n}\n";
    const std::string crash = said(source, {"run"}, "3");
    EXPECT_SAYS(crash, "mine.cpp:8");
    EXPECT_SAYS(crash, "v had no [3]");
    const std::string loop = said(source, {"run"}, "1");
    EXPECT_SAYS(loop, "infinite loop");
    EXPECT_SAYS(loop, "mine.cpp:7");
    EXPECT_SAYS(said(source, {"run"}, ""), "read past the end of its input");
}

TEST_F(OwnProgram, MayBeASolutionClassWithNoIncludes) {
    const std::string source =
        R"(static const auto quick = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
public:
    int count(TreeNode* root) {
        function<void(TreeNode*)> add = [&](TreeNode* node) { if (node) q.push(node); };
        int nodes = 0;
        for (add(root); !q.empty(); q.pop()) {
            ++nodes;
            add(q.front()->left);
            add(q.front()->right);
        }
        return nodes;
    }
    queue<TreeNode*> q;
};)";
    EXPECT_SAYS(said(source, {"run", "root = [3,9,20,null,null,15,7]"}), "returned 5.");
    EXPECT_SAYS(said(source, {"trace", "[3,9,20]"}), "nodes = 3");
    EXPECT_SAYS(base::read_file(page()), R"("kind":"tree","labels":["3","9","20"])");
}

TEST_F(OwnProgram, AsksWhichFunctionAndNamesWhatItCannotRead) {
    const std::string source =
        "#include <map>\n#include <vector>\nvoid fill(std::vector<std::vector<char>>& g) { g[0][0] "
        "= 'x'; }\n"
        "int size(std::map<int, int> m) { return m.size(); }\n";
    EXPECT_SAYS(said(source, {"run", "1"}, "", 2), "--call and one of: fill, size");
    EXPECT_SAYS(said(source, {"run", R"([["1","0"]])", "--call", "fill"}), "{{'x', '0'}}");
    EXPECT_SAYS(said(source, {"run", "[[x]]", "--call", "fill"}, "", 2), "character 3");
    EXPECT_SAYS(said(source, {"run", "{}", "--call", "size"}, "", 2), "std::map<int, int>");
}

TEST_F(OwnProgram, GetsPlainAdviceIfItDoesNotCompile) {
    EXPECT_SAYS(
        said("#include <iostream>\nint main() {\n    std::queue<int> q;\n}\n", {"run"}, "", 1),
        "#include <queue>");
}

TEST_F(OwnProgram, IsRunButNotDrawnOnALargeInput) {
    std::string input = "100000 99999\n";
    for (int v = 1; v < 100'000; ++v)
        input += std::to_string(v) + ' ' + std::to_string(v + 1) + '\n';
    EXPECT_SAYS(said(sample("graph_path.cpp"), {"run"}, input), " 99999 100000 ");
    EXPECT_SAYS(said(sample("graph_path.cpp"), {"trace"}, input, 2), "too large to draw");
}

TEST_F(OwnProgram, HasNoQueueOrGraphThatTheRunDoesNotBearOut) {
    const std::string source = R"(class Solution {
public:
    int walk(vector<vector<int>>& labels) {
        queue<int> q;
        int sum = 0;
        for (q.push(0); !q.empty(); q.pop()) {
            vector<int> row;
            for (int label : labels[q.front()]) row.push_back(label);
            sum += row.size();
            if (q.front() < 2) q.push(q.front() + 1);
        }
        return sum;
    }
};)";
    said(source, {"trace", "[[2,0],[0],[1]]"});
    EXPECT_SAYS(base::read_file(page()), R"("queues":["q, front first"])");
    EXPECT_FALSE(base::contains(base::read_file(page()), R"("kind":"graph")"));
}

TEST(OwnFile, ThatAnswersAnExerciseIsTakenForIt) {
    const Learner learner;
    learner.save("mine", reference_of("depths"));
    const base::Finished ran = learner.runs({"run", "--file", learner.file("mine").string()});
    EXPECT_SAYS(ran.output, "The call: depths(");
}

}  // namespace
