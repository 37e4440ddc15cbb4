// The kinds of input that exercises share. Each takes the exercise's signature, and the comments
// give the parameters that it can serve. Grids are in grids.h.
#pragma once

#include "checker/kind.h"

namespace checker {

// (children, root), or (parent, target).
KindPointer trees(const Signature& signature);

// (root), or (root, target, k), where the root is a pointer and the target is a node's value.
KindPointer binary_trees(const Signature& signature);
// Those of such a tree, place by place.
Ints node_values(const Input& input);

enum class Graphs {
    any,
    with_a_long_cycle,      // one of them is a single ring, of the largest size
    with_countable_routes,  // no vertex has more than 10^18 shortest routes
    with_few_questions,     // a search from one end asks its callback too often
};
// (graph), (graph, start), (graph, start, target), (graph, sources), or (vertices, edges).
KindPointer graphs(const Signature& signature, Graphs which = Graphs::any);

// (words, from, to).
KindPointer word_lists(const Signature& signature);

Lists graph_from_edges(int vertices, const Pairs& edges);
// For stars. Nine vertices in ten hang from 0, and the rest from some of those, so that it shows if
// the long queue loses any. This gives the one that v hangs from.
int above_in_star(int v, int vertices);

}  // namespace checker
