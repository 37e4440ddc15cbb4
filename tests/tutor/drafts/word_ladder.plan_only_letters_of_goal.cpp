// CAUSE: It only changes a letter into the goal word's letter at that position, so it misses ladders that pass through other letters.
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
#include "exercises.h"
using namespace std;

vector<string> word_ladder(const vector<string>& words, const string& from, const string& to) {
    unordered_set<string> dict(words.begin(), words.end());
    queue<vector<string>> ladders;
    ladders.push({from});
    dict.erase(from);
    while (!ladders.empty()) {
        vector<string> ladder = ladders.front();
        ladders.pop();
        string last = ladder.back();
        if (last == to)
            return ladder;
        for (size_t i = 0; i < last.length(); i++) {
            string attempt = last;
            attempt[i] = to[i]; // FAULT
            if (dict.count(attempt)) {
                dict.erase(attempt);
                vector<string> longer = ladder;
                longer.push_back(attempt);
                ladders.push(longer);
            }
        }
    }
    return {};
}
