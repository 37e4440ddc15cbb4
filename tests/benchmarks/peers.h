// Two graph libraries on a maze, each with its quickest graph type.
#pragma once

#include <functional>

#include "race/mazes.h"

// Each builds a graph of the open cells and gives back the search alone, which is told where S
// and E are, keeps no parents, stops on first seeing E, and returns what shortest_path would.
std::function<int()> boost_search(const race::Grid& grid);
std::function<int()> lemon_search(const race::Grid& grid);
