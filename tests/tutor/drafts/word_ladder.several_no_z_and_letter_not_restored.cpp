// CAUSE: The letter loop stops before z, and the changed letter is not put back before the next position is tried.
#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

vector<string> word_ladder(const vector<string>& words, const string& from, const string& to) {
    set<string> valid(words.begin(), words.end());
    map<string, string> previous;
    previous[from] = "";
    queue<string> wq;
    wq.push(from);
    while (!wq.empty()) {
        string word = wq.front();
        wq.pop();
        string temp = word; // FAULT
        for (size_t pos = 0; pos < word.size(); pos++) {
            for (char letter = 'a'; letter < 'z'; letter++) { // FAULT
                temp[pos] = letter; // FAULT
                if (valid.count(temp) && !previous.count(temp)) {
                    previous[temp] = word;
                    wq.push(temp);
                }
            } // FAULT
        } // FAULT
    }
    vector<string> chain;
    if (!previous.count(to))
        return chain;
    for (string w = to; w != ""; w = previous[w])
        chain.push_back(w);
    reverse(chain.begin(), chain.end());
    return chain;
}
