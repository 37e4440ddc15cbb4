// CAUSE: It builds a people-by-people table of 0s and 1s instead of a list of friends for each person.
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

vector<vector<int>> build_graph(int people, const vector<pair<int, int>>& friendships) {
    vector<vector<int>> adj(people, vector<int>(people, 0)); // FAULT
    for (size_t i = 0; i < friendships.size(); i++) {
        int a = friendships[i].first;
        int b = friendships[i].second;
        adj[a][b] = 1; // FAULT
        adj[b][a] = 1; // FAULT
    }
    return adj;
}
