// Treats every capital letter as a door, so S and E are locked. Also a new key replaces the keys already held instead of joining them.
#include <array>
#include <cctype>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "exercises.h"

struct State {
    int r, c, keys, steps;
};

int keys_and_doors(const std::vector<std::string>& grid) {
    const int R = grid.size(), C = grid[0].size();
    std::queue<State> states;
    std::set<std::array<int, 3>> known;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c)
            if (grid[r][c] == 'S') {
                states.push({r, c, 0, 0});
                known.insert({r, c, 0});
            }
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    while (!states.empty()) {
        State s = states.front();
        states.pop();
        if (grid[s.r][s.c] == 'E') return s.steps;
        for (int i = 0; i < 4; ++i) {
            State n = {s.r + dr[i], s.c + dc[i], s.keys, s.steps + 1};
            if (n.r < 0 || n.c < 0 || n.r >= R || n.c >= C) continue;
            char tile = grid[n.r][n.c];
            if (tile == '#') continue;
            if (std::isupper(tile)) { // FAULT
                if ((n.keys & (1 << (tile - 'A'))) == 0) continue;
            }
            if (std::islower(tile)) {
                n.keys = 1 << (tile - 'a'); // FAULT
            }
            if (known.insert({n.r, n.c, n.keys}).second) states.push(n);
        }
    }
    return -1;
}
