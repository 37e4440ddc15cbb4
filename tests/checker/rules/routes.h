// What shortest_route and word_ladder have in common.
#pragma once

#include <functional>
#include <string>

#include "checker/suspects.h"

namespace checker {

// What is wrong with `route` as a shortest route for `search`, or "". `name` shows a vertex.
std::string route_fault(const Search& search, int target, const Ints& route, int right_length,
                        const std::function<std::string(int)>& name);

Suspects shortest_route_suspects();

}  // namespace checker
