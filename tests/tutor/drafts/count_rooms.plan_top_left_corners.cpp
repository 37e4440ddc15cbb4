// Counts floor cells with no floor above or to the left, as if each room had just one such corner. It never fills a room.
#include <string>
#include <vector>

#include "exercises.h"

int count_rooms(const std::vector<std::string>& grid) {
    int rooms = 0;
    for (size_t y = 0; y < grid.size(); y++) {
        for (size_t x = 0; x < grid[y].size(); x++) {
            if (grid[y][x] == '#') continue;
            bool floorAbove = y > 0 && grid[y - 1][x] == '.'; // FAULT
            bool floorLeft = x > 0 && grid[y][x - 1] == '.'; // FAULT
            if (!floorAbove && !floorLeft) { // FAULT
                rooms += 1; // FAULT
            }
        }
    }
    return rooms;
}
