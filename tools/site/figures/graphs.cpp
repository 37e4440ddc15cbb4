#include "site/figures/graphs.h"

#include <algorithm>

namespace figures {
namespace {

void draw_badge(Svg& svg, Point at, const std::string& badge) {
    if (badge.empty()) return;
    svg.begin_group("badge");
    svg.circle(at, 10, "solid");
    svg.text(at, badge, "small bold inverse");
    svg.end_group();
}

void draw_node(Svg& svg, const Node& node, double radius, bool square, int id) {
    const Point at = node.at;
    svg.begin_group(node.look, std::to_string(id));
    if (square) {
        svg.rect({at.x - radius, at.y - radius}, 2 * radius, 2 * radius, "", 4);
    } else {
        svg.circle(at, radius, "");
    }
    svg.text(at, node.name, node.name.size() > 3 || square ? "small" : "");
    const double to_corner = square ? radius : radius * 0.85;
    draw_badge(svg, {at.x + to_corner, at.y - to_corner}, node.badge);
    svg.end_group();
}

bool in_route(const Ints& route, int a, int b) {
    return std::adjacent_find(route.begin(), route.end(), [&](int from, int to) {
               return (from == a && to == b) || (from == b && to == a);
           }) != route.end();
}

}  // namespace

void GraphPicture::show_distances(const Ints& dist) {
    for (std::size_t v = 0; v < nodes.size(); ++v) {
        nodes[v].badge = std::to_string(dist[v]);
        nodes[v].look = tint(dist[v]);
    }
}

void GraphPicture::draw(Svg& svg) const {
    for (int v = 0; v < static_cast<int>(edges.size()); ++v) {
        for (const int next : edges[v]) {
            if (one_way) {
                svg.arrow(nodes[v].at, nodes[next].at, radius + 3);
                continue;
            }
            const bool drawn =
                next < v && std::count(edges[next].begin(), edges[next].end(), v) != 0;
            const bool heavy = parent.empty() && in_route(route, v, next);
            if (!drawn) svg.line({nodes[v].at, nodes[next].at}, heavy ? "route" : "edge");
        }
    }
    for (int v = 0; v < static_cast<int>(parent.size()); ++v) {
        if (parent[v] == -1 || parent[v] == v || nodes[v].at.x < 0) continue;
        Point from = nodes[v].at;
        Point to = nodes[parent[v]].at;
        if (arrows_from_parents) std::swap(from, to);
        svg.begin_group("link", std::to_string(v));
        svg.arrow(from, to, radius + 3, in_route(route, v, parent[v]) ? "route" : "");
        svg.end_group();
    }
    for (int v = 0; v < static_cast<int>(nodes.size()); ++v) {
        if (nodes[v].at.x >= 0) draw_node(svg, nodes[v], radius, squares, v);
    }
}

Svg GraphPicture::figure(const std::string& caption) const {
    Svg svg(width, bottom() + 50, caption);
    draw(svg);
    svg.text({width / 2, bottom() + 28}, caption, "small soft");
    return svg;
}

double GraphPicture::bottom() const {
    double lowest = 0;
    for (const Node& node : nodes) lowest = std::max(lowest, node.at.y);
    return lowest + radius;
}

GraphPicture graph_picture(const Lists& edges, const std::vector<Point>& places,
                           const Strings& names) {
    GraphPicture picture;
    picture.edges = edges;
    for (std::size_t v = 0; v < places.size(); ++v) {
        picture.nodes.push_back(
            {places[v], names.empty() ? std::to_string(v) : names[v], "plain", ""});
    }
    return picture;
}

std::string tint(int number) {
    return number < 0 ? "plain" : "tint" + std::to_string(number % 6);
}

void draw_queue(Svg& svg, Point left, const std::vector<Node>& items) {
    for (const Node& item : items) {
        svg.rect({left.x, left.y - 14}, 50, 28, item.look, 5);
        svg.text({left.x + 24, left.y}, item.name, item.name.size() > 3 ? "small" : "");
        draw_badge(svg, {left.x + 50, left.y - 11}, item.badge);
        left.x += 64;
    }
}

void draw_queue_rows(Svg& svg, double top, const GraphPicture& picture, const Lists& queues,
                     const std::string& label, int first_number) {
    svg.text({150, top}, "front", "small soft left");
    svg.arrow({360, top}, {192, top}, 0);
    svg.text({370, top}, "back", "small soft left");
    for (int row = 0; row < static_cast<int>(queues.size()); ++row) {
        const double y = top + queue_row_height * (row + 0.9);
        std::vector<Node> items;
        for (const int v : queues[row]) items.push_back(picture.nodes[v]);
        svg.text({130, y}, label + ' ' + std::to_string(first_number + row), "soft right");
        draw_queue(svg, {150, y}, items);
    }
}

void draw_legend(Svg& svg, double y) {
    const auto entry = [&](double x, const std::string& look, const std::string& meaning) {
        svg.circle({x, y}, 8, look);
        svg.text({x + 14, y}, meaning, "small soft left");
    };
    entry(32, "plain", "not reached");
    entry(152, "waiting", "in the queue");
    entry(278, "current", "current");
    entry(372, "done", "done");
}

}  // namespace figures
