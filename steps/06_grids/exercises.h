/// @file
/// Step 6: grids.
///
/// A grid is a rectangle of R rows and C columns, both at least 1. A position is (row, column),
/// counted from 0 at the top left. A move goes one cell up, down, left or right, and never off the
/// grid. There need not be a wall around the edge.
///
/// The checker tries every shape up to 250,000 cells, from 500 x 500 to a single row or column. A
/// path may be too long for a function that calls itself once per move.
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

/// Lists the cells that one move can reach.
///
/// @param grid rows made of `#`, `.`, `S` and `E`. Only `#` is a wall.
/// @param row the row of a cell that is on the grid and is not a wall
/// @param col the column of that cell
/// @return the (row, column) of each cell directly above, below, left or right of it that is on the
///     grid and is not a wall: 0 to 4 positions, in any order.
/// @par Cost
///     O(1) time and space, since a search would call it for every cell. The checker refuses only
///     work that grows faster than the grid.
std::vector<std::pair<int, int>> open_neighbors(const std::vector<std::string>& grid, int row,
                                                int col);

/// Finds the fewest moves between two positions in a table of numbers.
///
/// @param grid 0 for an open cell and 1 for a wall
/// @param start the (row, column) of an open cell
/// @param target the (row, column) of any cell on the grid. It may be a wall, or `start`.
/// @return the fewest moves: 0 if `start` is `target`, and -1 if `target` is a wall or is cut off.
/// @par Cost
///     O(R x C) time and space. A `std::set`, with its log(R x C) steps a look-up, is fine.
int shortest_path_between(const std::vector<std::vector<int>>& grid, std::pair<int, int> start,
                          std::pair<int, int> target);

/// Finds the fewest moves through a maze.
///
/// @param grid rows made of `#` and `.`, with exactly one `S` and one `E` anywhere among them.
///     Only `#` blocks the way: `E` can be entered, like any open cell.
/// @return the fewest moves from `S` to `E` (1 if they are side by side), or -1 if `E` cannot be
///     reached.
/// @par Cost
///     O(R x C) time and space. A `std::set`, with its log(R x C) steps a look-up, is fine.
int shortest_path(const std::vector<std::string>& grid);

/// Challenge: finds the fewest walls that must be knocked down to get through a maze.
///
/// @param grid a maze, as for shortest_path()
/// @return the fewest `#` cells on any path from `S` to `E`, however long that path is: 0 if
///     there is a way through already.
/// @par Cost
///     O(R x C) time and space. A priority queue, with its log(R x C) steps a push, is fine.
int fewest_walls(const std::vector<std::string>& grid);
