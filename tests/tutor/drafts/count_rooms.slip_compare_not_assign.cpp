// CAUSE: It writes == instead of = when marking a neighbour, so cells are queued again forever.
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"

int count_rooms(const std::vector<std::string>& grid) {
    int tall = grid.size();
    int wide = grid[0].size();
    std::vector<std::vector<int>> filled(tall, std::vector<int>(wide, 0));
    int stepR[] = {-1, 1, 0, 0};
    int stepC[] = {0, 0, -1, 1};
    int numRooms = 0;
    for (int i = 0; i < tall; i++) {
        for (int j = 0; j < wide; j++) {
            if (grid[i][j] == '#' || filled[i][j] == 1) {
                continue;
            }
            numRooms++;
            std::queue<std::pair<int, int>> spots;
            spots.push({i, j});
            filled[i][j] = 1;
            while (!spots.empty()) {
                std::pair<int, int> s = spots.front();
                spots.pop();
                for (int k = 0; k < 4; k++) {
                    int r = s.first + stepR[k];
                    int c = s.second + stepC[k];
                    if (r >= 0 && r < tall && c >= 0 && c < wide && grid[r][c] == '.' && filled[r][c] == 0) {
                        filled[r][c] == 1; // FAULT
                        spots.push({r, c});
                    }
                }
            }
        }
    }
    return numRooms;
}
