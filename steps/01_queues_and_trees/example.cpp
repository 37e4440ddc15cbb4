// Reads out an organisation chart row by row, from the top.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    const std::vector<std::string> names = {"mia", "raj", "zoe", "kit", "lou", "sam", "tia", "uma"};
    const std::vector<std::vector<int>> children = {
        {1, 2},  // 0: mia leads raj and zoe
        {3, 4},  // 1: raj leads kit and lou
        {5},     // 2: zoe leads sam
        {},      // 3: kit
        {6},     // 4: lou leads tia
        {7},     // 5: sam leads uma
        {},      // 6: tia
        {},      // 7: uma
    };
    const int root = 0;

    std::queue<int> queue;
    queue.push(root);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int child : children[current]) {
            queue.push(child);
        }
        std::cout << names[current] << " (" << queue.size() << " waiting)\n";
    }
}
