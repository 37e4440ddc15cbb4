// The result of a race as a bar chart in text.
#pragma once

#include <string>
#include <vector>

namespace race {

struct Bar {
    std::string name;
    double seconds = 0;
    bool highlight = false;
};

// A line for each bar, at most `width` columns where the words leave room: its time, how many
// times faster it is than `baseline` seconds, and a length in proportion to the time.
std::string chart(const std::vector<Bar>& bars, double baseline, int width);

}  // namespace race
