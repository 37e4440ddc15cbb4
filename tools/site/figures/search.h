// A search that keeps everything a figure might show.
#pragma once

#include <vector>

#include "draw/spread.h"

namespace figures {

using draw::Take;
using Ints = std::vector<int>;
using Lists = std::vector<Ints>;

struct Search {
    Ints dist;
    Ints parent;
    Ints order;  // of the pushes
};

// Stops when it pops `target`, if that is a vertex.
Search search(const Lists& graph, const Ints& sources, int target = -1, Take take = Take::oldest);

// From a source, which is its own parent.
Ints path_to(const Ints& parent, int target);

}  // namespace figures
