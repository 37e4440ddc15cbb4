// Drawing graphs and queues.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "draw/svg.h"
#include "site/figures/search.h"

namespace figures {

using base::Strings;
using draw::Point;
using draw::Svg;

// Every figure is this wide, which keeps its text legible on a phone.
constexpr double width = 460;

struct Node {
    Point at;  // one to the left of the figure is not drawn
    std::string name;
    std::string look = "plain";
    std::string badge;  // a number pinned to its corner
};

struct GraphPicture {
    std::vector<Node> nodes;
    Lists edges;
    Ints parent;  // an arrow from each vertex to its parent; may be empty
    Ints route;   // drawn heavily
    double radius = 20;
    bool squares = false;
    bool one_way = false;              // edges are arrows
    bool arrows_from_parents = false;  // as moves are made, and not as they are retraced

    // Pins each distance to its vertex, and tints the vertex to match.
    void show_distances(const Ints& dist);
    void draw(Svg& svg) const;
    // The picture alone, with a line of text under it.
    Svg figure(const std::string& caption) const;
    double bottom() const;
};

// Vertices at `places`, with `names`, or else with their numbers.
GraphPicture graph_picture(const Lists& edges, const std::vector<Point>& places,
                           const Strings& names = {});

std::string tint(int number);

// A row of boxes, front first, whose left edge is at `left`.
void draw_queue(Svg& svg, Point left, const std::vector<Node>& items);

// One labelled row for each queue, from height `top` down.
void draw_queue_rows(Svg& svg, double top, const GraphPicture& picture, const Lists& queues,
                     const std::string& label, int first_number);
constexpr double queue_row_height = 42;

// Says what the four looks of a vertex mean.
void draw_legend(Svg& svg, double y);

}  // namespace figures
