#include "race/chart.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "base/terminal.h"
#include "base/text.h"

namespace race {
namespace {

// Never empty, so that the quickest answer still leaves a mark.
std::string blocks(double columns) {
    const char* const part[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const long eighths = std::max(1L, std::lround(8 * columns));
    std::string text;
    for (long whole = 0; whole < eighths / 8; ++whole) text += "█";
    return text + part[eighths % 8];
}

std::string figures(double seconds, double baseline) {
    const bool brief = seconds < 1e-3;
    const double speed_up = baseline / seconds;
    std::ostringstream text;
    text << std::fixed << std::setprecision(brief ? 1 : 2) << std::setw(8)
         << seconds * (brief ? 1e6 : 1e3) << (brief ? " us" : " ms")
         << std::setprecision(speed_up < 1 ? 2 : 1) << std::setw(8) << speed_up << "x ";
    return text.str();
}

}  // namespace

std::string chart(const std::vector<Bar>& bars, double baseline, int width) {
    std::size_t longest_name = 0;
    double slowest = 0;
    for (const Bar& bar : bars) {
        longest_name = std::max(longest_name, bar.name.size());
        slowest = std::max(slowest, bar.seconds);
    }
    const int taken = static_cast<int>(2 + longest_name + figures(1, 1).size());
    const int room = std::clamp(width - taken - 1, 1, 60);

    std::string text;
    for (const Bar& bar : bars) {
        const std::string line = "  " + base::pad(bar.name, longest_name) +
                                 figures(bar.seconds, baseline) +
                                 blocks(room * bar.seconds / slowest);
        text += (bar.highlight ? base::paint(base::Colour::cyan, line) : line) + '\n';
    }
    return text;
}

}  // namespace race
