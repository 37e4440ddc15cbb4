#pragma once

#include "kinds/kinds.h"

namespace checker {

// It has a start, a target and sources, of which each signature takes some.
struct Graph {
    Lists lists;
    int start = 0;
    int target = 0;
    Ints sources = {};
    long long most_questions = 0;
};

// From this many vertices nothing is shuffled: the cache misses would triple the time of a check.
constexpr int least_left_in_order = 20'000;

using GraphPattern = Pattern<Graph (*)(int)>;
std::vector<GraphPattern> graph_patterns(Graphs which, bool takes_sources, bool takes_edges);

}  // namespace checker
