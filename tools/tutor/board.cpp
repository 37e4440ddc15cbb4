#include "tutor/board.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace tutor {
namespace {

void add_parts(const Value& value, bool is_outermost, Parts& parts) {
    if (value.kind == Value::Kind::tuple || value.kind == Value::Kind::record ||
        (value.kind == Value::Kind::list && is_outermost)) {
        for (const Value& item : value.items) add_parts(item, false, parts);
    } else {
        parts.push_back(value);
    }
}

int from_front(int index, const Parts& parts) {
    return index < 0 ? index + static_cast<int>(parts.size()) : index;
}

int index_in(const std::vector<std::string>& labels, const std::string& label) {
    const auto found = std::find(labels.begin(), labels.end(), label);
    return found == labels.end() ? -1 : static_cast<int>(found - labels.begin());
}

}  // namespace

Board grid_board(std::vector<std::string> cells, int cols) {
    Board board{Layout::grid, std::move(cells), {}, {}, cols};
    for (int place = 0; place < board.size(); ++place) {
        std::vector<int>& around = board.neighbors.emplace_back();
        if (place >= cols) around.push_back(place - cols);
        if (place + cols < board.size()) around.push_back(place + cols);
        if (place % cols > 0) around.push_back(place - 1);
        if (place % cols < cols - 1) around.push_back(place + 1);
        if (board.labels[place] >= "A") board.named.push_back(place);
    }
    return board;
}

Parts parts_of(const Value& value) {
    Parts parts;
    add_parts(value, true, parts);
    return parts;
}

std::string layer_text(const Parts& parts) {
    base::Strings texts;
    for (const Value& part : parts) {
        texts.push_back(part.is_number() ? std::to_string(part.number) : to_text(part, 20));
    }
    return base::join(texts, ", ");
}

int Indexing::place(const Board& board, const Parts& parts) const {
    const auto row_at = static_cast<std::size_t>(from_front(first, parts));
    const auto col_at = static_cast<std::size_t>(from_front(second, parts));
    if (row_at >= parts.size() || col_at >= parts.size()) return -1;
    if (parts[row_at].kind == Value::Kind::string)
        return index_in(board.labels, parts[row_at].text);
    if (!parts[row_at].is_number() || !parts[col_at].is_number()) return -1;

    const auto within = [&](std::size_t at, int size) {
        return parts[at].number >= border && parts[at].number < size + border;
    };
    const int row = static_cast<int>(parts[row_at].number);
    if (first == second) return within(row_at, board.size()) ? row : -1;
    if (!within(row_at, board.rows()) || !within(col_at, board.cols)) return -1;
    return (row - border) * board.cols + static_cast<int>(parts[col_at].number) - border;
}

Parts Indexing::rest(const Parts& parts) const {
    Parts others;
    for (int i = 0; i < static_cast<int>(parts.size()); ++i) {
        if (i != from_front(first, parts) && i != from_front(second, parts)) {
            others.push_back(parts[i]);
        }
    }
    return others;
}

std::vector<Indexing> indexings(const Board& board, int parts) {
    std::vector<Indexing> found;
    const int tried = std::min(parts, 4);
    if (board.layout == Layout::grid && parts >= 2) {
        for (int i = 0; i + 1 < tried; ++i) found.push_back({i, i + 1});
        found.push_back({-2, -1});
        for (int i = 0; i + 1 < tried; ++i) found.push_back({i + 1, i});
        if (parts >= 3) found.push_back({0, 2});
        found.push_back({0, 1, 1});
    }
    for (int i = 0; i < tried; ++i) found.push_back({i, i});
    found.push_back({-1, -1});
    return found;
}

int likelihood(const Board& board, int place, int from) {
    if (place < 0) return 0;
    const std::vector<int>& expected = from < 0 ? board.named : board.neighbors[from];
    const bool follows = std::find(expected.begin(), expected.end(), place) != expected.end();
    return 1 + (board.labels[place] != "#") + 3 * follows;
}

}  // namespace tutor
