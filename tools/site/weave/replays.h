// The data that the site's scripts play back, made by running the C++ code.
#pragma once

#include <string>

namespace weave {

// A script that hands a step's worked example to docs/site/stepper.js, frame by frame.
std::string replay(int step);

// A script that hands docs/site/playground.js the maze from step 6's figures.
std::string playground_maze();

// JSON: random mazes and their answers, which the browser tests hold the playground to.
std::string solved_mazes();

}  // namespace weave
