// Suspects that several exercises share, and the choice among those that fit.
#pragma once

#include "checker/evidence.h"

namespace checker {

// Crashes, state and other faults of any C++ function; and endless or wasteful loops.
Suspects crash_suspects();
Suspects runaway_suspects();

// For answers that are, or imply, distances.
Suspects distance_suspects();
// The same, and the faults that adjacency lists with cycles allow.
Suspects graph_distance_suspects();
// For an answer that is a single distance, and so has no entry for the start.
Suspects for_one_distance(const Suspects& suspects);
// For a search with one start, which is a vertex.
Suspect assumes_vertex_zero();
// Right about what can be reached, and never too short.
bool is_too_long(const Evidence& evidence);

// For answers that list a route's vertices or words.
Suspects route_suspects();
Numbers route_distance(const Input& input, const Output& route);

Suspects operator+(Suspects some, const Suspects& more);
// For an exercise in which the same behaviour points to another mistake, or to none.
Suspects renamed(Suspects suspects, const std::string& from, const char* to);
Suspects without(Suspects suspects, const Strings& mistakes);

// The suspects that fit and are surest, in the order given. Each mistake appears once.
Suspects diagnose(Evidence& evidence);

}  // namespace checker
