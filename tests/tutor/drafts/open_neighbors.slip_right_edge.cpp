// CAUSE: The test for the right-hand neighbour checks col instead of col + 1 against the width, so it lists a cell past the edge.
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

vector<pair<int, int>> open_neighbors(const vector<string>& grid, int row, int col) {
    vector<pair<int, int>> v;
    int rowCount = grid.size();
    int colCount = grid[0].size();
    if (row > 0 && grid[row - 1][col] != '#')
        v.push_back({row - 1, col});
    if (row + 1 < rowCount && grid[row + 1][col] != '#')
        v.push_back({row + 1, col});
    if (col > 0 && grid[row][col - 1] != '#')
        v.push_back({row, col - 1});
    if (col < colCount && grid[row][col + 1] != '#') // FAULT
        v.push_back({row, col + 1});
    return v;
}
