// CAUSE: The door test uses isupper, which also treats S and E as locked doors that have no key.
#include <array>
#include <cctype>
#include <queue>
#include <set>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

int keys_and_doors(const vector<string>& grid) {
    int rows = grid.size();
    int cols = grid[0].size();
    queue<array<int, 4>> q;
    set<array<int, 3>> seen;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'S') {
                q.push({r, c, 0, 0});
                seen.insert({r, c, 0});
            }
        }
    }
    int d[] = {-1, 0, 1, 0, -1};
    while (!q.empty()) {
        auto [r, c, mask, moves] = q.front();
        q.pop();
        if (grid[r][c] == 'E')
            return moves;
        for (int i = 0; i < 4; i++) {
            int nr = r + d[i];
            int nc = c + d[i + 1];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] == '#')
                continue;
            char tile = grid[nr][nc];
            int bag = mask;
            if (islower(tile))
                bag |= 1 << (tile - 'a');
            if (isupper(tile) && !(bag & (1 << (tile - 'A')))) // FAULT
                continue;
            if (seen.insert({nr, nc, bag}).second)
                q.push({nr, nc, bag, moves + 1});
        }
    }
    return -1;
}
