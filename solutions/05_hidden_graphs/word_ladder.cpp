// Finds a shortest ladder from one word to another, changing one letter at a time.
// The full contract is in exercises.h.
#include <algorithm>
#include <cstddef>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "exercises.h"

std::vector<std::string> word_ladder(const std::vector<std::string>& words, const std::string& from,
                                     const std::string& to) {
    const std::unordered_set<std::string> allowed(words.begin(), words.end());
    // A word has been visited once it has a parent.
    std::unordered_map<std::string, std::string> parent;
    std::queue<std::string> queue;
    parent[from] = from;
    queue.push(from);
    while (!queue.empty()) {
        const std::string current = queue.front();
        queue.pop();
        if (current == to) break;
        for (std::size_t i = 0; i < current.size(); ++i) {
            std::string next = current;
            for (char letter = 'a'; letter <= 'z'; ++letter) {
                next[i] = letter;
                if (allowed.count(next) == 0 || parent.count(next) != 0) continue;
                parent[next] = current;
                queue.push(next);
            }
        }
    }

    if (parent.count(to) == 0) return {};
    std::vector<std::string> ladder = {to};
    while (ladder.back() != from) {
        ladder.push_back(parent[ladder.back()]);
    }
    std::reverse(ladder.begin(), ladder.end());
    return ladder;
}
