// CAUSE: It compares cells with the character '1' instead of the number 1, so no cell is ever a wall.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"

typedef std::pair<int, int> Pos;

int shortest_path_between(const std::vector<std::vector<int>>& grid, Pos start, Pos target)
{
    int ROWS = grid.size();
    int COLS = grid[0].size();
    std::vector<std::vector<int>> table(ROWS, std::vector<int>(COLS, -1));
    std::queue<Pos> list;
    list.push(start);
    table[start.first][start.second] = 0;
    while (!list.empty())
    {
        int r = list.front().first;
        int c = list.front().second;
        list.pop();
        Pos options[4] = {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}};
        for (Pos o : options)
        {
            if (o.first < 0 || o.first >= ROWS || o.second < 0 || o.second >= COLS)
                continue;
            if (grid[o.first][o.second] == '1') // FAULT
                continue;
            if (table[o.first][o.second] != -1)
                continue;
            table[o.first][o.second] = table[r][c] + 1;
            list.push(o);
        }
    }
    return table[target.first][target.second];
}
