#include "draw/text.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace draw {
namespace {

using Adjacency = std::vector<std::vector<int>>;
constexpr std::size_t most_lines = 14;

void add_branches(const Adjacency& children, const base::Strings& names, int vertex,
                  const std::string& margin, base::Strings& lines) {
    for (const int child : children[vertex]) {
        const bool last = child == children[vertex].back();
        lines.push_back(margin + (last ? "`-- " : "|-- ") + names[child]);
        add_branches(children, names, child, margin + (last ? "    " : "|   "), lines);
    }
}

// Puts one group of vertices on squared paper so that every edge joins touching squares.
class Layout {
public:
    Layout(const Adjacency& graph, std::vector<int> group)
        : graph_(graph), order_(std::move(group)) {}

    base::Strings picture() {
        // Diagonals are a last resort, and crossing ones the very last.
        for (freedom_ = 0; freedom_ < 3; ++freedom_) {
            spots_.assign(1, {0, 0});
            tries_ = 0;
            if (place_next()) return render();
        }
        return {};
    }

private:
    struct Spot {
        int row, col;
    };

    bool joined(std::size_t a, std::size_t b) const {
        const auto& list = graph_[order_[a]];
        return std::find(list.begin(), list.end(), order_[b]) != list.end();
    }

    // Two edges between touching squares cross exactly when they share a midpoint.
    bool crosses(Spot a, Spot b) const {
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (spots_[i].row + spots_[j].row == a.row + b.row &&
                    spots_[i].col + spots_[j].col == a.col + b.col && joined(i, j)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool fits(Spot spot) const {
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            const int down = std::abs(spot.row - spots_[i].row);
            const int across = std::abs(spot.col - spots_[i].col);
            if (down + across == 0 || down > 5) return false;
            if (!joined(spots_.size(), i)) continue;
            if (down > 1 || across > 1 || (down + across == 2 && freedom_ == 0)) return false;
            if (freedom_ < 2 && crosses(spot, spots_[i])) return false;
        }
        return true;
    }

    bool place_next() {
        if (spots_.size() == order_.size()) return true;
        if (++tries_ > 20'000) return false;
        std::size_t anchor = 0;
        while (!joined(spots_.size(), anchor)) ++anchor;
        for (const Spot step :
             {Spot{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const Spot spot{spots_[anchor].row + step.row, spots_[anchor].col + step.col};
            if (!fits(spot)) continue;
            spots_.push_back(spot);
            if (place_next()) return true;
            spots_.pop_back();
        }
        return false;
    }

    base::Strings render() const {
        Spot corner{0, 0};
        for (const Spot spot : spots_)
            corner = {std::min(corner.row, spot.row), std::min(corner.col, spot.col)};
        base::Strings lines;
        // Rows and columns are doubled here, so that a midpoint is a whole number.
        const auto put = [&](Spot a, Spot b, int shift, const std::string& text) {
            const std::size_t row = a.row + b.row - 2 * corner.row;
            const std::size_t col = 2 * (a.col + b.col - 2 * corner.col) + shift;
            lines.resize(std::max(lines.size(), row + 1));
            lines[row] = base::pad(lines[row], col + text.size());
            const bool crossing = lines[row][col] == '/' || lines[row][col] == '\\';
            lines[row].replace(col, text.size(), crossing ? "X" : text);
        };
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (!joined(i, j)) continue;
                const int down = spots_[i].row - spots_[j].row;
                const int across = spots_[i].col - spots_[j].col;
                put(spots_[i], spots_[j], down == 0 ? -1 : 0,
                    down == 0        ? "---"
                    : across == 0    ? "|"
                    : down == across ? "\\"
                                     : "/");
            }
        }
        for (std::size_t i = 0; i < spots_.size(); ++i)
            put(spots_[i], spots_[i], 0, std::to_string(order_[i]));
        return lines;
    }

    const Adjacency& graph_;
    std::vector<int> order_;  // each vertex after one of its neighbours
    std::vector<Spot> spots_;
    int freedom_ = 0;
    int tries_ = 0;
};

base::Strings adjacency_text(const Adjacency& graph) {
    base::Strings lines;
    for (const std::vector<int>& neighbours : graph) {
        lines.push_back(std::to_string(lines.size()) + " --");
        for (const int next : neighbours) lines.back() += ' ' + std::to_string(next);
    }
    return lines;
}

}  // namespace

base::Strings grid_text(const base::Strings& rows) {
    if (rows.size() > most_lines || rows[0].size() > 80) return {};
    if (rows[0].size() > 20) return rows;
    base::Strings lines;
    for (const std::string& row : rows) {
        lines.emplace_back();
        for (const char cell : row) lines.back() += {cell, ' '};
        lines.back().pop_back();
    }
    return lines;
}

base::Strings table_text(const std::vector<std::vector<int>>& rows) {
    std::size_t digits = 1;
    for (const std::vector<int>& row : rows) {
        for (const int number : row) digits = std::max(digits, std::to_string(number).size());
    }
    if (rows.size() > most_lines || rows[0].size() * (digits + 1) > 48) return {};
    base::Strings lines;
    for (const std::vector<int>& row : rows) {
        base::Strings numbers;
        for (const int number : row) {
            const std::string text = std::to_string(number);
            numbers.push_back(std::string(digits - text.size(), ' ') + text);
        }
        lines.push_back(base::join(numbers, " "));
    }
    return lines;
}

base::Strings tree_text(const Adjacency& children, int root, const base::Strings& names) {
    if (children.size() > most_lines) return {};
    base::Strings lines = {names[root]};
    add_branches(children, names, root, "", lines);
    return lines;
}

base::Strings graph_text(const Adjacency& graph) {
    if (graph.size() > most_lines) return {};
    base::Strings lines;
    std::vector<bool> seen(graph.size());
    for (int start = 0; start < static_cast<int>(graph.size()); ++start) {
        if (seen[start]) continue;
        std::vector<int> group = {start};
        seen[start] = true;
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const int next : graph[group[i]]) {
                if (!seen[next]) group.push_back(next);
                seen[next] = true;
            }
        }
        const base::Strings picture = Layout(graph, group).picture();
        if (picture.empty()) return adjacency_text(graph);
        lines = lines.empty() ? picture : side_by_side(lines, picture);
    }
    return lines;
}

base::Strings side_by_side(const base::Strings& left, const base::Strings& right) {
    std::size_t width = 0;
    for (const std::string& line : left) width = std::max(width, line.size());
    base::Strings lines = left;
    lines.resize(std::max(left.size(), right.size()));
    for (std::size_t i = 0; i < right.size(); ++i)
        lines[i] = base::pad(lines[i], width + 4) + right[i];
    return lines;
}

}  // namespace draw
