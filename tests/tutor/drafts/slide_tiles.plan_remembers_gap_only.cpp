// CAUSE: It marks the gap's position as visited instead of the whole board, so the gap can never return to a cell with the tiles arranged differently.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

struct State {
    vector<vector<int>> tiles;
    int zr;
    int zc;
    int slides;
};

int slide_tiles(const vector<vector<int>>& board) {
    int R = board.size();
    int C = board[0].size();
    vector<vector<int>> goal = board;
    vector<vector<bool>> tried(R, vector<bool>(C, false)); // FAULT
    queue<State> q;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            goal[i][j] = (i * C + j + 1) % (R * C);
            if (board[i][j] == 0) {
                q.push({board, i, j, 0});
                tried[i][j] = true; // FAULT
            }
        }
    }
    int dr[] = {-1, 0, 1, 0};
    int dc[] = {0, 1, 0, -1};
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.tiles == goal)
            return s.slides;
        for (int d = 0; d < 4; d++) {
            int r = s.zr + dr[d];
            int c = s.zc + dc[d];
            if (r < 0 || r >= R || c < 0 || c >= C)
                continue;
            if (tried[r][c]) // FAULT
                continue;
            tried[r][c] = true; // FAULT
            vector<vector<int>> moved = s.tiles;
            swap(moved[r][c], moved[s.zr][s.zc]);
            q.push({moved, r, c, s.slides + 1});
        }
    }
    return -1;
}
