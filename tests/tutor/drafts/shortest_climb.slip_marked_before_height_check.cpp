// Marks a cell as tried before checking its height, so a cell too steep from one side can never be entered from another.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

struct Hiker { int row, col, moves; };

int shortest_climb(const std::vector<std::vector<int>>& height, std::pair<int, int> summit)
{
    int numRows = height.size();
    int numCols = height[0].size();
    std::vector<std::vector<bool>> tried(numRows, std::vector<bool>(numCols, false));
    std::queue<Hiker> hikers;
    for (int r = 0; r < numRows; r++)
    {
        for (int c = 0; c < numCols; c++)
        {
            if (height[r][c] == 0)
            {
                tried[r][c] = true;
                hikers.push({r, c, 0});
            }
        }
    }
    const int delta[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    while (!hikers.empty())
    {
        Hiker h = hikers.front();
        hikers.pop();
        if (h.row == summit.first && h.col == summit.second) return h.moves;
        for (auto& d : delta)
        {
            int r = h.row + d[0];
            int c = h.col + d[1];
            if (r < 0 || c < 0 || r >= numRows || c >= numCols || tried[r][c]) continue;
            tried[r][c] = true; // FAULT
            if (height[r][c] - height[h.row][h.col] <= 1)
            {
                hikers.push({r, c, h.moves + 1});
            }
        }
    }
    return -1;
}
