#include <algorithm>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker::layers_checks {

Lists oracle(const Lists& graph, int start) {
    const Ints dist = oracle_distances(graph, {start});
    Lists layers(*std::max_element(dist.begin(), dist.end()) + 1);
    for (int v = 0; v < length(dist); ++v) {
        if (dist[v] != -1) layers[dist[v]].push_back(v);
    }
    return layers;
}

Fault layers_fault(const Input& /*input*/, const Value& got, const Value& right) {
    const int i = first_unlike(got.as<Lists>(), right.as<Lists>());
    if (i < got.length() && i < right.length()) {
        return {"Layer " + literals(i) + " should hold " +
                    base::shorten(literals(right.as<Lists>()[i]), 60) + ", in any order.",
                i};
    }
    if (got.length() == right.length()) return "";
    return "There should be " + base::count_of(right.length(), "layer") + ", not " +
           base::with_commas(got.length()) + '.';
}

// A vertex that is listed twice takes the later layer.
Numbers layer_numbers(const Input& in, const Value& layers) {
    Numbers dist(in.arguments[0].length(), -1);
    for (int i = 0; i < layers.length(); ++i) {
        for (const int v : layers.as<Lists>()[i]) {
            if (v >= 0 && v < length(dist)) dist[v] = i;
        }
    }
    return dist;
}

Value without_empty_layers(Lists layers) {
    while (!layers.empty() && layers.back().empty()) layers.pop_back();
    return layers;
}

Value with_first_layer(const Trial& t) {
    Lists layers = t.got.as<Lists>();
    layers.insert(layers.begin(), t.right.as<Lists>().front());
    return without_empty_layers(layers);
}

Value with_last_layer(const Trial& t) {
    Lists layers = t.got.as<Lists>();
    layers.push_back(t.right.as<Lists>().back());
    return layers;
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.fault = layers_fault;
    checks.distances = layer_numbers;
    checks.moves = plain_moves;
    checks.tests = {
        {"ends_with_an_empty_layer",
         [](const Trial& t) { return without_empty_layers(t.got.as<Lists>()); }},
        {"mended_by_dropping_repeats",
         [](const Trial& t) { return Value(without_repeats(t.got.as<Lists>())); }},
        {"lacks_the_first", with_first_layer},
        {"lacks_the_last", with_last_layer},
    };
    return checks;
}

}  // namespace checker::layers_checks
