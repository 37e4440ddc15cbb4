// The letters U and D are matched to the wrong row steps. Also the letters are collected from E back to S and never reversed.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::string route_letters(const std::vector<std::string>& grid) {
    const int dy[4] = {1, -1, 0, 0}; // FAULT
    const int dx[4] = {0, 0, -1, 1};
    const std::string names = "UDLR"; // FAULT
    int H = grid.size(), W = grid[0].size();
    int sy = 0, sx = 0, ey = 0, ex = 0;
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            if (grid[y][x] == 'S') { sy = y; sx = x; }
            if (grid[y][x] == 'E') { ey = y; ex = x; }
        }
    }
    std::vector<std::vector<int>> how(H, std::vector<int>(W, -1));
    std::queue<std::pair<int, int>> q;
    q.push({sy, sx});
    how[sy][sx] = 4;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || ny >= H || nx >= W) continue;
            if (grid[ny][nx] == '#' || how[ny][nx] != -1) continue;
            how[ny][nx] = k;
            q.push({ny, nx});
        }
    }
    if (how[ey][ex] == -1) return "";
    std::string text;
    while (ey != sy || ex != sx) {
        int k = how[ey][ex];
        text += names[k]; // FAULT
        ey -= dy[k];
        ex -= dx[k];
    }
    return text; // FAULT
}
