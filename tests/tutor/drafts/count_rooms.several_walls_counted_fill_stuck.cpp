// CAUSE: It starts a room on unvisited walls too, and the fill steps from the room's first cell instead of the cell just popped.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int count_rooms(const vector<string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    vector<vector<int>> vis(n, vector<int>(m, 0));
    int delRow[] = {-1, 0, 1, 0};
    int delCol[] = {0, 1, 0, -1};
    int ans = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (!vis[i][j]) {  // FAULT
                ans++;
                vis[i][j] = 1;
                queue<pair<int, int>> q;
                q.push({i, j});
                while (!q.empty()) {
                    pair<int, int> cell = q.front();
                    q.pop();
                    for (int k = 0; k < 4; k++) {
                        int nrow = i + delRow[k];  // FAULT
                        int ncol = j + delCol[k];  // FAULT
                        if (nrow >= 0 && ncol >= 0 && nrow < n && ncol < m && !vis[nrow][ncol] && grid[nrow][ncol] == '.') {
                            vis[nrow][ncol] = 1;
                            q.push({nrow, ncol});
                        }
                    }
                }
            }
        }
    }
    return ans;
}
