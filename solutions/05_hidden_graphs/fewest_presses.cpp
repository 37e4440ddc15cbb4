// Finds the fewest presses of "double" and "subtract one" that turn start into target.
// The full contract is in exercises.h.
#include <queue>
#include <set>
#include <utility>

#include "exercises.h"

int fewest_presses(int start, int target, int limit) {
    std::set<int> visited = {start};
    std::queue<std::pair<int, int>> queue;  // a number, and the presses that reached it
    queue.push({start, 0});
    while (!queue.empty()) {
        const auto [current, presses] = queue.front();
        queue.pop();
        if (current == target) return presses;
        for (const int next : {current * 2, current - 1}) {
            if (next < 0 || next > limit) continue;
            if (visited.count(next) != 0) continue;
            visited.insert(next);
            queue.push({next, presses + 1});
        }
    }
    return -1;
}
