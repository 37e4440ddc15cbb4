// CAUSE: The gap's row is found by dividing its index by the number of rows instead of the number of columns.
#include <map>
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

int slide_tiles(const vector<vector<int>>& board) {
    int rows = board.size();
    int cols = board[0].size();
    string first;
    for (auto& line : board)
        for (int t : line)
            first += to_string(t);
    string solved;
    for (int t = 1; t < rows * cols; t++)
        solved += to_string(t);
    solved += "0";
    map<string, int> depth;
    depth[first] = 0;
    queue<string> puzzles;
    puzzles.push(first);
    int up[] = {-1, 1, 0, 0};
    int across[] = {0, 0, -1, 1};
    while (!puzzles.empty()) {
        string s = puzzles.front();
        puzzles.pop();
        if (s == solved)
            return depth[s];
        int blank = s.find('0');
        int r = blank / rows; // FAULT
        int c = blank % cols;
        for (int i = 0; i < 4; i++) {
            int nr = r + up[i];
            int nc = c + across[i];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols)
                continue;
            string t = s;
            swap(t[blank], t[nr * cols + nc]);
            if (!depth.count(t)) {
                depth[t] = depth[s] + 1;
                puzzles.push(t);
            }
        }
    }
    return -1;
}
