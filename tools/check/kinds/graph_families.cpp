#include "kinds/graph_families.h"

#include <algorithm>
#include <cmath>

namespace checker {
namespace {

// Numbers the vertices at random, so that no answer can profit from their order.
Graph scrambled(int vertices, Pairs edges, int start, int target, const Ints& sources = {}) {
    Ints name = numbers_below(vertices);
    if (vertices < least_left_in_order) Random(vertices).shuffle(name);
    for (auto& edge : edges) edge = {name[edge.first], name[edge.second]};
    Graph graph = {graph_from_edges(vertices, edges), name[start], name[target]};
    for (const int source : sources) graph.sources.push_back(name[source]);
    if (sources.empty()) graph.sources = {graph.start};
    return graph;
}

// Joins each vertex but the first to the one that `earlier` names.
template <class Earlier>
Pairs tree_edges(int vertices, Earlier earlier) {
    Pairs edges;
    for (int v = 1; v < vertices; ++v) edges.emplace_back(earlier(v), v);
    return edges;
}

Pairs chain_edges(int vertices) {
    return tree_edges(vertices, [](int v) { return v - 1; });
}

Graph chain(int n) {
    return scrambled(n, chain_edges(n), 0, n - 1);
}

// In order, which is the worst case for joining groups without balancing them.
Graph ordered_chain(int n) {
    return {graph_from_edges(n, chain_edges(n)), n - 1, 0, {n - 1}};
}

Graph star(int n) {
    return scrambled(n, tree_edges(n, [n](int v) { return above_in_star(v, n); }), 1, n - 1);
}

// Two trees with three children to a vertex, joined at their roots. One end is at the bottom of
// each.
Graph bushy_tree(int n) {
    const auto above = [](int v) { return v == 1 ? 0 : (v / 2 - 1) / 3 * 2 + v % 2; };
    return scrambled(n, tree_edges(n, above), n - 2, n - 1);
}

Graph bushy_tree_with_few_questions(int n) {
    Graph graph = bushy_tree(n);
    graph.most_questions = 200 + n / 10;
    return graph;
}

Graph lattice(int n) {
    const int side = static_cast<int>(std::sqrt(n));
    Pairs edges;
    for (int v = 0; v < side * side; ++v) {
        if (v % side > 0) edges.emplace_back(v - 1, v);
        if (v >= side) edges.emplace_back(v - side, v);
    }
    return scrambled(side * side, edges, 0, side * side - 1);
}

// Each fork multiplies the routes by its number of ways. A chain makes up the rest.
Graph forks(int n, int ways, int most_forks) {
    Pairs edges;
    int last = 0;
    for (int fork = 0; fork < most_forks && last + ways + 1 < n; ++fork, last += ways + 1) {
        for (int way = 1; way <= ways; ++way)
            edges.insert(edges.end(), {{last, last + way}, {last + way, last + ways + 1}});
    }
    for (; last + 1 < n; ++last) edges.emplace_back(last, last + 1);
    return scrambled(n, edges, 0, n - 1);
}

// 3^37 routes: odd, so that a double cannot hold it.
Graph three_way_forks(int n) {
    return forks(n, 3, 37);
}

// As many routes as the contract allows: ten ways at each of 18 forks.
Graph ten_way_forks(int n) {
    return forks(n, 10, 18);
}

// As many edges as the contract allows.
Graph double_ring(int n) {
    Pairs edges;
    for (int v = 0; v < n; ++v) edges.insert(edges.end(), {{v, (v + 1) % n}, {v, (v + 2) % n}});
    return scrambled(n, std::move(edges), 0, n / 2);
}

// As many groups, and as many sources, as there can be.
Graph loners(int n) {
    return scrambled(n, {}, 0, n - 1, numbers_below(n));
}

Graph odd_ring(int n) {
    n -= 1 - n % 2;
    Pairs edges = chain_edges(n);
    edges.emplace_back(n - 1, 0);
    return scrambled(n, edges, 0, n / 2);
}

Graph complete(int n) {
    const int vertices = static_cast<int>(std::sqrt(2 * n));
    Pairs edges;
    for (int a = 0; a < vertices; ++a) {
        for (int b = 0; b < a; ++b) edges.emplace_back(a, b);
    }
    return scrambled(vertices, edges, 0, vertices - 1);
}

Graph sparse(int n) {
    Random random(n);
    Pairs edges;
    for (int i = 0; i < 3 * n / 2; ++i) {
        const int a = random.between(1, n - 1);
        edges.emplace_back(random.below(a), a);
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return scrambled(n, std::move(edges), 0, n - 1, {0, 1, 2});
}

Graph couples(int n) {
    Pairs edges;
    for (int v = 1; v < n; v += 2) edges.emplace_back(v - 1, v);
    return scrambled(n, edges, 0, n - 1);
}

Graph chain_of_sources(int n) {
    return scrambled(n, chain_edges(n), 0, n - 1, numbers_below(n / 2));
}

}  // namespace

int above_in_star(int v, int vertices) {
    const int from_the_end = vertices - 1 - v;
    return from_the_end < vertices / 10 ? 2 + 8 * from_the_end : 0;
}

Lists graph_from_edges(int vertices, const Pairs& edges) {
    Ints degree(vertices);
    for (const auto& [a, b] : edges) {
        ++degree[a];
        ++degree[b];
    }
    Lists lists(vertices);
    for (int v = 0; v < vertices; ++v) lists[v].reserve(degree[v]);
    for (const auto& [a, b] : edges) {
        lists[a].push_back(b);
        lists[b].push_back(a);
    }
    return lists;
}

std::vector<GraphPattern> graph_patterns(Graphs which, bool takes_sources, bool takes_edges) {
    std::vector<GraphPattern> patterns = {
        {"a single chain", Trait::deep, chain},
        {"a star, with one vertex joined to most of the rest", Trait::wide, star},
        which == Graphs::with_countable_routes
            ? GraphPattern{"a row of three-way forks", Trait::many_routes, three_way_forks, 4}
            : GraphPattern{"a square lattice", Trait::many_routes, lattice, 4},
        {"a bushy tree, from one leaf to a far one", Trait::other,
         which == Graphs::with_few_questions ? bushy_tree_with_few_questions : bushy_tree, 16},
        {"a chain numbered in order", Trait::other, ordered_chain, 16},
        {"a ring of odd length", Trait::other, odd_ring,
         which == Graphs::with_a_long_cycle ? 1 : 16},
        {"a graph with every possible edge", Trait::other, complete, 16},
        // At full size, random edges make keys of 32 bits collide.
        {"a graph with random edges", Trait::other, sparse, takes_edges ? 1 : 16},
        {"many separate pairs", Trait::other, couples, 4},
        {"a ring in which each vertex is joined to the next two", Trait::other, double_ring},
        {"a graph with no edges", Trait::other, loners},
    };
    if (which == Graphs::with_countable_routes)
        patterns.push_back({"a row of ten-way forks", Trait::other, ten_way_forks, 256});
    if (takes_sources) {
        patterns.push_back(
            {"a chain whose first half are all sources", Trait::many_sources, chain_of_sources, 4});
    }
    return patterns;
}

}  // namespace checker
