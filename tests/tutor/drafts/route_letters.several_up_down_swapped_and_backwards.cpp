// CAUSE: The letters U and D are paired with the wrong row changes, and the letters gathered from E back to S are never reversed.
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

string route_letters(const vector<string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    int dr[] = {1, -1, 0, 0}; // FAULT
    int dc[] = {0, 0, -1, 1};
    string names = "UDLR"; // FAULT
    vector<vector<int>> how(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    int er = 0;
    int ec = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'S') {
                q.push({i, j});
                how[i][j] = 4;
            } else if (grid[i][j] == 'E') {
                er = i;
                ec = j;
            }
        }
    }
    while (q.size()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int rr = r + dr[k];
            int cc = c + dc[k];
            if (rr < 0 || cc < 0 || rr >= n || cc >= m || grid[rr][cc] == '#' || how[rr][cc] != -1)
                continue;
            how[rr][cc] = k;
            q.push({rr, cc});
        }
    }
    if (how[er][ec] == -1)
        return "";
    string ans;
    while (grid[er][ec] != 'S') {
        int k = how[er][ec];
        ans += names[k]; // FAULT
        er -= dr[k];
        ec -= dc[k];
    } // FAULT
    return ans; // FAULT
}
