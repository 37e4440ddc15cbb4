#include "tutor/tables.h"

#include <algorithm>
#include <set>
#include <utility>

#include <utility>
#include "tutor/operands.h"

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
                     std::vector<Entry>& writes) {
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

// Of nested lists. A string is a level too, unless it stands for a word.
std::size_t levels_in(const Value& value, bool has_letters) {
    if (value.kind != Kind::list) return value.kind == Kind::string && has_letters ? 1 : 0;
    std::size_t below = 0;
    for (const Value& item : value.items) below = std::max(below, levels_in(item, has_letters));
    return 1 + below;
}

bool is_cut(const Value& value) {
    return value.is_cut() || std::any_of(value.items.begin(), value.items.end(), is_cut);
}

void read_list(Table& table) {
    const bool has_letters = table.index_names.size() > 1;
    for (const auto& [step, now] : table.track->versions)
        table.levels = std::max(table.levels, levels_in(*now, has_letters));
    const Value* before = nullptr;
    std::set<std::string> filled;  // keys that have had an entry
    for (const auto& [step, now] : table.track->versions) {
        Parts key;
        std::vector<Entry>& entries = table.writes[step];
        add_list_writes(std::exchange(before, now), now, table.levels, key, entries);
        for (const Entry& entry : entries) {
            // A list that only grows and shrinks is no table.
            const bool is_new = filled.insert(to_text({Kind::tuple, 0, "", "", entry.key})).second;
            if (entry.text.empty()) filled.erase(to_text({Kind::tuple, 0, "", "", entry.key}));
            if (entries.size() == 1 && !is_new && !entry.text.empty())
                table.marks.emplace(step, entry.key);
        }
    }
}

void read_keyed(Table& table) {
    std::map<std::string, Entry> held;  // by the text of the key
    for (const auto& [step, now] : table.track->versions) {
        std::vector<Entry>& entries = table.writes[step];
        auto left = std::exchange(held, {});
        for (const Value& item : now->items) {
            const bool is_pair = now->kind == Kind::map && item.items.size() == 2;
            const Value& key = is_pair ? item.items[0] : item;
            const Entry& entry =
                held[to_text(key)] = {parts_of(key), is_pair ? to_text(item.items[1], 20) : "in"};
            if (left[to_text(key)].text != entry.text) entries.push_back(entry);
            left.erase(to_text(key));
            table.levels = entry.key.size();
        }
        // What is missing from a container that was cut may still be in it.
        for (const auto& [name, gone] : left) {
            if (now->is_cut()) held[name] = gone;
            if (!now->is_cut()) entries.push_back({gone.key, ""});
        }
        // A map's [] may add the entry that it reads, beside the one that is written.
        for (std::size_t i = 0; i < entries.size() && entries.size() <= 2; ++i)
            table.marks.emplace(step, entries[i].key);
    }
}

void add_use(Table& table, std::size_t step, const Operand& operand) {
    if (table.track->variable != operand.variable || !table.track->is_whole) return;
    table.uses.emplace(step, parts_of({Kind::tuple, 0, "", "", operand.indexes}));
    for (std::size_t level = 0; level < operand.indexes.size() && table.last().kind == Kind::list;
         ++level) {
        if (level == table.index_names.size()) table.index_names.emplace_back();
        const std::string& name = operand.index_names[level];
        std::string& best = table.index_names[level];
        if (name[0] > '9' && (best.empty() || name.size() < best.size())) best = name;
    }
}

}  // namespace

std::vector<Table> tables_of(const Code& code, const Recording& recording,
                             const std::vector<const Track*>& tracks) {
    std::vector<Table> tables(tracks.size());
    for (std::size_t t = 0; t < tables.size(); ++t) tables[t].track = tracks[t];
    for (std::size_t step = 0; step < recording.steps.size(); ++step) {
        const Operands operands(code, state_for(code, recording, step));
        for (const Operand& operand : operands.in(tokens_of(code, recording.steps[step]))) {
            for (std::size_t t = 0; t < tables.size() && !operand.indexes.empty(); ++t)
                add_use(tables[t], step, operand);
        }
    }
    for (Table& table : tables) {
        table.last().kind == Kind::list ? read_list(table) : read_keyed(table);
        table.uses.insert(table.marks.begin(), table.marks.end());
        table.is_cut = is_cut(table.last());
    }
    return tables;
}

}  // namespace tutor
