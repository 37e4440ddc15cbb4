// Three bits for each cell, and a search back from the solved board.
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

int slide_tiles(const std::vector<std::vector<int>>& board) {
    const int cols = static_cast<int>(board[0].size());
    const int cells = static_cast<int>(board.size()) * cols;
    int given = 0, solved = 0;
    for (int i = 0; i < cells; ++i) {
        given |= board[i / cols][i % cols] << 3 * i;
        solved |= (i + 1) % cells << 3 * i;
    }
    std::map<int, int> dist = {{solved, 0}};
    std::queue<int> q;
    for (q.push(solved); !q.empty(); q.pop()) {
        const int now = q.front();
        if (now == given) return dist[now];
        int gap = 0;
        while (now >> 3 * gap & 7) ++gap;
        for (const int from : {gap - cols, gap + cols, gap % cols > 0 ? gap - 1 : -1,
                               gap % cols + 1 < cols ? gap + 1 : -1}) {
            if (from < 0 || from >= cells) continue;
            const int tile = now >> 3 * from & 7;
            const int next = now - (tile << 3 * from) + (tile << 3 * gap);
            if (dist.emplace(next, dist[now] + 1).second) q.push(next);
        }
    }
    return -1;
}
