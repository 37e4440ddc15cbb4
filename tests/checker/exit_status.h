// How a NAME_test program tells `course` what it found.
#pragma once

namespace checker {

constexpr int status_solved = 0;
constexpr int status_wrong = 1;
constexpr int status_not_started = 4;

}  // namespace checker
