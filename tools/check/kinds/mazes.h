// The mazes that the checker, the race and the benchmarks generate.
#pragma once

#include <functional>

#include "base/text.h"

namespace checker {

using Dice = std::function<unsigned()>;

base::Strings filled(int rows, int cols, char cell);

// Open ground with `percent` of it walls. It has no S or E.
base::Strings scattered_walls(int rows, int cols, int percent, const Dice& dice);

// Passages `width` wide that branch but never loop. S is at the top left, and E farthest from it.
base::Strings labyrinth(int rows, int cols, int width, const Dice& dice);

// One corridor that winds from side to side, from S at the top left to E.
base::Strings snake(int rows, int cols);

}  // namespace checker
