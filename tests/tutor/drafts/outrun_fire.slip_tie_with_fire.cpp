// CAUSE: It compares with <= instead of <, so it allows entering a cell in the very minute it catches fire.
#include <climits>
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

int outrun_fire(const vector<string>& grid) {
    int R = grid.size();
    int C = grid[0].size();
    vector<vector<int>> fireTime(R, vector<int>(C, INT_MAX));
    vector<vector<int>> myTime(R, vector<int>(C, -1));
    queue<pair<int, int>> fq;
    queue<pair<int, int>> pq;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            if (grid[i][j] == 'F') {
                fireTime[i][j] = 0;
                fq.push({i, j});
            } else if (grid[i][j] == 'S') {
                myTime[i][j] = 0;
                pq.push({i, j});
            }
        }
    }
    int X[] = {1, -1, 0, 0};
    int Y[] = {0, 0, 1, -1};
    while (!fq.empty()) {
        auto [i, j] = fq.front();
        fq.pop();
        for (int k = 0; k < 4; k++) {
            int a = i + X[k];
            int b = j + Y[k];
            if (a < 0 || b < 0 || a >= R || b >= C || grid[a][b] == '#' || fireTime[a][b] != INT_MAX)
                continue;
            fireTime[a][b] = fireTime[i][j] + 1;
            fq.push({a, b});
        }
    }
    while (!pq.empty()) {
        auto [i, j] = pq.front();
        pq.pop();
        if (grid[i][j] == 'E')
            return myTime[i][j];
        for (int k = 0; k < 4; k++) {
            int a = i + X[k];
            int b = j + Y[k];
            if (a < 0 || b < 0 || a >= R || b >= C || grid[a][b] == '#' || myTime[a][b] != -1)
                continue;
            if (myTime[i][j] + 1 <= fireTime[a][b]) { // FAULT
                myTime[a][b] = myTime[i][j] + 1;
                pq.push({a, b});
            }
        }
    }
    return -1;
}
