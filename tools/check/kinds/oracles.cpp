#include "kinds/oracles.h"

#include <algorithm>
#include <functional>
#include <queue>

namespace checker {
namespace {

// `edges(v, offer)` calls offer(next, cost) for each edge that leaves v.
template <class Edges>
Ints dijkstra(int vertices, const Ints& sources, Edges edges) {
    Ints cost(vertices, -1);
    std::priority_queue<long long, std::vector<long long>, std::greater<>> nearest;
    const auto reach = [&](int vertex, int total) {
        if (cost[vertex] != -1 && cost[vertex] <= total) return;
        cost[vertex] = total;
        nearest.push(static_cast<long long>(total) << 32 | vertex);
    };
    for (const int source : sources) reach(source, 0);
    while (!nearest.empty()) {
        const int total = static_cast<int>(nearest.top() >> 32);
        const int vertex = static_cast<int>(nearest.top() & 0xFFFFFFFF);
        nearest.pop();
        if (total == cost[vertex])
            edges(vertex, [&](int next, int step) { reach(next, total + step); });
    }
    return cost;
}

class UnionFind {
public:
    explicit UnionFind(int size) : leader_(numbers_below(size)) {}

    int find(int v) {
        while (leader_[v] != v) v = leader_[v] = leader_[leader_[v]];
        return v;
    }
    void unite(int a, int b) {
        const int leader = find(b);
        leader_[find(a)] = leader;
    }

private:
    Ints leader_;
};

}  // namespace

Ints oracle_distances(const Lists& graph, const Ints& sources) {
    return dijkstra(length(graph), sources, [&](int vertex, const auto& offer) {
        for (const int next : graph[vertex]) offer(next, 1);
    });
}

Ints nearest_first(const Ints& dist) {
    Ints order = numbers_below(length(dist));
    std::sort(order.begin(), order.end(), [&](int a, int b) { return dist[a] < dist[b]; });
    return order;
}

Ints oracle_route(const Lists& graph, int start, int target) {
    const Ints to_go = oracle_distances(graph, {target});
    if (to_go[start] == -1) return {};
    Ints route = {start};
    while (route.back() != target) {
        const Ints& choices = graph[route.back()];
        route.push_back(*std::min_element(choices.begin(), choices.end(),
                                          [&](int a, int b) { return to_go[a] < to_go[b]; }));
    }
    return route;
}

Lists each_sorted(Lists lists) {
    for (Ints& list : lists) std::sort(list.begin(), list.end());
    return lists;
}

int first_unlike(const Lists& lists, const Lists& sorted) {
    int i = 0;
    for (Ints list; i < std::min(length(lists), length(sorted)); ++i) {
        list = lists[i];
        std::sort(list.begin(), list.end());
        if (list != sorted[i]) break;
    }
    return i;
}

Ints oracle_groups(const Lists& graph) {
    UnionFind sets(length(graph));
    for (int v = 0; v < length(graph); ++v) {
        for (const int next : graph[v]) sets.unite(v, next);
    }
    Ints group(graph.size());
    for (int v = 0; v < length(graph); ++v) group[v] = sets.find(v);
    return group;
}

Ints oracle_teams(const Lists& graph) {
    // Element 2v stands for "v is on team 0" and 2v + 1 for "v is on team 1".
    UnionFind sets(2 * length(graph));
    for (int v = 0; v < length(graph); ++v) {
        for (const int next : graph[v]) sets.unite(2 * v, 2 * next + 1);
    }
    Ints team(graph.size());
    for (int v = 0; v < length(graph); ++v) {
        if (sets.find(2 * v) == sets.find(2 * v + 1)) return {};
        team[v] = sets.find(2 * v) < sets.find(2 * v + 1) ? 0 : 1;
    }
    return team;
}

Ints oracle_walks(const Grid& grid, const Ints& starts, const Moves& moves, int loads,
                  const Enter& enter) {
    const int rows = grid.rows();
    const int cols = grid.cols;
    const int cells = rows * cols;
    // A state is load * cells + cell.
    Ints least = dijkstra(loads * cells, starts, [&](int state, const auto& offer) {
        const int cell = state % cells;
        const int from_row = cell / cols;
        const int from_col = cell % cols;
        for (const auto& [down, across] : moves.steps) {
            int row = from_row + down;
            int col = from_col + across;
            if (moves.rows_wrap && (col < 0 || col == cols)) {
                row += across;
                col -= across * cols;
            }
            if (row < moves.first_row || row >= rows - moves.rows_lost) continue;
            if (col < moves.first_col || col >= cols - moves.cols_lost) continue;
            const int next = row * cols + col;
            const int cost = grid.cells[next] == grid.wall ? moves.wall_cost : moves.open_cost;
            if (cost < 0) continue;
            const int load = enter ? enter(cell, next, state / cells) : 0;
            if (load >= 0) offer(load * cells + next, cost);
        }
    });
    for (int state = cells; state < length(least); ++state) {
        int& best = least[state % cells];
        if (least[state] != -1 && (best == -1 || least[state] < best)) best = least[state];
    }
    least.resize(cells);
    return least;
}

Value oracle_moves(const Grid& grid, const Moves& moves) {
    return oracle_walks(grid, {grid.start}, moves)[grid.target];
}

}  // namespace checker
