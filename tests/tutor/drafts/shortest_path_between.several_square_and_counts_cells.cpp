// CAUSE: The column is checked against the number of rows, and the count starts at 1 so it counts cells instead of moves.
#include <queue>
#include <set>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

int shortest_path_between(const vector<vector<int>>& grid, pair<int, int> start, pair<int, int> target) {
    int N = grid.size();
    queue<pair<pair<int, int>, int>> q;
    set<pair<int, int>> done;
    q.push({start, 1}); // FAULT
    done.insert(start);
    vector<int> dx = {1, 0, -1, 0};
    vector<int> dy = {0, 1, 0, -1};
    while (!q.empty()) {
        pair<int, int> cell = q.front().first;
        int length = q.front().second;
        q.pop();
        if (cell == target)
            return length;
        for (int i = 0; i < 4; i++) {
            int x = cell.first + dx[i];
            int y = cell.second + dy[i];
            if (x >= 0 && x < N && y >= 0 && y < N) { // FAULT
                if (grid[x][y] == 0 && done.find({x, y}) == done.end()) {
                    done.insert({x, y});
                    q.push({{x, y}, length + 1});
                }
            }
        }
    }
    return -1;
}
