// Suspects that several exercises share, and the choice among those that fit.
#pragma once

#include "kinds/kinds.h"
#include "kinds/oracles.h"
#include "suspects/evidence.h"

namespace checker {

// Crashes, state and other faults of any C++ function; and endless or wasteful loops.
Suspects crash_suspects();
Suspects runaway_suspects();

// For answers that are, or imply, distances.
Suspects distance_suspects();
// For an answer that is a single distance, and so has no entry for the start.
Suspects for_one_distance(const Suspects& suspects);
// Right about what can be reached, and never too short.
bool is_too_long(Evidence& evidence);
// Sometimes right, never too short, and sometimes misses what can be reached.
bool loses_its_way(Evidence& evidence);

// For numbered vertices.
Suspect assumes_vertex_zero();
Suspect assumes_numbering();
Suspect zero_for_none();
Suspect start_is_target();
Suspect forgets_loners();
// Only for an oracle that can take one-way edges, which oracle_route() cannot.
Suspect index_for_vertex();
Suspect one_search_only();
Suspect sources_in_turn();
Suspects tree_suspects();
// All that applies to distances in adjacency lists, runaways included.
Suspects graph_distance_suspects();

// For any exercise on a grid, for one that finds the fewest moves, and for one with S and E.
Suspects grid_suspects();
Suspects grid_search_suspects();
Suspect misses_an_end();
bool only_heads_for_the_target(Evidence& evidence);
bool is_one_line(const Input& grid);
// For one in which the search may never enter E.
Suspect never_arrives(Confidence confidence);

// Keeps only the first mention of each vertex, and so may leave lists empty.
Lists without_repeats(const Lists& lists);

Suspects operator+(Suspects some, const Suspects& more);
// For an exercise in which the same behaviour points to another mistake, or to none.
Suspects renamed(Suspects suspects, const std::string& from, const char* to);
Suspects without(Suspects suspects, const Strings& mistakes);

// The suspects that fit and are surest, in the order given. Each mistake appears once.
Suspects diagnose(Evidence& evidence);

}  // namespace checker
