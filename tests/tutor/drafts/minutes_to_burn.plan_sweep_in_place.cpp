// Treats one sweep over the grid as one minute while changing that same grid, so a cell lit in this sweep lights others in the same minute.
#include <string>
#include <vector>

#include "exercises.h"

int minutes_to_burn(const std::vector<std::string>& grid) {
    std::vector<std::string> field = grid;
    int h = field.size();
    int w = field[0].size();
    int minutes = 0;
    while (true) {
        bool changed = false;
        for (int i = 0; i < h; i++) { // FAULT
            for (int j = 0; j < w; j++) { // FAULT
                if (field[i][j] != '.') continue;
                bool hot = (i > 0 && field[i - 1][j] == 'F') || (i < h - 1 && field[i + 1][j] == 'F') || // FAULT
                           (j > 0 && field[i][j - 1] == 'F') || (j < w - 1 && field[i][j + 1] == 'F'); // FAULT
                if (hot) {
                    field[i][j] = 'F'; // FAULT
                    changed = true;
                }
            }
        }
        if (!changed) break;
        minutes++;
    }
    for (const std::string& line : field) {
        if (line.find('.') != std::string::npos) return -1;
    }
    return minutes;
}
