// CAUSE: Cells are marked only when popped and repeats are not skipped so the queue grows exponentially, and it returns 0 instead of -1 when E cannot be reached.
#include <queue>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

struct Node {
    int r;
    int c;
    int d;
};

bool canGo(vector<string>& maze, int r, int c) {
    return r >= 0 && c >= 0 && r < (int)maze.size() && c < (int)maze[0].size() && maze[r][c] != '#';
}

int shortest_path(const vector<string>& grid) {
    vector<string> maze = grid;
    queue<Node> q;
    for (int r = 0; r < (int)maze.size(); r++)
        for (int c = 0; c < (int)maze[r].size(); c++)
            if (maze[r][c] == 'S')
                q.push({r, c, 0});
    int rowNum[] = {-1, 0, 0, 1};
    int colNum[] = {0, -1, 1, 0};
    while (!q.empty()) {
        Node curr = q.front();
        q.pop();
        if (maze[curr.r][curr.c] == 'E')
            return curr.d;
        maze[curr.r][curr.c] = '#'; // FAULT
        for (int i = 0; i < 4; i++) {
            int r = curr.r + rowNum[i];
            int c = curr.c + colNum[i];
            if (canGo(maze, r, c)) { // FAULT
                q.push({r, c, curr.d + 1}); // FAULT
            }
        }
    }
    return 0; // FAULT
}
