// CAUSE: It never pops the queue, so it handles the root forever.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> depths(const vector<vector<int>>& children, int root) {
    vector<int> lvl(children.size(), 0);
    queue<int> q;
    q.push(root);
    while (!q.empty()) {
        int parent = q.front();  // FAULT
        for (int kid : children[parent]) {  // FAULT
            lvl[kid] = lvl[parent] + 1;
            q.push(kid);
        }
    }
    return lvl;
}
