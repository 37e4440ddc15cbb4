// CAUSE: The final look for unburnt grass reads the original grid instead of the burnt copy, so any grass at all gives -1.
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

struct Fire {
    int i;
    int j;
    int minute;
};

int minutes_to_burn(const vector<string>& grid) {
    vector<string> g = grid;
    int n = g.size();
    int m = g[0].size();
    queue<Fire> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'F')
                q.push({i, j, 0});
    int delRow[] = {-1, 0, 1, 0};
    int delCol[] = {0, 1, 0, -1};
    int elapsed = 0;
    while (!q.empty()) {
        Fire f = q.front();
        q.pop();
        elapsed = f.minute;
        for (int k = 0; k < 4; k++) {
            int a = f.i + delRow[k];
            int b = f.j + delCol[k];
            if (a >= 0 && a < n && b >= 0 && b < m && g[a][b] == '.') {
                g[a][b] = 'F';
                q.push({a, b, f.minute + 1});
            }
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == '.') // FAULT
                return -1;
    return elapsed;
}
