/// @file
/// Step 4: rounds and sources.
///
/// A graph has vertices 0 to V - 1, and `graph[v]` lists the neighbours of vertex v in no
/// particular order. Edges go both ways. No vertex is its own neighbour, and no list has a repeat.
/// There may be cycles, and vertices that cannot reach each other.
///
/// The checker tries 1 to 200,000 vertices and up to 400,000 edges. A graph may be a single chain,
/// which is too long for a function that calls itself once per vertex.
///
/// You may use sets and maps, and you may print. The function is called many times in one process,
/// so a global or `static` variable keeps what the last call left in it.
#pragma once

#ifndef BFS_COURSE
#pragma message("An exercise has no main(), so it cannot run alone. Use: ./course check NAME")
#endif

#include <vector>

/// Groups the vertices by their distance from a start.
///
/// @param graph the graph
/// @param start one of its vertices
/// @return one list per distance: `{start}`, then the vertices 1 edge away, then 2, and so on. The
///     order within a list is free. No list is empty, and vertices that cannot be reached are
///     left out.
/// @par Cost
///     O(V + E) time and O(V) space.
std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start);

/// Finds how far each vertex is from its nearest source.
///
/// @param graph the graph
/// @param sources one or more different vertices, in any order
/// @return V numbers, where entry v is the distance from v to the nearest source (not which source
///     that is): 0 for a source, and -1 if no source can reach v.
/// @par Cost
///     O(V + E) time and O(V) space, however many sources there are.
std::vector<int> nearest_source(const std::vector<std::vector<int>>& graph,
                                const std::vector<int>& sources);

/// Finds how long a rumour takes to reach everyone.
///
/// At minute 0 the sources know it. Each minute, everyone who knows it tells all their neighbours.
///
/// @param graph the graph
/// @param sources one or more different vertices, in any order
/// @return the minute at which the last vertex hears: 0 if every vertex is a source, and -1 if
///     some vertex never hears.
/// @par Cost
///     O(V + E) time and O(V) space, however many sources there are.
int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources);
