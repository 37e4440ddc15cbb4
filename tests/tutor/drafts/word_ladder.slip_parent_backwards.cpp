// CAUSE: It stores the new word as the parent of the old one, the wrong way round.
#include <algorithm>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "exercises.h"

using namespace std;

vector<string> word_ladder(const vector<string>& words, const string& beginWord, const string& endWord) {
    unordered_set<string> unused(words.begin(), words.end());
    unordered_map<string, string> parent;
    queue<string> q;
    q.push(beginWord);
    unused.erase(beginWord);
    while (!q.empty()) {
        string w = q.front();
        q.pop();
        if (w == endWord) {
            vector<string> chain = {w};
            while (parent.count(w)) {
                w = parent[w];
                chain.push_back(w);
            }
            reverse(chain.begin(), chain.end());
            return chain;
        }
        for (size_t pos = 0; pos < w.size(); pos++) {
            string cand = w;
            for (char c = 'a'; c <= 'z'; c++) {
                cand[pos] = c;
                if (unused.erase(cand)) {
                    parent[w] = cand;  // FAULT
                    q.push(cand);
                }
            }
        }
    }
    return {};
}
