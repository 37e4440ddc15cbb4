#include "peers.h"

#include <lemon/bfs.h>
#include <lemon/static_graph.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <memory>
#include <utility>
#include <vector>

namespace {

// Open cells numbered row by row, and the moves between them in that order.
struct Arcs {
    int vertices = 0;
    int start = 0;
    int target = 0;
    std::vector<std::pair<int, int>> list;
};

Arcs arcs_of(const race::Grid& grid) {
    Arcs arcs;
    const std::size_t width = grid[0].size() + 1;
    std::vector<int> vertex((grid.size() + 2) * width, -1);
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t col = 0; col + 1 < width; ++col) {
            if (grid[row][col] == 'S') arcs.start = arcs.vertices;
            if (grid[row][col] == 'E') arcs.target = arcs.vertices;
            if (grid[row][col] != '#') vertex[(row + 1) * width + col] = arcs.vertices++;
        }
    }
    for (std::size_t cell = 0; cell < vertex.size(); ++cell) {
        if (vertex[cell] < 0) continue;
        for (const std::size_t next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (vertex[next] >= 0) arcs.list.emplace_back(vertex[cell], vertex[next]);
        }
    }
    return arcs;
}

using BoostGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, unsigned, unsigned>;

// Throwing from the visitor is Boost.Graph's way to stop a search.
struct Arrived {};

struct Measure : boost::default_bfs_visitor {
    int* dist = nullptr;
    unsigned target = 0;

    void tree_edge(BoostGraph::edge_descriptor edge, const BoostGraph& graph) const {
        const unsigned to = boost::target(edge, graph);
        dist[to] = dist[boost::source(edge, graph)] + 1;
        if (to == target) throw Arrived();
    }
};

}  // namespace

std::function<int()> boost_search(const race::Grid& grid) {
    const Arcs arcs = arcs_of(grid);
    const auto graph = std::make_shared<BoostGraph>(boost::edges_are_sorted, arcs.list.begin(),
                                                    arcs.list.end(), arcs.vertices);
    return [graph, start = arcs.start, target = arcs.target] {
        std::vector<int> dist(num_vertices(*graph));
        std::vector<unsigned char> colours(dist.size());
        boost::queue<unsigned> queue;
        try {
            const Measure measure{{}, dist.data(), static_cast<unsigned>(target)};
            boost::breadth_first_visit(*graph, start, queue, measure, colours.data());
        } catch (const Arrived&) {
            return dist[target];
        }
        return -1;
    };
}

std::function<int()> lemon_search(const race::Grid& grid) {
    using Graph = lemon::StaticDigraph;
    using NoParents = lemon::NullMap<Graph::Node, Graph::Arc>;
    const Arcs arcs = arcs_of(grid);
    const auto graph = std::make_shared<Graph>();
    graph->build(arcs.vertices, arcs.list.begin(), arcs.list.end());
    return [graph, start = Graph::node(arcs.start), target = Graph::node(arcs.target)] {
        NoParents parents;
        lemon::Bfs<Graph>::SetPredMap<NoParents>::Create search(*graph);
        search.predMap(parents);
        return search.run(start, target) ? search.dist(target) : -1;
    };
}
