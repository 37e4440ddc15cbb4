// Finds the distance from start to target by searching from both ends.
// The full contract is in exercises.h.
#include <cstddef>
#include <functional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target) {
    if (start == target) return 0;
    // Side 0 searches from the start, and side 1 from the target.
    std::unordered_map<int, int> dist[2];
    std::queue<int> queue[2];
    dist[0][start] = 0;
    dist[1][target] = 0;
    queue[0].push(start);
    queue[1].push(target);
    while (!queue[0].empty() && !queue[1].empty()) {
        const int side = queue[0].size() <= queue[1].size() ? 0 : 1;
        const int other = 1 - side;
        // Sides take turns by whole rounds. That is what makes the first contact a shortest path.
        const std::size_t round_size = queue[side].size();
        for (std::size_t i = 0; i < round_size; ++i) {
            const int current = queue[side].front();
            queue[side].pop();
            const int steps = dist[side][current] + 1;
            for (const int next : neighbors(current)) {
                if (dist[other].count(next) != 0) return steps + dist[other][next];
                if (dist[side].count(next) != 0) continue;
                dist[side][next] = steps;
                queue[side].push(next);
            }
        }
    }
    return -1;
}
