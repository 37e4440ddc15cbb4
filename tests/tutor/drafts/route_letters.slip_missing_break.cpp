// CAUSE: The case for L in the walk back has no break, so it falls into the case for R and the walk never leaves that cell.
#include <algorithm>
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"

std::string route_letters(const std::vector<std::string>& grid) {
    int height = grid.size();
    int width = grid[0].size();
    std::vector<std::string> arrow(height, std::string(width, ' '));
    std::queue<std::pair<int, int>> cells;
    int row = 0;
    int col = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (grid[y][x] == 'S') {
                arrow[y][x] = 'S';
                cells.push({y, x});
            }
            if (grid[y][x] == 'E') {
                row = y;
                col = x;
            }
        }
    }
    const int dy[] = {-1, 1, 0, 0};
    const int dx[] = {0, 0, -1, 1};
    const char letter[] = {'U', 'D', 'L', 'R'};
    while (!cells.empty()) {
        auto here = cells.front();
        cells.pop();
        for (int i = 0; i < 4; i++) {
            int y = here.first + dy[i];
            int x = here.second + dx[i];
            if (y >= 0 && y < height && x >= 0 && x < width && grid[y][x] != '#' && arrow[y][x] == ' ') {
                arrow[y][x] = letter[i];
                cells.push({y, x});
            }
        }
    }
    if (arrow[row][col] == ' ') {
        return "";
    }
    std::string directions;
    while (arrow[row][col] != 'S') {
        directions += arrow[row][col];
        switch (arrow[row][col]) {
            case 'U':
                row++;
                break;
            case 'D':
                row--;
                break;
            case 'L':
                col++; // FAULT
            case 'R': // FAULT
                col--;
                break;
        }
    }
    std::reverse(directions.begin(), directions.end());
    return directions;
}
