// Finds the fewest slides that put the tiles of a puzzle in order, or returns -1.
// The full contract is in exercises.h.
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "exercises.h"

int slide_tiles(const std::vector<std::vector<int>>& board) {
    const int rows = static_cast<int>(board.size());
    const int cols = static_cast<int>(board[0].size());
    std::string start;  // the board, row after row
    for (const std::vector<int>& row : board) {
        for (const int tile : row) start += static_cast<char>('0' + tile);
    }
    const std::string solved = std::string("1234567").substr(0, rows * cols - 1) + '0';

    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    std::unordered_map<std::string, int> dist;
    std::queue<std::string> queue;
    dist[start] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const std::string current = queue.front();
        queue.pop();
        const int slides = dist[current];
        if (current == solved) return slides;
        const int gap = static_cast<int>(current.find('0'));
        for (int k = 0; k < 4; ++k) {
            const int r = gap / cols + dr[k];
            const int c = gap % cols + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            std::string next = current;
            std::swap(next[gap], next[r * cols + c]);
            if (dist.count(next) != 0) continue;
            dist[next] = slides + 1;
            queue.push(next);
        }
    }
    return -1;
}
