// The walk back uses && instead of ||, so it stops as soon as it is in the row or the column of S.
#include <algorithm>
#include <queue>
#include <string>
#include <vector>

#include "exercises.h"

struct Cell {
    int row;
    int col;
};

Cell locate(const std::vector<std::string>& grid, char what) {
    for (int r = 0; r < (int)grid.size(); r++)
        for (int c = 0; c < (int)grid[r].size(); c++)
            if (grid[r][c] == what) return {r, c};
    return {0, 0};
}

Cell go(Cell p, char letter, int amount) {
    if (letter == 'U') p.row -= amount;
    if (letter == 'D') p.row += amount;
    if (letter == 'L') p.col -= amount;
    if (letter == 'R') p.col += amount;
    return p;
}

std::string route_letters(const std::vector<std::string>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    Cell home = locate(grid, 'S');
    std::vector<std::string> arrow(rows, std::string(cols, ' '));
    arrow[home.row][home.col] = '*';
    std::queue<Cell> todo;
    todo.push(home);
    while (!todo.empty()) {
        Cell p = todo.front();
        todo.pop();
        for (char letter : {'U', 'D', 'L', 'R'}) {
            Cell n = go(p, letter, 1);
            if (n.row < 0 || n.row >= rows || n.col < 0 || n.col >= cols) continue;
            if (grid[n.row][n.col] == '#' || arrow[n.row][n.col] != ' ') continue;
            arrow[n.row][n.col] = letter;
            todo.push(n);
        }
    }
    Cell at = locate(grid, 'E');
    if (arrow[at.row][at.col] == ' ') return "";
    std::string route;
    while (at.row != home.row && at.col != home.col) { // FAULT
        char letter = arrow[at.row][at.col];
        route.push_back(letter);
        at = go(at, letter, -1);
    }
    std::reverse(route.begin(), route.end());
    return route;
}
