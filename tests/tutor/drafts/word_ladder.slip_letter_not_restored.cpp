// The changed letter is not put back before the next position is tried, so later guesses keep a z in the earlier positions.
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
    std::unordered_set<std::string> unused(words.begin(), words.end());
    std::unordered_map<std::string, std::string> link;
    std::queue<std::string> pending;
    unused.erase(from);
    pending.push(from);
    while (!pending.empty()) {
        std::string word = pending.front();
        pending.pop();
        if (word == to) {
            std::vector<std::string> result{to};
            while (result.back() != from) result.push_back(link[result.back()]);
            std::reverse(result.begin(), result.end());
            return result;
        }
        std::string guess = word; // FAULT
        for (std::size_t pos = 0; pos < word.size(); ++pos) {
            for (char letter = 'a'; letter <= 'z'; ++letter) {
                guess[pos] = letter; // FAULT
                if (unused.erase(guess) > 0) {
                    link[guess] = word;
                    pending.push(guess);
                }
            }
        }
    }
    return {};
}
