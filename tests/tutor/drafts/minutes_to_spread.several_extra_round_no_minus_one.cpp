// Counts the last round, in which nobody new hears, so the answer is one too high. Also never returns -1 when some vertex is not reached.
#include <cstddef>
#include <queue>
#include <vector>

#include "exercises.h"

int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources)
{
	std::vector<bool> knows(graph.size(), false);
	std::queue<int> q;
	for (auto s : sources)
	{
		knows[s] = true;
		q.push(s);
	}
	int clock = 0; // FAULT
	while (!q.empty())
	{
		int batch = q.size();
		while (batch--)
		{
			int p = q.front();
			q.pop();
			for (auto f : graph[p])
			{
				if (knows[f]) continue;
				knows[f] = true;
				q.push(f);
			}
		}
		clock++; // FAULT
	}
	return clock; // FAULT
}
