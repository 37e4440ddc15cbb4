// CAUSE: It adds a minute for every cell that lights a neighbour, instead of one for each round of all burning cells.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int minutes_to_burn(const vector<string>& grid) {
    vector<string> g = grid;
    int H = g.size();
    int W = g[0].size();
    int grass = 0;
    queue<pair<int, int>> burning;
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            if (g[y][x] == '.')
                grass++;
            if (g[y][x] == 'F')
                burning.push({y, x});
        }
    }
    int elapsed = 0;
    int d[] = {0, -1, 0, 1, 0};
    while (!burning.empty()) {  // FAULT
        auto [y, x] = burning.front();  // FAULT
        burning.pop();
        bool spread = false;  // FAULT
        for (int i = 0; i < 4; i++) {
            int ny = y + d[i];
            int nx = x + d[i + 1];
            if (ny >= 0 && nx >= 0 && ny < H && nx < W && g[ny][nx] == '.') {
                g[ny][nx] = 'F';
                grass--;
                spread = true;
                burning.push({ny, nx});
            }
        }
        if (spread)  // FAULT
            elapsed++;  // FAULT
    }
    return grass == 0 ? elapsed : -1;
}
