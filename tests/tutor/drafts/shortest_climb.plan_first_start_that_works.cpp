// CAUSE: It searches from one sea-level cell at a time and returns the first that reaches the summit, instead of the best of them all.
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int climb(const vector<vector<int>>& h, pair<int, int> from, pair<int, int> goal) {
	map<pair<int, int>, int> dist;
	queue<pair<int, int>> q;
	dist[from] = 0;
	q.push(from);  // FAULT
	int dx[] = {1, -1, 0, 0};
	int dy[] = {0, 0, 1, -1};
	while (!q.empty()) {
		pair<int, int> p = q.front();
		q.pop();
		if (p == goal)
			return dist[p];
		for (int k = 0; k < 4; k++) {
			int x = p.first + dx[k];
			int y = p.second + dy[k];
			if (x < 0 || y < 0 || x >= (int)h.size() || y >= (int)h[0].size())
				continue;
			if (h[x][y] <= h[p.first][p.second] + 1 && !dist.count({x, y})) {
				dist[{x, y}] = dist[p] + 1;
				q.push({x, y});
			}
		}
	}
	return -1;
}

int shortest_climb(const vector<vector<int>>& height, pair<int, int> summit) {
	for (int i = 0; i < (int)height.size(); i++) {
		for (int j = 0; j < (int)height[i].size(); j++) {
			if (height[i][j] == 0) {
				int steps = climb(height, {i, j}, summit);  // FAULT
				if (steps != -1)  // FAULT
					return steps;  // FAULT
			}
		}
	}
	return -1;
}
