// CAUSE: The count of hammers used is copied once before the direction loop instead of inside it, so a wall in one direction also costs a hammer in the later ones.
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"

struct Item {
    int y;
    int x;
    int used;
    int dist;
};

int break_through(const std::vector<std::string>& grid, int hammers) {
    int h = grid.size();
    int w = grid[0].size();
    std::vector<std::vector<bool>> was(h * w, std::vector<bool>(hammers + 1, false));
    std::queue<Item> items;
    for (int y = 0; y < h; ++y) {
        for (int x = 0; x < w; ++x) {
            if (grid[y][x] == 'S') {
                items.push({y, x, 0, 0});
                was[y * w + x][0] = true;
            }
        }
    }
    int oy[] = {-1, 1, 0, 0};
    int ox[] = {0, 0, -1, 1};
    while (!items.empty()) {
        Item it = items.front();
        items.pop();
        if (grid[it.y][it.x] == 'E') {
            return it.dist;
        }
        int smashed = it.used; // FAULT
        for (int i = 0; i < 4; ++i) {
            int y = it.y + oy[i];
            int x = it.x + ox[i];
            if (y < 0 || x < 0 || y >= h || x >= w) {
                continue;
            }
            if (grid[y][x] == '#') {
                smashed++; // FAULT
            }
            if (smashed <= hammers && !was[y * w + x][smashed]) {
                was[y * w + x][smashed] = true;
                items.push({y, x, smashed, it.dist + 1});
            }
        }
    }
    return -1;
}
