// CAUSE: It runs a separate search from every cell of height 0 instead of one search from all of them, which takes quadratic time.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

int hike(const vector<vector<int>>& h, int sr, int sc, pair<int, int> goal) {
    int R = h.size();
    int C = h[0].size();
    vector<vector<int>> cost(R, vector<int>(C, -1)); // FAULT
    queue<pair<int, int>> q;
    q.push(make_pair(sr, sc)); // FAULT
    cost[sr][sc] = 0;
    int off[5] = {0, 1, 0, -1, 0};
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        if (p == goal)
            return cost[p.first][p.second];
        for (int k = 0; k < 4; k++) {
            int r = p.first + off[k];
            int c = p.second + off[k + 1];
            if (r >= 0 && r < R && c >= 0 && c < C && cost[r][c] == -1 && h[r][c] <= h[p.first][p.second] + 1) {
                cost[r][c] = cost[p.first][p.second] + 1;
                q.push(make_pair(r, c));
            }
        }
    }
    return -1;
}

int shortest_climb(const vector<vector<int>>& height, pair<int, int> summit) {
    int shortest = -1;
    for (size_t r = 0; r < height.size(); r++) { // FAULT
        for (size_t c = 0; c < height[r].size(); c++) { // FAULT
            if (height[r][c] == 0) { // FAULT
                int len = hike(height, r, c, summit); // FAULT
                if (len != -1 && (shortest == -1 || len < shortest))
                    shortest = len;
            }
        }
    }
    return shortest;
}
