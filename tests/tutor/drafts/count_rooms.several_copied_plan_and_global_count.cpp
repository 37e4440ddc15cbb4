// CAUSE: The fill takes the plan by value so its marks are lost, and the global room counter is never reset between calls.
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

int rooms = 0; // FAULT
int moveX[4] = {0, 0, 1, -1};
int moveY[4] = {1, -1, 0, 0};

void paint(vector<string> plan, int x, int y) { // FAULT
    queue<pair<int, int>> cells;
    cells.push({x, y});
    plan[x][y] = '*';
    while (!cells.empty()) {
        pair<int, int> cur = cells.front();
        cells.pop();
        for (int k = 0; k < 4; k++) {
            int a = cur.first + moveX[k];
            int b = cur.second + moveY[k];
            if (a >= 0 && b >= 0 && a < (int)plan.size() && b < (int)plan[0].size() && plan[a][b] == '.') {
                plan[a][b] = '*';
                cells.push({a, b});
            }
        }
    }
}

int count_rooms(const vector<string>& grid) { // FAULT
    vector<string> plan = grid; // FAULT
    for (int i = 0; i < (int)plan.size(); i++) {
        for (int j = 0; j < (int)plan[i].size(); j++) {
            if (plan[i][j] == '.') {
                paint(plan, i, j);
                rooms++;
            }
        }
    }
    return rooms;
}
