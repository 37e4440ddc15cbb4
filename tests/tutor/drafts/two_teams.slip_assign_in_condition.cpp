// CAUSE: The clash test uses = instead of ==, so it overwrites a team instead of comparing.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> two_teams(const vector<vector<int>>& graph) {
	vector<int> team(graph.size(), -1);
	queue<int> q;
	for (size_t s = 0; s < graph.size(); s++) {
		if (team[s] >= 0)
			continue;
		team[s] = 0;
		q.push(s);
		while (!q.empty()) {
			int a = q.front();
			q.pop();
			for (int b : graph[a]) {
				if (team[b] == -1) {
					team[b] = !team[a];
					q.push(b);
				} else if (team[b] = team[a]) {  // FAULT
					return {};
				}
			}
		}
	}
	return team;
}
