// drills GRAPH QUESTION [START]: the answers on the page "For an exam". A graph is its adjacency
// lists, as in "A:BC B:A C:A".
#include <deque>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

using Graph = std::map<char, std::string>;

struct Search {
    std::string order;
    std::map<char, int> dist;
    std::map<char, char> parent;
    std::string queues;  // a line for each turn
};

Search search(const Graph& graph, const std::string& sources, bool with_a_stack = false) {
    Search found;
    std::deque<char> queue(sources.begin(), sources.end());
    for (const char source : sources) found.dist[source] = 0;
    while (!queue.empty()) {
        const char u = with_a_stack ? queue.back() : queue.front();
        with_a_stack ? queue.pop_back() : queue.pop_front();
        found.order += u;
        for (const char v : graph.at(u)) {
            if (!found.dist.emplace(v, found.dist[u] + 1).second) continue;
            found.parent[v] = u;
            queue.push_back(v);
        }
        found.queues += std::string("after ") + u + (queue.empty() ? ": empty" : ":");
        for (const char waiting : queue) found.queues += {' ', waiting};
        found.queues += '\n';
    }
    return found;
}

void depth_first(const Graph& graph, char u, std::string& order) {
    order += u;
    for (const char v : graph.at(u)) {
        if (order.find(v) == std::string::npos) depth_first(graph, v, order);
    }
}

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    if (argc < 3) return 2;
    Graph graph;
    std::istringstream lists(argv[1]);
    for (std::string list; lists >> list;) graph[list[0]] = list.substr(2);
    const std::string question = argv[2];
    const std::string sources = argc > 3 ? argv[3] : "";
    Search found = search(graph, sources, question == "stack");

    if (question == "dfs") depth_first(graph, sources[0], found.order = "");
    if (question == "order" || question == "stack" || question == "dfs") {
        for (const char v : found.order) std::cout << v << (v == found.order.back() ? '\n' : ' ');
    }
    if (question == "queues") std::cout << found.queues;
    for (const auto& [u, list] : graph) {
        std::string line;
        for (const char v : list) {
            if (question == "lists") line += {' ', v};
            if (question == "outside" && u < v && found.parent[u] != v && found.parent[v] != u)
                std::cout << u << '-' << v << ", at distances " << found.dist[u] << " and "
                          << found.dist[v] << '\n';
        }
        for (const auto& [v, unused] : graph) {
            if (question == "matrix") line += list.find(v) == std::string::npos ? " 0" : " 1";
        }
        if (question == "distances")
            line = found.dist.count(u) == 0 ? " not reached" : ' ' + std::to_string(found.dist[u]);
        if (question == "parents")
            line = found.parent.count(u) == 0 ? " NIL" : std::string{' ', found.parent[u]};
        if (question == "lists" || !line.empty()) std::cout << u << ':' << line << '\n';
    }
}
