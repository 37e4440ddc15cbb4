#include <algorithm>

#include "base/text.h"
#include "draw/text.h"
#include "kinds/graph_families.h"

namespace checker {
namespace {

Pairs edges_of(const Lists& lists) {
    Pairs edges;
    for (int a = 0; a < length(lists); ++a) {
        for (const int b : lists[a]) {
            if (a < b) edges.emplace_back(a, b);
        }
    }
    return edges;
}

// Drops `gone` from a list, and closes the gap in the numbering.
void forget_vertex(Ints& list, int gone) {
    list.erase(std::remove(list.begin(), list.end(), gone), list.end());
    for (int& v : list) v -= v > gone ? 1 : 0;
}

void require_graph(Lists lists) {
    require_within(length(lists), 1, 200'000, "the number of vertices");
    for (Ints& list : lists) std::sort(list.begin(), list.end());
    long long ends = 0;
    for (int v = 0; v < length(lists); ++v) {
        const Ints& list = lists[v];
        for (int i = 0; i < length(list); ++i, ++ends) {
            const int next = list[i];
            const char* rule = next < 0 || next >= length(lists) ? ", which is not a vertex"
                               : next == v ? ", and no vertex is its own neighbour"
                               : i > 0 && list[i - 1] == next ? " twice, and an edge is listed once"
                               : std::binary_search(lists[next].begin(), lists[next].end(), v)
                                   ? nullptr
                                   : ", which does not list it back. Edges go both ways";
            if (rule) require(false, "vertex " + literals(v) + " lists " + literals(next) + rule);
        }
    }
    require(ends <= 800'000, "a graph has at most 400,000 edges");
}

class GraphKind : public Kind {
public:
    GraphKind(const Signature& signature, Graphs which)
        : Kind(signature, "graph", Layout::graph),
          takes_edges_(signature.parameters.back().is<Pairs>()),
          takes_sources_(signature.parameters.back().is<Ints>()),
          ends_(takes_edges_ || takes_sources_ ? 0 : length(signature.parameters) - 1) {
        add_families(graph_patterns(which, takes_sources_, takes_edges_),
                     [this](Graph graph) { return pack(std::move(graph)); });
    }

    void validate(const Input& in) const override {
        if (takes_edges_) {
            require_within(in.get<int>(0), 1, 200'000, "the number of vertices");
            for (const auto& [a, b] : in.get<Pairs>(1)) {
                for (const int v : {a, b}) require_within(v, 0, in.get<int>(0) - 1, "a vertex");
            }
        }
        Graph graph = unpack(in);
        const int last = length(graph.lists) - 1;
        require_graph(std::move(graph.lists));
        require_within(graph.start, 0, last, "start");
        require_within(graph.target, 0, last, "target");
        require(!takes_sources_ || !graph.sources.empty(), "there is at least one source");
        Ints& sources = graph.sources;
        std::sort(sources.begin(), sources.end());
        for (int i = 0; i < length(sources); ++i) {
            require_within(sources[i], 0, last, "a source");
            require(i == 0 || sources[i] != sources[i - 1], "the sources are all different");
        }
    }

    Search search(const Input& in) const override {
        Graph graph = unpack(in);
        return {std::move(graph.lists), takes_sources_ ? graph.sources : Ints{graph.start},
                ends_ == 2 ? graph.target : -1};
    }

    // As by default, but with no copy of a large graph.
    long long size(const Input& in) const override {
        if (takes_edges_) return in.get<int>(0) + in.arguments[1].length();
        long long ends = 0;
        for (const Ints& list : in.get<Lists>(0)) ends += length(list);
        return in.arguments[0].length() + ends / 2;
    }

    Strings draw(const Input& in) const override {
        const Graph graph = unpack(in);
        Strings lines = draw::graph_text(graph.lists);
        if (lines.empty() || (ends_ == 0 && !takes_sources_)) return lines;
        std::string note = "start " + literals(graph.start);
        if (ends_ == 2) note += ", target " + literals(graph.target);
        if (takes_sources_) note = "sources " + literals(graph.sources);
        return draw::side_by_side(lines, {"(" + note + ")"});
    }

private:
    Input pack(Graph graph) const {
        if (takes_edges_) return input({length(graph.lists), in_no_order(graph.lists)});
        Input in = input({std::move(graph.lists), graph.start, graph.target});
        in.arguments.resize(1 + ends_);
        if (takes_sources_) in.arguments.emplace_back(std::move(graph.sources));
        in.most_questions = graph.most_questions;
        return in;
    }

    Graph unpack(const Input& in) const {
        if (takes_edges_) return {graph_from_edges(in.get<int>(0), in.get<Pairs>(1))};
        return {in.get<Lists>(0), ends_ > 0 ? in.get<int>(1) : 0, ends_ > 1 ? in.get<int>(2) : 0,
                takes_sources_ ? in.get<Ints>(1) : Ints{}};
    }

    static Pairs in_no_order(const Lists& lists) {
        Pairs edges = edges_of(lists);
        if (length(lists) < least_left_in_order) Random(edges.size()).shuffle(edges);
        for (auto& [a, b] : edges) {
            if ((a + b) % 2 == 0) std::swap(a, b);
        }
        return edges;
    }

    Inputs make_tiny() const override {
        Inputs inputs;
        for (int n = 1; n <= 5; ++n) {
            Pairs possible;
            for (int b = 0; b < n; ++b) {
                for (int a = 0; a < b; ++a) possible.emplace_back(a, b);
            }
            std::vector<Inputs> by_edges(possible.size() + 1);
            for (int chosen = 0; chosen < 1 << possible.size(); ++chosen) {
                Pairs edges;
                for (int i = 0; i < length(possible); ++i) {
                    if (chosen >> i & 1) edges.push_back(possible[i]);
                }
                add_every_end(graph_from_edges(n, edges), by_edges[edges.size()]);
            }
            for (const Inputs& some : by_edges)
                inputs.insert(inputs.end(), some.begin(), some.end());
        }
        return inputs;
    }

    // Every numbering of a graph is tried, so at five vertices one choice of ends covers the rest.
    void add_every_end(const Lists& lists, Inputs& inputs) const {
        const int n = length(lists);
        for (int chosen = 1; takes_sources_ && chosen < (n < 5 ? 1 << n : 4); ++chosen) {
            Ints sources;
            for (int v = 0; v < n; ++v) {
                if (chosen >> v & 1) sources.push_back(v);
            }
            inputs.push_back(pack({lists, 0, 0, sources}));
        }
        const int starts = takes_sources_ ? 0 : ends_ == 0 || n == 5 ? 1 : n;
        const int targets = ends_ == 2 ? n : 1;
        for (int start = 0; start < starts; ++start) {
            for (int target = n == 5 ? targets - 1 : 0; target < targets; ++target)
                inputs.push_back(pack({lists, start, target}));
        }
    }

    Inputs make_random() const override {
        Random random(2);
        Inputs inputs;
        for (int i = 0; i < 1200; ++i) {
            const int n = 6 + i / 48;
            const bool no_odd_cycles = i % 4 == 0;
            Graph graph = {Lists(n), 0, 0, numbers_below(n)};
            Lists& lists = graph.lists;
            for (int tries = random.between(n / 2, no_odd_cycles ? 4 * n : 2 * n); tries > 0;
                 --tries) {
                const int a = random.below(n);
                const int b = random.below(n);
                if (a == b || (no_odd_cycles && (a + b) % 2 == 0)) continue;
                if (std::count(lists[a].begin(), lists[a].end(), b) > 0) continue;
                lists[a].push_back(b);
                lists[b].push_back(a);
            }
            random.shuffle(graph.sources);
            graph.sources.resize(random.between(1, 4));
            graph.start = random.below(n);
            graph.target = random.below(n);
            inputs.push_back(pack(std::move(graph)));
        }
        return inputs;
    }

    Inputs make_simpler(const Input& in) const override {
        const Graph graph = unpack(in);
        Inputs inputs;
        for (int gone = length(graph.lists) - 1; gone >= 0; --gone) {
            if ((ends_ > 0 && gone == graph.start) || (ends_ > 1 && gone == graph.target)) continue;
            Graph less = graph;
            for (int* end : {&less.start, &less.target}) *end -= *end > gone ? 1 : 0;
            less.lists.erase(less.lists.begin() + gone);
            for (Ints& list : less.lists) forget_vertex(list, gone);
            forget_vertex(less.sources, gone);
            inputs.push_back(pack(std::move(less)));
        }
        for (const auto& [a, b] : edges_of(graph.lists)) {
            Graph less = graph;
            less.lists[a].erase(std::find(less.lists[a].begin(), less.lists[a].end(), b));
            less.lists[b].erase(std::find(less.lists[b].begin(), less.lists[b].end(), a));
            inputs.push_back(pack(std::move(less)));
        }
        for (const Value& fewer : Value(graph.sources).simpler())
            inputs.push_back(in.with(1, fewer));
        return inputs;
    }

    bool takes_edges_;
    bool takes_sources_;
    int ends_;  // 1 for a start, and 2 for a target as well
};

}  // namespace

KindPointer graphs(const Signature& signature, Graphs which) {
    return KindPointer(new GraphKind(signature, which));
}

}  // namespace checker
