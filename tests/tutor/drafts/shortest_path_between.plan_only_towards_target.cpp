// Only allows moves that bring it closer to the target, so it misses every path that must go away from it to pass a wall.
#include <cstdlib>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

typedef std::pair<int, int> Pos;

int gap(Pos a, Pos b) {
    return std::abs(a.first - b.first) + std::abs(a.second - b.second);
}

int shortest_path_between(const std::vector<std::vector<int>>& grid, std::pair<int, int> start,
                          std::pair<int, int> target) {
    int h = grid.size(), w = grid[0].size();
    std::set<Pos> seen = {start};
    std::queue<std::pair<Pos, int>> q;
    q.push({start, 0});
    while (!q.empty()) {
        Pos p = q.front().first;
        int moves = q.front().second;
        q.pop();
        if (p == target) return moves;
        std::vector<Pos> around = {{p.first - 1, p.second}, {p.first + 1, p.second},
                                   {p.first, p.second - 1}, {p.first, p.second + 1}};
        for (Pos n : around) {
            if (n.first < 0 || n.first >= h || n.second < 0 || n.second >= w) continue;
            if (grid[n.first][n.second] == 1 || seen.count(n)) continue;
            if (gap(n, target) > gap(p, target)) continue; // FAULT
            seen.insert(n);
            q.push({n, moves + 1});
        }
    }
    return -1;
}
