/// @file
/// Practice.
///
/// A grid is a rectangle of R rows and C columns, both at least 1. A position is (row, column),
/// counted from 0 at the top left. A move goes one cell up, down, left or right, and never off the
/// grid. There need not be a wall around the edge.
///
/// Unless a contract says otherwise, the checker tries grids of up to 250,000 cells, from 500 x 500
/// to a single row or column. A room or a path may be too large for recursion, that is, for a
/// function that calls itself once per cell. A `std::set` or a `std::map` adds a log factor to
/// the cost, and that is allowed. Work that grows as the square of the size is not.
///
/// A binary tree is made of `struct TreeNode { int val; TreeNode* left; TreeNode* right; };`, which
/// this header declares. A missing child is `nullptr`. A tree is written as its values in level
/// order, with `null` for each missing child of a node, as in `{8, 3, 5, null, 4}`.
///
/// You may use sets and maps, and you may print. The function is called many times in one process,
/// so a global or `static` variable keeps what the last call left in it.
#pragma once

#ifndef BFS_COURSE
#pragma message("An exercise has no main(), so it cannot run alone. Use: ./course check NAME")
#endif

#include <string>
#include <utility>
#include <vector>

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
};

/// Counts the rooms on a floor plan.
///
/// Two floor cells are in the same room when you can get from one to the other by moves over floor
/// cells. Touching at a corner is not enough. Marking a whole room is a flood fill.
///
/// @param grid rows made of `#` for a wall and `.` for floor
/// @return the number of rooms: 0 if there is no floor.
/// @par Cost
///     O(R x C) time and space, however many rooms there are.
int count_rooms(const std::vector<std::string>& grid);

/// Finds how long a field takes to burn.
///
/// Each minute, every cell of grass that is one move from a burning cell catches fire. A fire never
/// goes out, and a wall never burns.
///
/// @param grid rows made of `#` for a wall, `.` for grass and `F` for a cell that is burning at
///     minute 0. There may be any number of `F`, or none.
/// @return the minutes until no grass is left: 0 if there is none to begin with, and -1 if some
///     never burns.
/// @par Cost
///     O(R x C) time and space, however many fires there are.
int minutes_to_burn(const std::vector<std::string>& grid);

/// Spells out a shortest path through a maze.
///
/// @param grid rows made of `#` and `.`, with exactly one `S` and one `E` anywhere among them.
///     Only `#` blocks the way.
/// @return one letter for each move from `S` to `E`, in order: `U` for up (towards row 0), `D` for
///     down, `L` for left and `R` for right. Any path with the fewest moves will do. If `E` cannot
///     be reached, an empty string.
/// @par Cost
///     O(R x C) time and space.
std::string route_letters(const std::vector<std::string>& grid);

/// Finds the fewest moves out of a burning building.
///
/// At minute 0 you are on `S`, and every `F` is burning. Each minute, the fire spreads by one move
/// into every cell but a wall, so `S` and `E` can burn too. Your first move enters a cell in minute
/// 1, your second in minute 2, and so on. You may not enter a wall, nor any cell, even `E`, in or
/// after the minute in which it catches fire. Only entering counts: it does no harm if a cell
/// catches fire in the minute in which you leave it.
///
/// @param grid rows made of `#`, `.` and `F`, with exactly one `S` and one `E` anywhere among them.
///     There may be any number of `F`, or none.
/// @return the fewest moves from `S` to `E`, or -1 if it cannot be done.
/// @par Cost
///     O(R x C) time and space, however many fires there are.
int outrun_fire(const std::vector<std::string>& grid);

/// Finds the fewest moves through a maze with locked doors.
///
/// The letters `a`, `b`, `c` and `d` are keys, and `A`, `B`, `C` and `D` are their doors. You start
/// with no keys. Stepping on a key picks it up, and you keep it to the end. A door can be entered
/// only with its key, which opens every door of that letter. You may visit a cell more than once.
///
/// @param grid rows made of `#`, `.`, keys and doors, with exactly one `S` and one `E` anywhere
///     among them. Each letter may appear any number of times, or not at all, so a door may have no
///     key, and a key no door. There are at most 15,625 cells, as in 125 x 125.
/// @return the fewest moves from `S` to `E`, or -1 if it cannot be done. You need not collect every
///     key.
/// @par Cost
///     O(R x C) time and space, since there are never more than four different keys.
int keys_and_doors(const std::vector<std::string>& grid);

/// Finds the fewest moves through a maze, when a few walls may be broken.
///
/// Entering a `#` is one move like any other, but it uses up one hammer. With no hammer left, a `#`
/// cannot be entered. You may step from one `#` straight into the next, for another hammer.
///
/// @param grid rows made of `#` and `.`, with exactly one `S` and one `E` anywhere among them
/// @param hammers how many you start with, from 0 to 10. The checker keeps R x C x (`hammers` + 1)
///     within 250,000.
/// @return the fewest moves from `S` to `E`, or -1 if it cannot be done. You need not use every
///     hammer.
/// @par Cost
///     O(R x C x (`hammers` + 1)) time and space.
int break_through(const std::vector<std::string>& grid, int hammers);

/// Puts courses in an order in which they can be taken: a topological sort.
///
/// @param courses how many there are, from 1 to 200,000. They are numbered from 0.
/// @param before up to 400,000 pairs (a, b) of two different courses, each meaning that a must be
///     taken before b. There may be none, and a pair may be listed more than once. A chain of them
///     may be too long for a function that calls itself once per course.
/// @return every course once, in an order that has a somewhere before b for each pair. Any such
///     order will do. If there is none, an empty vector.
/// @par Cost
///     O(V + E) time and space, for V courses and E pairs.
std::vector<int> course_order(int courses, const std::vector<std::pair<int, int>>& before);

/// Finds the shortest walk to a summit from anywhere at sea level.
///
/// A move may go to a cell that is at most 1 higher than the one it leaves. It may stay level, or
/// drop by any amount. There are no walls.
///
/// @param height a grid of heights, each from 0 to 1,000,000. Any number of them may be 0, or none.
/// @param summit the (row, column) of any cell on the grid. It need not be the highest.
/// @return the fewest moves to `summit` from a cell of height 0, whichever is best: 0 if `summit`
///     itself has height 0, and -1 if it cannot be done.
/// @par Cost
///     O(R x C) time and space, however many cells have height 0.
int shortest_climb(const std::vector<std::vector<int>>& height, std::pair<int, int> summit);

/// Finds a cycle in an undirected graph.
///
/// @param graph adjacency lists, as in step 2: from 1 to 200,000 vertices and up to 400,000 edges.
///     Each edge is in the lists of both its ends, once. No vertex is its own neighbour. The graph
///     need not be connected, and a path in it may be too long for recursion.
/// @return the vertices of any one cycle, at least three, each once. An edge must join each to the
///     next, and the last to the first. If there is no cycle, an empty vector.
/// @par Cost
///     O(V + E) time and space.
std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph);

/// Finds the fewest buses that take you from one stop to another.
///
/// A bus takes you from any stop of its line to any other, in either direction. You can change
/// buses at a stop that two lines share. You cannot walk.
///
/// @param lines the stops of each line: one or more, all different, each from 0 to 999,999. There
///     are up to 200,000 entries in all. There may be no lines, and two lines may be the same.
/// @param start a stop, from 0 to 999,999. It may be on no line.
/// @param target a stop, from 0 to 999,999. It may be on no line.
/// @return the fewest buses that you must board: 0 if `start == target`, and -1 if it cannot be
/// done.
/// @par Cost
///     O(N) time and space for N entries in all, however long a line is and however many lines
///     share a stop. A table with a place for each possible stop is allowed too, but it makes the
///     check slower than a map does.
int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target);

/// Lists the values of a binary tree, layer by layer. Here a layer is often called a level.
///
/// @param root the root of a tree of up to 200,000 nodes, or `nullptr` for a tree with none. The
///     values are from -1,000,000,000 to 1,000,000,000, and may repeat. The tree may be one long
///     chain, too deep for recursion.
/// @return one list for each layer, the root's first, with its values from left to right. For a
///     null root, no lists at all.
/// @par Cost
///     O(N) time and space, for N nodes.
std::vector<std::vector<int>> tree_levels(const TreeNode* root);

/// Finds the nodes of a binary tree that are at a given distance from one of them.
///
/// A path may go down to a child or up to a parent, and its length is its number of edges.
///
/// @param root the root of a tree of 1 to 200,000 nodes. The values are all different, and from
///     -1,000,000,000 to 1,000,000,000. The tree may be one long chain, too deep for recursion.
/// @param target the value of one of its nodes
/// @param k a distance, from 0 to 1,000,000,000
/// @return the values of the nodes that are exactly `k` edges from that node, in any order. If
///     there are none, an empty vector.
/// @par Cost
///     O(N) time and space, for N nodes, however large `k` is.
std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k);

/// Finds the fewest slides that put the tiles of a puzzle in order.
///
/// A slide moves a tile into the gap from the cell above, below, left or right of it. The puzzle is
/// solved when the rows, read from the top and from the left, give 1, 2, 3 and so on, with the gap
/// last.
///
/// @param board a rectangle of 2 to 8 cells, which may be a single row or column. It holds each
///     number from 0 to the number of cells minus 1, once. 0 is the gap, and the others are tiles.
/// @return the fewest slides: 0 if it is solved already, and -1 if it cannot be solved.
/// @par Cost
///     Time and space in proportion to the boards that can be reached, which are at most 20,160.
int slide_tiles(const std::vector<std::vector<int>>& board);
