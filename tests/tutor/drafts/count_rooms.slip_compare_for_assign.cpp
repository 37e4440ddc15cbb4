// Uses == where = was meant when painting a neighbour, so cells are never marked and the fill never ends.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

void paint(std::vector<std::string>& plan, int r0, int c0) {
    int moves[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    std::queue<std::pair<int, int>> wet;
    wet.push({r0, c0});
    plan[r0][c0] = 'x';
    while (!wet.empty()) {
        std::pair<int, int> p = wet.front();
        wet.pop();
        for (int m = 0; m < 4; m++) {
            int r = p.first + moves[m][0];
            int c = p.second + moves[m][1];
            if (r < 0 || c < 0 || r >= (int)plan.size() || c >= (int)plan[0].size()) continue;
            if (plan[r][c] == '.') {
                plan[r][c] == 'x'; // FAULT
                wet.push({r, c});
            }
        }
    }
}

int count_rooms(const std::vector<std::string>& grid) {
    std::vector<std::string> plan = grid;
    int count = 0;
    for (int r = 0; r < (int)plan.size(); r++) {
        for (int c = 0; c < (int)plan[r].size(); c++) {
            if (plan[r][c] == '.') {
                count++;
                paint(plan, r, c);
            }
        }
    }
    return count;
}
