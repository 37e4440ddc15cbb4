// CAUSE: It queues the index i instead of the vertex sources[i].
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> nearest_source(const vector<vector<int>>& graph, const vector<int>& sources) {
    vector<int> answer(graph.size(), -1);
    queue<int> que;
    for (int i = 0; i < (int)sources.size(); i++) {
        answer[sources[i]] = 0;
        que.push(i); // FAULT
    }
    while (!que.empty()) {
        int now = que.front();
        que.pop();
        for (int j = 0; j < (int)graph[now].size(); j++) {
            int next = graph[now][j];
            if (answer[next] == -1) {
                answer[next] = answer[now] + 1;
                que.push(next);
            }
        }
    }
    return answer;
}
