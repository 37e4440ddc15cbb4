// The lessons' general claims, tried on every small input.
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <set>

#include "kinds/oracles.h"

namespace {

using namespace checker;

// Every graph of up to five vertices, or of up to four if its edges are one-way.
std::vector<Lists> all_graphs(bool directed = false) {
    std::vector<Lists> graphs;
    for (int n = 1; n <= (directed ? 4 : 5); ++n) {
        Pairs possible;
        for (int code = 0; code < n * n; ++code) {
            if (directed ? code / n != code % n : code / n < code % n)
                possible.emplace_back(code / n, code % n);
        }
        for (int chosen = 0; chosen < 1 << possible.size(); ++chosen) {
            Lists& graph = graphs.emplace_back(n);
            for (int i = 0; i < length(possible); ++i) {
                if ((chosen >> i & 1) == 0) continue;
                graph[possible[i].first].push_back(possible[i].second);
                if (!directed) graph[possible[i].second].push_back(possible[i].first);
            }
        }
    }
    return graphs;
}

enum class Loop { usual, with_a_stack, marking_on_pop };

struct Found {
    Ints order, dist, parent;
    bool queue_was_in_order = true;
};

Found search(const Lists& graph, const Ints& sources, Loop loop = Loop::usual) {
    Found found = {{}, Ints(graph.size(), -1), Ints(graph.size(), -1)};
    std::deque<int> queue(sources.begin(), sources.end());
    std::set<int> visited(sources.begin(), sources.end());
    for (const int source : sources) found.dist[source] = 0;
    while (!queue.empty()) {
        const auto is_nearer = [&](int a, int b) { return found.dist[a] < found.dist[b]; };
        found.queue_was_in_order &= std::is_sorted(queue.begin(), queue.end(), is_nearer) &&
                                    found.dist[queue.back()] <= found.dist[queue.front()] + 1;
        const int current = loop == Loop::with_a_stack ? queue.back() : queue.front();
        loop == Loop::with_a_stack ? queue.pop_back() : queue.pop_front();
        visited.insert(current);
        found.order.push_back(current);
        for (const int next : graph[current]) {
            if (visited.count(next) != 0) continue;
            if (loop != Loop::marking_on_pop) visited.insert(next);
            found.dist[next] = found.dist[current] + 1;
            found.parent[next] = current;
            queue.push_back(next);
        }
    }
    return found;
}

Lists backwards(Lists graph) {
    for (Ints& list : graph) std::reverse(list.begin(), list.end());
    return graph;
}

void depth_first(const Lists& graph, int u, Ints& order) {
    order.push_back(u);
    for (const int v : graph[u]) {
        if (std::count(order.begin(), order.end(), v) == 0) depth_first(graph, v, order);
    }
}

Ints recursive_order(const Lists& graph) {
    Ints order;
    depth_first(graph, 0, order);
    return order;
}

bool is_connected(const Lists& graph) {
    return search(graph, {0}).order.size() == graph.size();
}

Pairs edges_outside(const Lists& graph, const Found& tree) {
    Pairs edges;
    for (int u = 0; u < length(graph); ++u) {
        for (const int v : graph[u]) {
            if (u < v && tree.parent[u] != v && tree.parent[v] != u) edges.emplace_back(u, v);
        }
    }
    return edges;
}

TEST(Claims, TheQueueKeepsItsInvariantAndTheFirstPathIsShortest) {
    for (const bool directed : {false, true}) {
        for (const Lists& graph : all_graphs(directed)) {
            const Found found = search(graph, {0});
            ASSERT_TRUE(found.queue_was_in_order);
            ASSERT_EQ(found.dist, oracle_distances(graph, {0}));
            ASSERT_EQ(found.dist, search(backwards(graph), {0}).dist);
            for (const int u : found.order) {
                ASSERT_TRUE(u == 0 || found.dist[found.parent[u]] == found.dist[u] - 1);
                for (const int v : graph[u]) ASSERT_LE(found.dist[v], found.dist[u] + 1);
            }
        }
    }
}

TEST(Claims, ManySourcesGiveTheNearestAndAreLikeOneExtraVertex) {
    for (Lists graph : all_graphs()) {
        const int last = length(graph) - 1;
        if (last == 0) continue;
        const Ints both = search(graph, {0, last}).dist, a = search(graph, {0}).dist,
                   b = search(graph, {last}).dist;
        graph.push_back({0, last});
        const Ints extra = search(graph, {last + 1}).dist;
        for (int v = 0; v <= last; ++v) {
            ASSERT_EQ(both[v],
                      a[v] == -1 || b[v] == -1 ? std::max(a[v], b[v]) : std::min(a[v], b[v]));
            ASSERT_EQ(both[v], std::max(extra[v] - 1, -1));
        }
    }
}

TEST(Claims, TheReversedGraphGivesDistancesToTheStart) {
    for (const Lists& graph : all_graphs(true)) {
        Lists reversed(graph.size());
        for (int u = 0; u < length(graph); ++u) {
            for (const int v : graph[u]) reversed[v].push_back(u);
        }
        for (int v = 0; v < length(graph); ++v)
            ASSERT_EQ(search(reversed, {0}).dist[v], search(graph, {v}).dist[0]);
    }
}

TEST(Claims, AStackMakesADepthFirstSearchOnlyOnATreeOrIfItMarksOnPop) {
    EXPECT_EQ(search({{1, 2, 3}, {0, 3}, {0}, {0, 1}}, {0}, Loop::with_a_stack).order,
              (Ints{0, 3, 2, 1}));
    EXPECT_EQ(recursive_order({{3, 2, 1}, {3, 0}, {0}, {1, 0}}), (Ints{0, 3, 1, 2}));
    for (const Lists& graph : all_graphs()) {
        if (is_connected(graph) && edges_outside(graph, search(graph, {0})).empty()) {
            ASSERT_EQ(search(backwards(graph), {0}, Loop::with_a_stack).order,
                      recursive_order(graph));
        }
        Ints order;
        for (Ints stack = {0}; !stack.empty();) {
            const int u = stack.back();
            stack.pop_back();
            if (std::count(order.begin(), order.end(), u) > 0) continue;
            order.push_back(u);
            stack.insert(stack.end(), graph[u].rbegin(), graph[u].rend());
        }
        ASSERT_EQ(order, recursive_order(graph));
    }
}

TEST(Claims, MarkingOnPopIsRightWithoutOddCyclesButNotWithDiagonals) {
    EXPECT_EQ(
        search({{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}}, {0}, Loop::marking_on_pop).dist[3], 3);
    for (const Lists& graph : all_graphs()) {
        if (oracle_teams(graph).empty()) continue;
        ASSERT_EQ(search(graph, {0}, Loop::marking_on_pop).dist, oracle_distances(graph, {0}));
    }
}

TEST(Claims, EdgesOutsideTheTreeShowCyclesAndOddOnes) {
    for (const Lists& graph : all_graphs()) {
        if (!is_connected(graph)) continue;
        const Found tree = search(graph, {0});
        bool within_a_layer = false;
        for (const auto& [u, v] : edges_outside(graph, tree)) {
            within_a_layer = within_a_layer || tree.dist[u] == tree.dist[v];
            Lists without = graph;
            without[u].erase(std::find(without[u].begin(), without[u].end(), v));
            ASSERT_GE(oracle_distances(without, {u})[v], 2);
        }
        ASSERT_EQ(within_a_layer, oracle_teams(graph).empty());
    }
}

// The costs are 0 or 1, from the bits of a number. Each vertex is marked once, as it is pushed.
bool one_mark_is_enough(const Lists& graph, const std::function<int(int, int)>& cost) {
    Ints marked(graph.size(), -1), best(graph.size(), 99);
    marked[0] = best[0] = 0;
    for (std::deque<int> queue = {0}; !queue.empty();) {
        const int u = queue.front();
        queue.pop_front();
        for (const int v : graph[u]) {
            if (marked[v] != -1) continue;
            marked[v] = marked[u] + cost(u, v);
            cost(u, v) == 0 ? queue.push_front(v) : queue.push_back(v);
        }
    }
    for (int turn = 0; turn < length(graph) * length(graph); ++turn) {
        const int u = turn % length(graph);
        for (const int v : graph[u]) best[v] = std::min(best[v], best[u] + cost(u, v));
    }
    std::replace(best.begin(), best.end(), 99, -1);
    return marked == best;
}

TEST(Claims, ADequeNeedsOneMarkIfTheCostsBelongToTheCells) {
    for (const Lists& graph : all_graphs()) {
        for (int walls = 0; walls < 1 << graph.size(); walls += 2)
            ASSERT_TRUE(one_mark_is_enough(graph, [&](int, int v) { return walls >> v & 1; }));
    }
    EXPECT_FALSE(one_mark_is_enough({{1, 2}, {0, 2}, {0, 1}},
                                    [](int u, int v) { return u + v == 2 ? 1 : 0; }));
}

TEST(Claims, HalfOfTheBoardsCanBeReached) {
    for (const auto& [cols, reachable] : Pairs{{2, 12}, {3, 360}, {4, 20'160}}) {
        Lists boards = {numbers_below(2 * cols)};
        std::set<Ints> visited = {boards[0]};
        for (std::size_t head = 0; head < boards.size(); ++head) {
            const int gap = static_cast<int>(
                std::find(boards[head].begin(), boards[head].end(), 0) - boards[head].begin());
            for (const int other : {(gap + cols) % (2 * cols), gap - (gap % cols > 0 ? 1 : 0),
                                    gap + (gap % cols + 1 < cols ? 1 : 0)}) {
                Ints next = boards[head];
                std::swap(next[gap], next[other]);
                if (visited.insert(next).second) boards.push_back(next);
            }
        }
        EXPECT_EQ(length(boards), reachable);
    }
}

}  // namespace
