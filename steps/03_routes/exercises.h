/// @file
/// Step 3: paths.
///
/// A path lists vertices from the start to the target, with both ends included.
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

/// Reads a path out of the parents that a search left behind.
///
/// @param parent for each of 1 to 200,000 vertices, the vertex it was first reached from. The
///     start is the one vertex that is its own parent, and a vertex that was not reached has -1.
///     From any other vertex, parents lead back to the start.
/// @param target one of the vertices
/// @return the path from the start to `target`: just `{target}` if it is the start, and an empty
///     vector if it was not reached.
/// @par Cost
///     O(V) time and space at most. Visiting only the vertices of the path is enough.
std::vector<int> follow_parents(const std::vector<int>& parent, int target);

/// Finds a path with the fewest edges.
///
/// @param graph the graph
/// @param start one of its vertices
/// @param target one of its vertices, which may be `start`
/// @return any one shortest path from `start` to `target`: `{start}` if they are the same, and an
///     empty vector if there is no path.
/// @par Cost
///     O(V + E) time and O(V) space.
std::vector<int> shortest_route(const std::vector<std::vector<int>>& graph, int start, int target);

/// Challenge: counts the shortest paths between two vertices.
///
/// @param graph the graph. No vertex has more than 10^18 shortest paths from `start`, or from
///     `target`: that fits in a `long long`, but not in an `int` or exactly in a `double`.
/// @param start one of its vertices
/// @param target one of its vertices, which may be `start`
/// @return how many different paths from `start` to `target` have the fewest edges: 1 if they are
///     the same vertex, and 0 if there is no path.
/// @par Cost
///     O(V + E) time and O(V) space, however many paths there are.
long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target);
