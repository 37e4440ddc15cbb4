#include "site/figures/search.h"

namespace figures {

Search search(const Lists& graph, const Ints& sources, int target, Take take) {
    Search found{Ints(graph.size(), -1), Ints(graph.size(), -1), {}};
    Ints queue = sources;
    for (const int source : sources) {
        found.dist[source] = 0;
        found.parent[source] = source;
    }
    while (!queue.empty()) {
        found.queues.push_back(queue);
        const auto place = take == Take::oldest ? queue.begin() : queue.end() - 1;
        const int current = *place;
        queue.erase(place);
        if (current == target) break;
        for (const int next : graph[current]) {
            if (found.dist[next] != -1) continue;
            found.dist[next] = found.dist[current] + 1;
            found.parent[next] = current;
            queue.push_back(next);
        }
    }
    return found;
}

}  // namespace figures
