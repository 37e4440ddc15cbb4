// CAUSE: It counts floor cells with no floor above or to the left instead of flooding, so a bent room is counted more than once.
#include <string>
#include <vector>

#include "exercises.h"

using namespace std;

int count_rooms(const vector<string>& grid) {
    int rooms = 0;
    for (size_t i = 0; i < grid.size(); i++) {
        for (size_t j = 0; j < grid[i].size(); j++) {
            if (grid[i][j] == '#')
                continue;
            bool floorAbove = i > 0 && grid[i - 1][j] == '.';  // FAULT
            bool floorLeft = j > 0 && grid[i][j - 1] == '.';  // FAULT
            if (!floorAbove && !floorLeft)  // FAULT
                rooms++;  // FAULT
        }
    }
    return rooms;
}
