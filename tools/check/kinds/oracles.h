// Right answers, worked out without breadth-first search and so without the references' ideas.
#pragma once

#include <functional>

#include "kinds/grids.h"

namespace checker {

// Dijkstra's algorithm. -1 where there is no route.
Ints oracle_distances(const Lists& graph, const Ints& sources);
inline Ints oracle_distances(const Search& search) {
    return oracle_distances(search.graph, search.sources);
}
// The vertices, in order of those distances.
Ints nearest_first(const Ints& dist);
// The vertices of one shortest route, or none.
Ints oracle_route(const Lists& graph, int start, int target);

// For answers in which the order within a list is free.
Lists each_sorted(Lists lists);
// The index of the first list that is not its fellow in some order, or else the lesser length.
int first_unlike(const Lists& lists, const Lists& sorted);

// Union-find: a number for each vertex, the same exactly for those in one group.
Ints oracle_groups(const Lists& graph);
// Union-find on a doubled graph: a valid split into teams 0 and 1, or nothing.
Ints oracle_teams(const Lists& graph);

// How one may move on a grid. The defaults are the course's rules; others model mistakes.
struct Moves {
    Pairs steps = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int open_cost = 1;
    int wall_cost = -1;  // -1 for no entry
    bool rows_wrap = false;
    int first_row = 0, first_col = 0;  // where the grid is taken to begin
    int rows_lost = 0, cols_lost = 0;  // and how much is taken off its far sides
};

// What a walker carries after a move between two cells, or -1 if the move is not allowed.
using Enter = std::function<int(int from, int to, int load)>;

// Dijkstra's algorithm again, with cells numbered row by row: the least cost of each from any of
// `starts`. The walker carries a load, which begins at 0 and stays below `loads`.
Ints oracle_walks(const Grid& grid, const Ints& starts, const Moves& moves = {}, int loads = 1,
                  const Enter& enter = {});
// The cost from a grid's start to its target.
Value oracle_moves(const Grid& grid, const Moves& moves);

}  // namespace checker
