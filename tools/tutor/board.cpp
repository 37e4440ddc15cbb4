#include "tutor/board.h"

#include <algorithm>

namespace tutor {

int Board::place_of(const Parts& key) const {
    const auto within = [&](const Value& part, int size) {
        return (is_of_pointers ? part.kind == Value::Kind::node : part.is_number()) &&
               part.number >= 0 && part.number < size;
    };
    if (layout == Layout::grid) {
        const bool fits = key.size() == 2 && within(key[0], rows()) && within(key[1], cols);
        return fits ? static_cast<int>(key[0].number * cols + key[1].number) : -1;
    }
    if (key.size() != 1) return -1;
    if (key[0].kind != Value::Kind::string)
        return within(key[0], size()) ? static_cast<int>(key[0].number) : -1;
    const auto found = std::find(labels.begin(), labels.end(), key[0].text);
    return found == labels.end() ? -1 : static_cast<int>(found - labels.begin());
}

std::string Board::name_of(int place) const {
    if (layout != Layout::grid) return labels[place];
    return '(' + std::to_string(place / cols) + ", " + std::to_string(place % cols) + ')';
}

std::optional<Board> board_of(const checker::Input& input) {
    const checker::Search search = input.search();
    const int places = checker::length(search.graph);
    const int cols = search.cols;
    if (places > most_places || (cols > 0 && std::max(cols, places / cols) > longest_side))
        return {};
    Board board{input.kind->layout, input.kind->labels(input), search.graph, search.sources, cols,
                search.is_one_way};
    if (search.target != -1) board.named.push_back(search.target);
    return board;
}

Board board_of(const std::vector<Node>& tree) {
    Board board;
    board.layout = Layout::tree;
    board.is_of_pointers = true;
    for (const Node& node : tree) {
        board.labels.push_back(node.label);
        board.neighbors.push_back(
            node.left + node.right == -2 ? std::vector<int>{} : std::vector{node.left, node.right});
    }
    return board;
}

}  // namespace tutor
