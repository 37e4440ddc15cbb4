// Marks cells as seen without the number of hammers left, so an early arrival with few hammers shuts out a later one with more.
#include <queue>
#include <string>
#include <vector>

#include "exercises.h"

struct Walker {
    int y;
    int x;
    int left;
    int moves;
};

int break_through(const std::vector<std::string>& grid, int hammers) {
    int height = grid.size();
    int width = grid[0].size();
    std::vector<std::vector<bool>> seen(height, std::vector<bool>(width, false)); // FAULT
    std::queue<Walker> walkers;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (grid[y][x] == 'S') {
                walkers.push({y, x, hammers, 0});
                seen[y][x] = true;
            }
        }
    }
    int stepY[4] = {0, 0, 1, -1};
    int stepX[4] = {1, -1, 0, 0};
    while (!walkers.empty()) {
        Walker w = walkers.front();
        walkers.pop();
        if (grid[w.y][w.x] == 'E') return w.moves;
        for (int i = 0; i < 4; i++) {
            int y = w.y + stepY[i];
            int x = w.x + stepX[i];
            if (y < 0 || y >= height || x < 0 || x >= width) continue;
            int left = w.left;
            if (grid[y][x] == '#') left--;
            if (left < 0) continue;
            if (seen[y][x]) continue; // FAULT
            seen[y][x] = true; // FAULT
            walkers.push({y, x, left, w.moves + 1});
        }
    }
    return -1;
}
