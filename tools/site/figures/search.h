// A search that keeps everything a picture might show, where the reference answers return only
// their result.
#pragma once

#include <vector>

namespace figures {

using Ints = std::vector<int>;
using Lists = std::vector<Ints>;

enum class Take { oldest, newest };  // a queue, or a stack

struct Search {
    Ints dist;
    Ints parent;
    Lists queues;  // before each turn
};

// Stops when it pops `target`, if that is a vertex.
Search search(const Lists& graph, const Ints& sources, int target = -1, Take take = Take::oldest);

}  // namespace figures
