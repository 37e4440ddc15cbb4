// The tests of behaviour that exercises share. An exercise's checks.cpp includes this alone.
#pragma once

#include "kinds/kinds.h"
#include "kinds/oracles.h"
#include "suspects/evidence.h"

namespace checker {

Tests general_tests();
Tests distance_tests();
Tests graph_tests();
Tests grid_tests();
Tests route_tests();

// The exercise's own test of this name, or else the shared one. Throws if there is neither.
const Test& test_called(const std::string& name, const Checks& checks);

// What is wrong with `route` as a shortest path between the ends of this input.
Fault route_fault(const Input& in, const Ints& route, int right_length);
Numbers route_distance(const Input& input, const Value& route);

// Keeps only the first mention of each vertex, and so may leave lists empty.
Lists without_repeats(const Lists& lists);

}  // namespace checker
