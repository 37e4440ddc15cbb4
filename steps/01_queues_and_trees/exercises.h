/// @file
/// Step 1: queues and trees.
///
/// A tree has vertices 0 to V - 1, and `children[v]` lists the children of vertex v. The root is
/// nobody's child, and it need not be vertex 0. Every other vertex is the child of exactly one
/// vertex, and lies below the root.
///
/// The checker tries trees of 1 to 200,000 vertices. One may be a single chain, which is too deep
/// for a function that calls itself once per level.
///
/// You may use sets and maps, and you may print. The function is called many times in one process,
/// so a global or `static` variable keeps what the last call left in it.
#pragma once

#ifndef BFS_COURSE
#pragma message("An exercise has no main(), so it cannot run alone. Use: ./course check NAME")
#endif

#include <vector>

/// Lists a tree's vertices in level order: layer by layer, from the top.
///
/// @param children the tree
/// @param root the vertex at the top
/// @return every vertex once: the root, then its children, then their children. Within a layer,
///     vertices follow the order of their parents, and children of one parent keep the order in
///     which they are listed. A tree of one vertex gives `{root}`.
/// @par Cost
///     O(V) time and space.
std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root);

/// Finds how far below the root each vertex is.
///
/// @param children the tree
/// @param root the vertex at the top
/// @return V numbers, where entry v is the depth of vertex v: 0 for the root, 1 for its children,
///     and so on.
/// @par Cost
///     O(V) time and space.
std::vector<int> depths(const std::vector<std::vector<int>>& children, int root);
