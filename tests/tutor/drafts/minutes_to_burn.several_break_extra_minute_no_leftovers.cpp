// CAUSE: A break keeps only the first fire of each row, the last round is counted though nothing catches fire in it, and grass that never burns is not checked for.
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"

int minutes_to_burn(const std::vector<std::string>& grid) {
  std::vector<std::string> field = grid;
  int h = field.size();
  int w = field[0].size();
  std::queue<std::pair<int, int>> flames;
  for (int y = 0; y < h; y++) {
    for (int x = 0; x < w; x++) {
      if (field[y][x] == 'F') {
        flames.push({y, x});
        break; // FAULT
      }
    }
  }
  int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
  int timer = 0; // FAULT
  while (!flames.empty()) { // FAULT
    int howMany = flames.size();
    while (howMany--) {
      auto spot = flames.front();
      flames.pop();
      for (int i = 0; i < 4; i++) {
        int y = spot.first + dir[i][0];
        int x = spot.second + dir[i][1];
        if (y >= 0 && y < h && x >= 0 && x < w && field[y][x] == '.') {
          field[y][x] = 'F';
          flames.push({y, x});
        }
      }
    }
    timer++; // FAULT
  } // FAULT
  return timer; // FAULT
}
