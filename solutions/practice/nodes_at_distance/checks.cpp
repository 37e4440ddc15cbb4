#include <algorithm>

#include "suspects/suspects.h"

namespace checker::nodes_at_distance_checks {

Ints values_at_k(const Input& in, const Search& tree) {
    const Ints dist = oracle_distances(tree);
    const Ints values = node_values(in);
    Ints found;
    for (int place = 0; place < length(values); ++place) {
        if (dist[place] == in.get<int>(2)) found.push_back(values[place]);
    }
    return found;
}

Value oracle(const Input& in) {
    return values_at_k(in, in.search());
}

Fault set_fault(const Input& in, const Value& got, const Value& right) {
    std::map<int, int> times_listed;
    for (const int value : right.as<Ints>()) times_listed[value] = 0;
    for (int i = 0; i < got.length(); ++i) {
        const int value = got.as<Ints>()[i];
        if (times_listed.count(value) == 0)
            return {"No node with the value " + literals(value) + " is at distance " +
                        literals(in.get<int>(2)) + " from the target.",
                    i};
        if (++times_listed[value] > 1) return {literals(value) + " is listed twice.", i};
    }
    for (const auto& [value, times] : times_listed) {
        if (times == 0) return literals(value) + " is missing.";
    }
    return "";
}

bool only_goes_down(Evidence& e) {
    return e.every_trial([](const Trial& t) {
        Search tree = t.input.search();
        for (int v = 1; v < length(tree.graph); ++v) tree.graph[v].erase(tree.graph[v].begin());
        return set_fault(t.input, t.got, values_at_k(t.input, tree)).words.empty();
    });
}

Checks checks(const Signature& signature) {
    Checks checks(binary_trees(signature), oracle);
    checks.fault = set_fault;
    checks.distances = [](const Input&, const Value&) { return Numbers{}; };
    checks.tests = {{"only_goes_down", only_goes_down}};
    return checks;
}

}  // namespace checker::nodes_at_distance_checks
