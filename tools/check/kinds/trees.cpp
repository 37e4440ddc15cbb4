// Trees, as lists of children or as the parents that a search leaves behind.
#include <algorithm>

#include "base/text.h"
#include "draw/text.h"
#include "kinds/graph_families.h"

namespace checker {
namespace {

// The root is its own parent, and a vertex that is not in the tree has -1.
Search tree_from(const Ints& parent, int target) {
    Search tree = {Lists(parent.size()), {}, target};
    for (int v = 0; v < length(parent); ++v) {
        if (parent[v] != -1) (parent[v] == v ? tree.sources : tree.graph[parent[v]]).push_back(v);
    }
    return tree;
}

Ints parents_in(const Search& tree) {
    Ints parent(tree.graph.size(), -1);
    for (int v = 0; v < length(parent); ++v) {
        for (const int child : tree.graph[v]) parent[child] = v;
    }
    parent[tree.sources[0]] = tree.sources[0];
    return parent;
}

// Whether there is one root, and every vertex that has a parent leads to it.
bool is_one_tree(const Ints& parent) {
    const Search tree = tree_from(parent, 0);
    auto unmet = length(parent) - std::count(parent.begin(), parent.end(), -1);
    for (Ints stack = tree.sources; !stack.empty(); --unmet) {
        const Ints& below = tree.graph[stack.back()];
        stack.pop_back();
        stack.insert(stack.end(), below.begin(), below.end());
    }
    return length(tree.sources) == 1 && unmet == 0;
}

// Hangs each vertex from the earlier one that `above` names, and, if few, numbers them at random.
Search grown(int n, const std::function<int(int)>& above) {
    Ints name = numbers_below(n);
    if (n < least_left_in_order) Random(n).shuffle(name);
    Ints parent(n, name[0]);
    for (int v = 1; v < n; ++v) parent[name[v]] = name[above(v)];
    return tree_from(parent, name[n - 1]);
}

const Pattern<Search (*)(int)> tree_patterns[] = {
    {"a single chain", Trait::deep, [](int n) { return grown(n, [](int v) { return v - 1; }); }},
    {"a root with most other vertices as its children", Trait::wide,
     [](int n) { return grown(n, [n](int v) { return above_in_star(v, n); }); }},
    {"a tree with two children to a vertex", Trait::other,
     [](int n) { return grown(n, [](int v) { return (v - 1) / 2; }); }, 16},
};

class TreeKind : public Kind {
public:
    explicit TreeKind(const Signature& signature)
        : Kind(signature, "tree", Layout::tree), as_parents_(signature.parameters[0].is<Ints>()) {
        add_families(tree_patterns, [this](Search tree) { return pack(std::move(tree)); });
    }

    void validate(const Input& in) const override {
        const int last = in.arguments[0].length() - 1;
        require_within(last + 1, 1, 200'000, "the number of vertices");
        require_within(in.get<int>(1), 0, last, as_parents_ ? "target" : "root");
        if (as_parents_) {
            for (const int each : in.get<Ints>(0)) require_within(each, -1, last, "a parent");
            return require(is_one_tree(in.get<Ints>(0)),
                           "one vertex is its own parent, and all other parents lead back to it");
        }
        Ints listed(last + 1);
        for (const Ints& children : in.get<Lists>(0)) {
            for (const int child : children) {
                require_within(child, 0, last, "a child");
                ++listed[child];
            }
        }
        require(listed[in.get<int>(1)]++ == 0, "the root is nobody's child");
        require(listed == Ints(last + 1, 1),
                "every vertex but the root is the child of exactly one");
        require(is_one_tree(parents_in(search(in))), "every vertex lies below the root");
    }

    Search search(const Input& in) const override {
        if (as_parents_) return tree_from(in.get<Ints>(0), in.get<int>(1));
        return {in.get<Lists>(0), {in.get<int>(1)}};
    }

    long long size(const Input& in) const override { return in.arguments[0].length(); }

    std::string describe(const Input& in) const override {
        return base::count_of(size(in), "vertex", "vertices");
    }

    Strings draw(const Input& in) const override {
        const Search tree = search(in);
        Strings lines = draw::tree_text(tree.graph, tree.sources[0], labels(in));
        if (lines.empty() || !as_parents_) return lines;
        const char* reached = in.get<Ints>(0)[tree.target] == -1 ? ", which was not reached" : "";
        return draw::side_by_side(lines, {"(target " + literals(tree.target) + reached + ")"});
    }

private:
    Input pack(Search tree) const {
        if (as_parents_) return input({parents_in(tree), tree.target});
        return input({std::move(tree.graph), tree.sources[0]});
    }

    Inputs make_tiny() const override {
        Inputs inputs;
        const int least = as_parents_ ? -1 : 0;
        for (int n = 1; n <= (as_parents_ ? 4 : 5); ++n) {
            // Counts through every list of parents, like an odometer.
            for (Ints parent(n, least); parent.back() < n;) {
                if (is_one_tree(parent)) add_variants(parent, inputs);
                ++parent[0];
                for (int v = 0; v + 1 < n && parent[v] == n; ++v) {
                    parent[v] = least;
                    ++parent[v + 1];
                }
            }
        }
        return inputs;
    }

    void add_variants(const Ints& parent, Inputs& inputs) const {
        for (int target = 0; target < (as_parents_ ? length(parent) : 1); ++target)
            inputs.push_back(pack(tree_from(parent, target)));
        Search mirrored = tree_from(parent, 0);
        for (Ints& children : mirrored.graph) std::reverse(children.begin(), children.end());
        if (!as_parents_ && mirrored.graph != inputs.back().get<Lists>(0))
            inputs.push_back(pack(mirrored));
    }

    Inputs make_random() const override {
        Random random(1);
        Inputs inputs;
        for (int i = 0; i < 600; ++i) {
            const int reach = random.between(1, 12);
            Search tree =
                grown(6 + i / 20, [&](int v) { return std::max(0, v - random.between(1, reach)); });
            for (Ints& children : tree.graph) random.shuffle(children);
            if (as_parents_) {
                tree.graph.resize(tree.graph.size() + random.below(3));
                tree.target = random.below(length(tree.graph));
            }
            inputs.push_back(pack(tree));
        }
        return inputs;
    }

    // A vertex goes, and its children take its place.
    Inputs make_simpler(const Input& in) const override {
        const Search tree = search(in);
        Inputs inputs;
        for (int gone = length(tree.graph) - 1; gone >= 0; --gone) {
            if (gone == tree.sources[0] || gone == tree.target) continue;
            const auto renamed = [&](int v) { return v > gone ? v - 1 : v; };
            Search less = {{}, {renamed(tree.sources[0])}, renamed(tree.target)};
            for (int v = 0; v < length(tree.graph); ++v) {
                if (v == gone) continue;
                Ints& children = less.graph.emplace_back();
                for (const int child : tree.graph[v]) {
                    for (const int heir : child == gone ? tree.graph[gone] : Ints{child})
                        children.push_back(renamed(heir));
                }
            }
            inputs.push_back(pack(less));
        }
        return inputs;
    }

    bool as_parents_;
};

}  // namespace

KindPointer trees(const Signature& signature) {
    return KindPointer(new TreeKind(signature));
}

}  // namespace checker
