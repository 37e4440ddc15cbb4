// CAUSE: Distances start at 0 so unreachable vertices do not get -1, and the start is never marked visited so a neighbour overwrites its distance with 2.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> distances(const vector<vector<int>>& graph, int start) {
	int n = graph.size();
	vector<int> dis(n); // FAULT
	vector<bool> vis(n, false);
	queue<int> q;
	dis[start] = 0; // FAULT
	q.push(start); // FAULT
	while (!q.empty()) {
		int f = q.front();
		q.pop();
		for (auto it : graph[f]) {
			if (!vis[it]) {
				vis[it] = true;
				dis[it] = dis[f] + 1;
				q.push(it);
			}
		}
	}
	return dis;
}
