// Measures out 4 litres with a 3-litre jug and a 5-litre jug, in the fewest moves.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <utility>
#include <vector>

using State = std::pair<int, int>;  // litres in the small jug, litres in the big jug

std::vector<State> neighbors(State state) {
    const auto [small, big] = state;
    // Pouring stops when one jug is empty or the other is full.
    const int to_big = std::min(small, 5 - big);
    const int to_small = std::min(big, 3 - small);
    return {
        {3, big},                            // fill the small jug
        {small, 5},                          // fill the big jug
        {0, big},                            // empty the small jug
        {small, 0},                          // empty the big jug
        {small - to_big, big + to_big},      // pour small into big
        {small + to_small, big - to_small},  // pour big into small
    };
}

int main() {
    const State start = {0, 0};

    std::set<State> visited = {start};
    std::queue<std::pair<State, int>> queue;  // a state, and the moves that reached it
    queue.push({start, 0});
    while (!queue.empty()) {
        const auto [current, moves] = queue.front();
        queue.pop();
        if (current.second == 4) {
            std::cout << "4 litres in " << moves << " moves\n";
            break;
        }
        for (const State& next : neighbors(current)) {
            if (visited.count(next) != 0) continue;
            visited.insert(next);
            queue.push({next, moves + 1});
        }
    }
    std::cout << "states visited: " << visited.size() << '\n';
}
