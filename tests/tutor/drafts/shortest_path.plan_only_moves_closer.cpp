// CAUSE: It only queues moves that get closer to E, so it cannot go around a wall that forces a detour.
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

struct Point {
    int x;
    int y;
    int moves;
};

int shortest_path(const vector<string>& grid) {
    int H = grid.size();
    int W = grid[0].size();
    Point s = {0, 0, 0};
    Point e = {0, 0, 0};
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            if (grid[y][x] == 'S')
                s = {x, y, 0};
            if (grid[y][x] == 'E')
                e = {x, y, 0};
        }
    }
    int dx[] = {1, -1, 0, 0};
    int dy[] = {0, 0, 1, -1};
    vector<vector<bool>> used(H, vector<bool>(W));
    queue<Point> q;
    q.push(s);
    used[s.y][s.x] = true;
    while (!q.empty()) {
        Point p = q.front();
        q.pop();
        if (p.x == e.x && p.y == e.y)
            return p.moves;
        for (int k = 0; k < 4; k++) {
            int x = p.x + dx[k];
            int y = p.y + dy[k];
            if (x < 0 || y < 0 || x >= W || y >= H || grid[y][x] == '#' || used[y][x])
                continue;
            if (abs(x - e.x) + abs(y - e.y) > abs(p.x - e.x) + abs(p.y - e.y)) // FAULT
                continue; // FAULT
            used[y][x] = true;
            q.push({x, y, p.moves + 1});
        }
    }
    return -1;
}
