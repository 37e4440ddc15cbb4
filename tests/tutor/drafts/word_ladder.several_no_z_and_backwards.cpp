// The letter loop stops before z. Also the ladder is built from the last word to the first and never reversed.
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "exercises.h"
using namespace std;

vector<string> word_ladder(const vector<string>& words, const string& from, const string& to) {
    set<string> dict(words.begin(), words.end());
    map<string, string> before;
    before[from] = "";
    queue<string> q;
    q.push(from);
    while (!q.empty()) {
        string w = q.front();
        q.pop();
        for (size_t i = 0; i < w.length(); i++) {
            string t = w;
            for (char c = 'a'; c < 'z'; c++) { // FAULT
                t[i] = c;
                if (dict.count(t) && !before.count(t)) {
                    before[t] = w;
                    q.push(t);
                }
            }
        }
    }
    vector<string> ladder;
    if (!before.count(to)) return ladder;
    string step = to;
    while (step != "") {
        ladder.push_back(step);
        step = before[step];
    }
    return ladder; // FAULT
}
