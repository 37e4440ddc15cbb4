// Binary trees of pointers. The checker holds one as its level order.
#include <algorithm>
#include <utility>

#include "base/text.h"
#include "draw/text.h"
#include "kinds/kinds.h"
#include "kinds/oracles.h"

namespace checker {
namespace {

constexpr int largest_value = 1'000'000'000;

// Node v > 0 hangs from link[v], which is twice an earlier node, plus 1 for its right side.
LevelOrder hung_from(const Ints& link, const std::function<int(int place)>& value_at) {
    Ints child(2 * link.size(), -1);
    for (int v = 1; v < length(link); ++v) child[link[v]] = v;
    LevelOrder order;
    Ints queue = {0};
    for (int head = 0, place = 0; head < length(queue); ++head) {
        const int v = queue[head];
        order.push_back(v == -1 ? std::nullopt : std::optional(value_at(place++)));
        if (v != -1) queue.insert(queue.end(), {child[2 * v], child[2 * v + 1]});
    }
    while (!order.back()) order.pop_back();
    return order;
}

Ints links(int nodes, int (*link)(int v)) {
    Ints all = numbers_below(nodes);
    std::transform(all.begin(), all.end(), all.begin(), link);
    return all;
}

const Pattern<Ints (*)(int)> patterns[] = {
    {"a single chain", Trait::deep,
     [](int n) { return links(n, [](int v) { return 2 * v - 2 + v % 2; }); }},
    {"a tree with two children to a node", Trait::wide,
     [](int n) { return links(n, [](int v) { return v - 1; }); }},
    {"a chain with a leaf on each node", Trait::other,
     [](int n) { return links(n, [](int v) { return v % 2 == 1 ? 2 * v - 1 : 2 * v - 4; }); }, 4},
};

class BinaryTrees : public Kind {
public:
    explicit BinaryTrees(const Signature& signature)
        : Kind(signature, "tree", Layout::tree), has_target_(signature.parameters.size() > 1) {
        // The values run to both limits, and the search goes from the last node to the far side.
        add_families(patterns, [this](const Ints& link) {
            const auto value_at = [&](int place) {
                return (place % 2 == 0 ? 1 : -1) * (largest_value - place / 2);
            };
            Input whole = pack(hung_from(link, value_at), value_at(length(link) - 1), 0);
            if (!has_target_) return whole;
            const Ints dist = oracle_distances(search(whole));
            return whole.with(2, *std::max_element(dist.begin(), dist.end()));
        });
    }

    void validate(const Input& in) const override {
        const LevelOrder& order = in.get<LevelOrder>(0);
        for (int i = 0, nodes = 0; i < length(order); nodes += order[i++] ? 1 : 0)
            require(!order[i] || i <= 2 * nodes, "every node but the root has a parent");
        Ints values = node_values(in);
        require_within(length(values), 0, largest_scale, "the number of nodes");
        for (const int value : values)
            require_within(value, -largest_value, largest_value, "a value");
        if (!has_target_) return;
        require_within(in.get<int>(2), 0, largest_value, "k");
        std::sort(values.begin(), values.end());
        require(std::adjacent_find(values.begin(), values.end()) == values.end(),
                "the values are all different");
        require(std::binary_search(values.begin(), values.end(), in.get<int>(1)),
                "target is one of the values");
    }

    // With a target, the edges go both ways.
    Search search(const Input& in) const override {
        const LevelOrder& order = in.get<LevelOrder>(0);
        Search tree;
        for (int i = 0; i < length(order); ++i) {
            if (!order[i]) continue;
            const int place = length(tree.graph);
            tree.graph.push_back(has_target_ && i > 0 ? Ints{(i - 1) / 2} : Ints{});
            if (i > 0) tree.graph[(i - 1) / 2].push_back(place);
            if (has_target_ ? order[i] == in.get<int>(1) : i == 0) tree.sources = {place};
        }
        return tree;
    }

    long long size(const Input& in) const override { return std::max(1, length(node_values(in))); }

    // A loop that turns k times is slow, and not infinite.
    long long visible_size(const Input& in) const override {
        return size(in) + (has_target_ ? in.get<int>(2) / 1000 : 0);
    }

    std::string describe(const Input& in) const override {
        return base::count_of(length(node_values(in)), "node");
    }

    Strings labels(const Input& in) const override {
        Strings all;
        for (const int value : node_values(in)) all.push_back(literals(value));
        return all;
    }

    Strings draw(const Input& in) const override {
        const LevelOrder& order = in.get<LevelOrder>(0);
        Lists children;
        Strings names;
        for (int i = 0; i < length(order); ++i) {
            if (!order[i]) continue;
            if (i > 0) children[(i - 1) / 2].push_back(length(names));
            children.emplace_back();
            names.push_back(literals(*order[i]) + (i == 0       ? ""
                                                   : i % 2 == 1 ? " (left)"
                                                                : " (right)"));
        }
        return names.empty() ? Strings{"(no nodes: root is null)"}
                             : draw::tree_text(children, 0, names);
    }

private:
    Input pack(LevelOrder order, int target, int k) const {
        return input(has_target_ ? Values{std::move(order), target, k} : Values{std::move(order)});
    }

    // Every shape of up to five nodes. Links that rise are in level order, so none is made twice.
    Inputs make_tiny() const override {
        Inputs inputs;
        if (!has_target_) inputs.push_back(pack({}, 0, 0));
        Lists shapes = {{-1}};
        for (int i = 0; i < length(shapes); ++i) {
            const int nodes = length(shapes[i]);
            for (int link = shapes[i].back() + 1; link < 2 * nodes && nodes < 5; ++link) {
                shapes.push_back(shapes[i]);
                shapes.back().push_back(link);
            }
            const LevelOrder order = hung_from(shapes[i], [](int place) { return place + 1; });
            for (int code = 0; code < (has_target_ ? nodes * (nodes + 1) : 1); ++code)
                inputs.push_back(pack(order, 1 + code % nodes, code / nodes));
        }
        return inputs;
    }

    Inputs make_random() const override {
        Random random(3);
        Inputs inputs;
        for (int i = 0; i < 600; ++i) {
            Ints link = {0}, free = {0, 1};
            for (int v = 1; v < 3 + i / 20; ++v) {
                std::swap(free[random.below(length(free))], free.back());
                link.push_back(std::exchange(free.back(), 2 * v));
                free.push_back(2 * v + 1);
            }
            Ints values = numbers_below(length(link));
            random.shuffle(values);
            for (int& value : values) value = (has_target_ ? value : value / 2) - 2;
            const int target = values[random.below(length(values))];
            inputs.push_back(pack(hung_from(link, [&](int place) { return values[place]; }), target,
                                  i % 100 == 99 ? largest_value : random.below(8)));
        }
        return inputs;
    }

    bool has_target_;
};

}  // namespace

Ints node_values(const Input& input) {
    Ints values;
    for (const std::optional<int>& value : input.get<LevelOrder>(0)) {
        if (value) values.push_back(*value);
    }
    return values;
}

KindPointer binary_trees(const Signature& signature) {
    return KindPointer(new BinaryTrees(signature));
}

}  // namespace checker
