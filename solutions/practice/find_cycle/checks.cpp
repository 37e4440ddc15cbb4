#include <algorithm>

#include "suspects/suspects.h"

namespace checker::find_cycle_checks {

// Leaves are cut off until none is left. A walk in what remains can always go on without turning
// back, and so must come round to a vertex that it has passed.
Ints oracle(const Lists& graph) {
    Ints degree;
    for (const Ints& list : graph) degree.push_back(length(list));
    const auto remains = [&](int v) { return degree[v] > 0; };
    for (int first = 0; first < length(graph); ++first) {
        for (int v = first; degree[v] == 1; --degree[v]) {
            degree[v] = 0;
            v = *std::find_if(graph[v].begin(), graph[v].end(), remains);
        }
    }
    int v = 0;
    while (v < length(graph) && !remains(v)) ++v;
    if (v == length(graph)) return {};
    Ints walk, place(graph.size(), -1);
    while (place[v] == -1) {
        const int last = walk.empty() ? -1 : walk.back();
        place[v] = length(walk);
        walk.push_back(v);
        v = *std::find_if(graph[v].begin(), graph[v].end(),
                          [&](int next) { return remains(next) && next != last; });
    }
    return {walk.begin() + place[v], walk.end()};
}

Fault cycle_fault(const Input& in, const Value& got, const Value& right) {
    const auto& graph = in.get<Lists>(0);
    const auto& cycle = got.as<Ints>();
    if (right.length() == 0) return cycle.empty() ? "" : "This graph has no cycle.";
    if (cycle.empty()) return "An empty vector means that there is no cycle, and there is one.";
    std::vector<bool> listed(graph.size());
    for (int i = 0; i < length(cycle); ++i) {
        const int v = cycle[i];
        if (v < 0 || v >= length(graph)) return {"There is no vertex " + literals(v) + '.', i};
        if (listed[v]) return {"Vertex " + literals(v) + " is listed twice.", i};
        listed[v] = true;
    }
    if (length(cycle) < 3) return "A cycle has at least three vertices.";
    for (int i = 0; i < length(cycle); ++i) {
        const int a = cycle[i], b = cycle[(i + 1) % length(cycle)];
        if (std::count(graph[a].begin(), graph[a].end(), b) == 0)
            return "No edge joins " + literals(a) + " and " + literals(b) +
                   ", which follow each other in your cycle.";
    }
    return "";
}

bool sees_a_cycle_in_every_edge(Evidence& e) {
    return e.every_trial([](const Trial& t) {
        return (t.got.length() > 0) == (t.size > t.input.arguments[0].length());
    });
}

bool lists_a_vertex_twice(const Trial& t) {
    return t.right.length() > 0 && length(without_repeats({t.got.as<Ints>()})[0]) < t.got.length();
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature, Graphs::with_a_long_cycle), oracle);
    checks.fault = cycle_fault;
    checks.distances = [](const Input&, const Value&) { return Numbers{}; };
    checks.tests = {{"sees_a_cycle_in_every_edge", sees_a_cycle_in_every_edge},
                    {"lists_a_vertex_twice", lists_a_vertex_twice}};
    return checks;
}

}  // namespace checker::find_cycle_checks
