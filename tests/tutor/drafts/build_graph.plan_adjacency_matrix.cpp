// CAUSE: It returns a people-by-people table of 0s and 1s instead of lists of friends.
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<vector<int>> build_graph(int people, const vector<pair<int, int>>& friendships) {
    vector<vector<int>> table(people, vector<int>(people, 0));  // FAULT
    for (auto& f : friendships) {
        table[f.first][f.second] = 1;  // FAULT
        table[f.second][f.first] = 1;  // FAULT
    }
    return table;
}
