/// @file
/// Step 5: hidden graphs.
///
/// Nobody hands you adjacency lists here: you work out a vertex's neighbours when you get to it.
/// Paths can be too long for a function that calls itself once per move.
///
/// You may use sets and maps, and you may print. The function is called many times in one process,
/// so a global or `static` variable keeps what the last call left in it.
#pragma once

#ifndef BFS_COURSE
#pragma message("An exercise has no main(), so it cannot run alone. Use: ./course check NAME")
#endif

#include <functional>
#include <string>
#include <vector>

/// Finds the fewest button presses that turn one number into another.
///
/// A display shows a number from 0 to `limit`, both included. One button doubles it and the other
/// subtracts one. A press that would take the number outside that range is not allowed.
///
/// @param start the number shown at first, from 0 to `limit`
/// @param target the number wanted, from 0 to `limit`
/// @param limit the largest number that the display can show. The checker tries 1 to 200,000.
/// @return the fewest presses: 0 if `start` is `target`, and -1 if it cannot be done.
/// @par Cost
///     O(limit) time and space. A `std::set`, with its log(limit) steps a look-up, is fine.
int fewest_presses(int start, int target, int limit);

/// Finds a shortest word ladder: a list of words in which each differs from the one before in
/// exactly one position.
///
/// @param words the words allowed, in any order and without repeats. They use the letters `a` to
///     `z` and all have the same length. The checker tries 1 to 10,000 words of 1 to 8 letters.
/// @param from one of `words`
/// @param to one of `words`, which may be `from`
/// @return any one shortest ladder of allowed words, starting with `from` and ending with `to`:
///     `{from}` if they are the same, and an empty vector if there is no ladder.
/// @par Cost
///     About 26 x L look-ups in a set for each word of L letters. Comparing every word with every
///     other is too slow.
std::vector<std::string> word_ladder(const std::vector<std::string>& words, const std::string& from,
                                     const std::string& to);

/// Challenge: finds a distance by searching from both ends, and so looks at far less of the graph.
///
/// @param neighbors call `neighbors(v)` to get the neighbours of vertex v, for `start`, `target`
///     or any vertex that it has returned. Edges go both ways, and there may be cycles. Vertices
///     are numbers from 0 up, and you are not told how many: the checker tries up to 200,000,
///     with up to 400,000 edges.
/// @param start a vertex
/// @param target a vertex, which may be `start`
/// @return the fewest edges on a path from `start` to `target`: 0 if they are the same, and -1 if
///     there is no path.
/// @par Cost
///     Time in proportion to the vertices and edges that you look at. The checker also counts calls
///     to `neighbors`: between two far tips of a tree that branches at every level, where a search
///     from one end needs a call for nearly all V vertices, it allows 200 + V / 10.
int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target);
