#include "tutor/tables.h"

#include <algorithm>
#include <utility>

namespace tutor {
namespace {

using Kind = Value::Kind;

Value number(Kind kind, long long amount) {
    Value value;
    value.kind = kind;
    value.number = amount;
    return value;
}

// A row of a grid may be a string.
std::vector<Value> cells_of(const Value* row) {
    std::vector<Value> cells;
    if (row == nullptr) return cells;
    for (const char c : row->text) cells.push_back(number(Kind::character, c));
    return cells;
}

void add_list_writes(const Value* before, const Value* after, std::size_t levels, Parts& key,
                     std::vector<TableWrite>& writes) {
    if (before != nullptr && after != nullptr && *before == *after) return;
    if (key.size() == levels) {
        writes.push_back({key, after == nullptr ? "" : to_text(*after, 20)});
        return;
    }
    const std::vector<Value> old_cells = cells_of(before), new_cells = cells_of(after);
    const std::vector<Value>& old_items = before && old_cells.empty() ? before->items : old_cells;
    const std::vector<Value>& new_items = after && new_cells.empty() ? after->items : new_cells;
    for (std::size_t i = 0; i < std::max(old_items.size(), new_items.size()); ++i) {
        key.push_back(number(Kind::integer, static_cast<long long>(i)));
        add_list_writes(i < old_items.size() ? &old_items[i] : nullptr,
                        i < new_items.size() ? &new_items[i] : nullptr, levels, key, writes);
        key.pop_back();
    }
}

std::vector<long long> sizes_of(const Value& table, const Board& board) {
    const bool is_grid = board.layout == Layout::grid;
    std::vector<long long> sizes;
    const Value* level = &table;
    for (; level->kind == Kind::list && !level->items.empty(); level = level->items.data()) {
        sizes.push_back(level->number);
    }
    if (is_grid && level->kind == Kind::string)
        sizes.push_back(static_cast<long long>(level->text.size()));
    return sizes;
}

// As the steps of a move are: int dr[] = {-1, 1, 0, 0};
bool is_written_out(const Code& code, const Variable& variable) {
    const Span span = code.statements[variable.statement].tokens;
    for (std::size_t i = span.begin; i < span.end; ++i) {
        if (code.tokens[i].text == "{") return true;
    }
    return false;
}

TableLife as_list_table(const Code& code, const Track& track, const Board& board) {
    TableLife life;
    life.sizes = sizes_of(*track.versions.rbegin()->second, board);
    if (life.sizes.empty()) return {};
    bool is_written = false;
    const Value* before = nullptr;
    for (const auto& [step, now] : track.versions) {
        Parts key;
        add_list_writes(before, now, life.sizes.size(), key, life.writes[step]);
        is_written = is_written || (before != nullptr && life.writes[step].size() == 1 &&
                                    sizes_of(*before, board) == sizes_of(*now, board));
        before = now;
    }

    const long long largest = *std::max_element(life.sizes.begin(), life.sizes.end());
    const bool is_grid = board.layout == Layout::grid;
    const bool is_flat = life.sizes.size() == 1;
    const bool fits =
        is_flat ? largest == board.size()
                : is_grid && life.sizes == std::vector<long long>{board.rows(), board.cols};
    // One that is never written to counts only if it was made for this input.
    if (!is_written) {
        const Variable& variable = code.variables[track.variable];
        const bool is_made =
            variable.kind == Variable::Kind::local && !is_written_out(code, variable);
        return fits && is_made && track.versions.begin()->second->number > 0 &&
                       track.versions.size() == 1
                   ? life
                   : TableLife{};
    }
    if (is_grid) return !is_flat || fits || largest >= 1000 ? life : TableLife{};
    const auto is_ragged = [&](const Value& row) { return row.number != life.sizes.back(); };
    if (!is_flat && std::any_of(before->items.begin(), before->items.end(), is_ragged)) return {};
    return largest >= board.size() - 1 ? life : TableLife{};
}

TableLife as_keyed_table(const Track& track) {
    TableLife life;
    std::map<std::string, std::pair<const Value*, std::string>> held;  // by the text of the key
    for (const auto& [step, now] : track.versions) {
        auto left = std::exchange(held, {});
        for (const Value& item : now->items) {
            const bool is_pair = now->kind == Kind::map && item.items.size() == 2;
            const Value& key = is_pair ? item.items[0] : item;
            const std::string name = to_text(key);
            const std::string text = is_pair ? to_text(item.items[1], 20) : "in";
            held[name] = {&key, text};
            if (left[name].second != text) life.writes[step].push_back({parts_of(key), text});
            left.erase(name);
        }
        for (const auto& [name, gone] : left)
            life.writes[step].push_back({parts_of(*gone.first), ""});
    }
    return life;
}

}  // namespace

TableLife as_table(const Code& code, const Track& track, const Board& board) {
    const Kind kind = track.versions.begin()->second->kind;
    if (kind == Kind::set || kind == Kind::map) return as_keyed_table(track);
    return as_list_table(code, track, board);
}

}  // namespace tutor
