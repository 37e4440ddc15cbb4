// What the exercises that return a route have in common.
#pragma once

#include <functional>
#include <string>

#include "suspects/suspects.h"

namespace checker {

// What is wrong with `route` as a shortest route between the ends of this input, or "".
std::string route_fault(const Input& in, const Ints& route, int right_length);

Numbers route_distance(const Input& input, const Value& route);

// For any answer that lists a route's vertices or words, and for one that must search for it too.
Suspects route_suspects();
Suspects shortest_route_suspects();

}  // namespace checker
