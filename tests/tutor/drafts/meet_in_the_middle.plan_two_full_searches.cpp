// CAUSE: It runs a complete search from each end and only then looks for the best meeting point, so it calls neighbors for every vertex twice.
#include <functional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

using namespace std;

unordered_map<int, int> search_all(const function<vector<int>(int)>& neighbors, int from)
{
	unordered_map<int, int> dist;
	dist[from] = 0;
	queue<int> q;
	q.push(from);
	while (!q.empty())  // FAULT
	{
		int v = q.front();
		q.pop();
		int d = dist[v];
		for (int w : neighbors(v))
		{
			if (!dist.count(w))
			{
				dist[w] = d + 1;
				q.push(w);
			}
		}
	}
	return dist;
}

int meet_in_the_middle(const function<vector<int>(int)>& neighbors, int start, int target)
{
	auto forward = search_all(neighbors, start);  // FAULT
	auto backward = search_all(neighbors, target);  // FAULT
	int best = -1;
	for (auto& [v, d] : forward)  // FAULT
	{
		if (backward.count(v) && (best == -1 || d + backward[v] < best))
			best = d + backward[v];
	}
	return best;
}
