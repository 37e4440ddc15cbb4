/// @file
/// Step 2: shortest path with BFS.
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

#include <utility>
#include <vector>

/// Turns a list of friendships into a graph.
///
/// @param people how many people there are, at least 1. They are numbered from 0.
/// @param friendships pairs of two different people. A friendship goes both ways and is listed
///     once, with either person first. There may be none.
/// @return one list per person, holding each of their friends once, in any order. Someone with no
///     friends has an empty list.
/// @par Cost
///     O(V + E) time and space.
std::vector<std::vector<int>> build_graph(int people,
                                          const std::vector<std::pair<int, int>>& friendships);

/// Finds the distance from one vertex to every vertex.
///
/// @param graph the graph
/// @param start one of its vertices
/// @return V numbers, where entry v is the fewest edges on a path from `start` to v: 0 for
///     `start` itself, and -1 if there is no path.
/// @par Cost
///     O(V + E) time and O(V) space.
std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start);

/// Counts the connected components of a graph.
///
/// Two vertices are in the same component when there is a path between them.
///
/// @param graph the graph
/// @return the number of components. A vertex with no neighbours is a component of its own.
/// @par Cost
///     O(V + E) time and O(V) space, however many components there are.
int count_groups(const std::vector<std::vector<int>>& graph);

/// Challenge: splits the vertices into two teams so that no two neighbours are on the same one.
///
/// A graph that can be split so is called bipartite.
///
/// @param graph the graph, which may have several connected components
/// @return V numbers, where entry v is the team of vertex v, 0 or 1. Any valid split will do, and a
///     team may be empty. If there is no valid split, an empty vector.
/// @par Cost
///     O(V + E) time and O(V) space.
std::vector<int> two_teams(const std::vector<std::vector<int>>& graph);
