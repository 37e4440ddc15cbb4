// Finds the gap's row by dividing its index by the number of rows instead of the number of columns.
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "exercises.h"

int slide_tiles(const std::vector<std::vector<int>>& board) {
    int h = board.size();
    int w = board[0].size();
    std::string first, solved;
    for (auto& line : board)
        for (int tile : line) first += std::to_string(tile);
    for (int i = 1; i < h * w; i++) solved += std::to_string(i);
    solved += "0";

    std::unordered_map<std::string, int> slides;
    std::queue<std::string> q;
    slides[first] = 0;
    q.push(first);
    int dy[] = {-1, 1, 0, 0};
    int dx[] = {0, 0, -1, 1};
    while (!q.empty()) {
        std::string s = q.front();
        q.pop();
        int count = slides[s];
        if (s == solved) return count;
        int hole = s.find('0');
        int y = hole / h; // FAULT
        int x = hole % w;
        for (int i = 0; i < 4; i++) {
            int y2 = y + dy[i], x2 = x + dx[i];
            if (y2 < 0 || y2 >= h || x2 < 0 || x2 >= w) continue;
            std::string t = s;
            std::swap(t[hole], t[y2 * w + x2]);
            if (slides.count(t) == 0) {
                slides[t] = count + 1;
                q.push(t);
            }
        }
    }
    return -1;
}
