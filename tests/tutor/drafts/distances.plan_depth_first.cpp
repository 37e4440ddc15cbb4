// CAUSE: It goes depth first by recursion and keeps the first distance it finds, which need not be the shortest.
#include <vector>

#include "exercises.h"

using namespace std;

void explore(const vector<vector<int>>& graph, int v, int sofar, vector<int>& answer) {
    answer[v] = sofar;  // FAULT
    for (int w : graph[v]) {
        if (answer[w] == -1) {  // FAULT
            explore(graph, w, sofar + 1, answer);  // FAULT
        }
    }
}

vector<int> distances(const vector<vector<int>>& graph, int start) {
    vector<int> answer(graph.size(), -1);
    explore(graph, start, 0, answer);  // FAULT
    return answer;
}
