// CAUSE: It uses the search only for depths and then fills each layer by vertex number, so the order of parents and of listed children is lost.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> level_order(const vector<vector<int>>& children, int root) {
    int n = children.size();
    vector<int> lvl(n, 0);
    queue<int> q;
    q.push(root);
    while (!q.empty()) {
        int node = q.front();
        q.pop();
        for (int kid : children[node]) {
            lvl[kid] = lvl[node] + 1;
            q.push(kid);
        }
    }
    vector<vector<int>> rows(n);
    for (int i = 0; i < n; i++) { // FAULT
        rows[lvl[i]].push_back(i); // FAULT
    }
    vector<int> ans;
    for (auto& row : rows) {
        for (int x : row) {
            ans.push_back(x);
        }
    }
    return ans;
}
