// Walls go on the front of the deque and free cells on the back, the wrong way round, so E can come out before its best cost is known.
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"
using namespace std;

int fewest_walls(const vector<string>& grid) {
    const int BIG = 1000000;
    int rows = grid.size();
    int cols = grid[0].size();
    vector<vector<int>> best(rows, vector<int>(cols, BIG));
    deque<pair<int, int>> dq;
    for (int r = 0; r < rows; r++) {
        size_t c = grid[r].find('S');
        if (c != string::npos) {
            best[r][c] = 0;
            dq.push_back({r, (int)c});
        }
    }
    int off[5] = {0, 1, 0, -1, 0};
    while (!dq.empty()) {
        int r = dq.front().first, c = dq.front().second;
        dq.pop_front();
        if (grid[r][c] == 'E') return best[r][c];
        for (int i = 0; i < 4; i++) {
            int nr = r + off[i], nc = c + off[i + 1];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int price = grid[nr][nc] == '#';
            if (best[r][c] + price < best[nr][nc]) {
                best[nr][nc] = best[r][c] + price;
                if (price == 1) dq.push_front({nr, nc}); // FAULT
                else dq.push_back({nr, nc}); // FAULT
            }
        }
    }
    return -1;
}
