// The direction table has right twice and no left.
#include <queue>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COL_STEP[4] = {0, 1, 0, 1}; // FAULT

int shortest_path(const std::vector<std::string>& grid) {
    int height = grid.size();
    int width = grid[0].size();
    std::vector<int> dist(height * width, -1);
    std::queue<int> cells;
    for (int id = 0; id < height * width; id++) {
        if (grid[id / width][id % width] == 'S') {
            dist[id] = 0;
            cells.push(id);
        }
    }
    while (!cells.empty()) {
        int id = cells.front();
        cells.pop();
        for (int d = 0; d < 4; d++) {
            int r = id / width + ROW_STEP[d];
            int c = id % width + COL_STEP[d];
            if (r < 0 || c < 0 || r >= height || c >= width) continue;
            if (grid[r][c] == '#' || dist[r * width + c] != -1) continue;
            if (grid[r][c] == 'E') return dist[id] + 1;
            dist[r * width + c] = dist[id] + 1;
            cells.push(r * width + c);
        }
    }
    return -1;
}
