// The seeded mazes that are timed. Each has S at the top left, and is the same on every
// platform for the same arguments.
#pragma once

#include <string>
#include <vector>

#include "kinds/mazes.h"

namespace race {

using Grid = base::Strings;

// Open ground with `percent` of it walls, scattered. E is at the bottom right, and may be cut off.
Grid field(int rows, int cols, int percent, unsigned seed = 1);

// Passages `width` wide that branch but never loop. E is in the room farthest from S.
Grid labyrinth(int rows, int cols, int width, unsigned seed = 1);

using checker::snake;

struct Track {
    std::string name;
    Grid grid;
};

// Square mazes of four kinds, which favour different tricks.
std::vector<Track> tracks(int side);

}  // namespace race
