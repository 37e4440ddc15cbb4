// CAUSE: It marks cells as visited without regard to the hammers left, so an early arrival with few hammers blocks a later one with more.
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"

struct Player {
    int row;
    int col;
    int left;
    int steps;
};

int break_through(const std::vector<std::string>& grid, int hammers) {
    int numRows = grid.size();
    int numCols = grid[0].length();
    std::vector<std::vector<bool>> visited(numRows, std::vector<bool>(numCols, false)); // FAULT
    std::queue<Player> players;
    for (int i = 0; i < numRows; i++) {
        for (int j = 0; j < numCols; j++) {
            if (grid[i][j] == 'S') {
                players.push({i, j, hammers, 0});
                visited[i][j] = true; // FAULT
            }
        }
    }
    int rowMove[] = {0, 0, 1, -1};
    int colMove[] = {1, -1, 0, 0};
    while (!players.empty()) {
        Player now = players.front();
        players.pop();
        if (grid[now.row][now.col] == 'E') {
            return now.steps;
        }
        for (int i = 0; i < 4; i++) {
            Player next = {now.row + rowMove[i], now.col + colMove[i], now.left, now.steps + 1};
            if (next.row < 0 || next.row >= numRows || next.col < 0 || next.col >= numCols) {
                continue;
            }
            if (grid[next.row][next.col] == '#') {
                next.left--;
            }
            if (next.left >= 0 && !visited[next.row][next.col]) { // FAULT
                visited[next.row][next.col] = true; // FAULT
                players.push(next);
            }
        }
    }
    return -1;
}
