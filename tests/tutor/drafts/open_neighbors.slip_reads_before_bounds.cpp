// CAUSE: It reads the cell before checking that it is on the grid.
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<pair<int, int>> open_neighbors(const vector<string>& grid, int row, int col)
{
    int n = grid.size();
    int m = grid[0].size();
    vector<pair<int, int>> around = {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
    vector<pair<int, int>> ok;
    for (auto [r, c] : around)
    {
        if (grid[r][c] != '#' && r >= 0 && r < n && c >= 0 && c < m)  // FAULT
        {
            ok.push_back({r, c});
        }
    }
    return ok;
}
