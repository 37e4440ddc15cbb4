// Finds the fewest buses that take you from one stop to another, or returns -1.
// The full contract is in exercises.h.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    std::unordered_map<int, std::vector<int>> lines_at;  // for each stop
    for (int line = 0; line < static_cast<int>(lines.size()); ++line) {
        for (const int stop : lines[line]) lines_at[stop].push_back(line);
    }

    std::vector<bool> ridden(lines.size(), false);
    std::unordered_map<int, int> buses;
    std::queue<int> queue;
    buses[start] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        if (current == target) return buses[current];
        for (const int line : lines_at[current]) {
            if (ridden[line]) continue;
            ridden[line] = true;
            for (const int next : lines[line]) {
                if (buses.count(next) != 0) continue;
                buses[next] = buses[current] + 1;
                queue.push(next);
            }
        }
    }
    return -1;
}
