// Generated mazes to time and test on. Each has S at the top left, and is the same on every
// platform for the same arguments.
#pragma once

#include <string>
#include <vector>

namespace race {

using Grid = std::vector<std::string>;

// Open ground with `percent` of it walls, scattered. E is at the bottom right, and may be cut off.
Grid field(int rows, int cols, int percent, unsigned seed = 1);

// Passages `width` wide that branch but never loop. E is in the room farthest from S.
Grid labyrinth(int rows, int cols, int width, unsigned seed = 1);

// One corridor that winds from side to side, with E at its far end.
Grid snake(int rows, int cols);

struct Track {
    std::string name;
    Grid grid;
};

// Square mazes of four kinds, which favour different tricks.
std::vector<Track> tracks(int side);

}  // namespace race
