// Reads a whole file in one layout, and refuses whatever that does not account for.
#include <algorithm>
#include <array>
#include <functional>

#include "read/network_parts.h"
#include "read/size_limits.h"

namespace readers {
namespace {

// Numbers the names in the order they appear. Among millions of them, the time goes on cache
// misses: a std::unordered_map costs several a look-up, and this table one for a short name.
class NameIndex {
public:
    explicit NameIndex(Strings& names) : names_(names) {}

    bool has(std::string_view name) { return find(name).vertex != -1; }

    int vertex(const std::string& name) {
        if (3 * names_.size() >= 2 * slots_.size()) {
            slots_.assign(2 * slots_.size(), {});
            for (std::size_t i = 0; i < names_.size(); ++i)
                find(names_[i]).vertex = static_cast<int>(i);
        }
        int& found = find(name).vertex;
        if (found == -1) {
            found = static_cast<int>(names_.size());
            names_.push_back(name);
        }
        return found;
    }

private:
    struct Slot {
        std::array<char, 8> start{};  // of the name, padded with zeros
        int vertex = -1;
    };

    // The name's slot, or a free one made ready for it.
    Slot& find(std::string_view name) {
        std::array<char, 8> start{};
        const bool all_of_it = name.copy(start.data(), start.size()) < start.size();
        for (std::size_t at = std::hash<std::string_view>()(name);; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (slot.vertex == -1) slot.start = start;
            if (slot.start == start &&
                (slot.vertex == -1 || all_of_it || names_[slot.vertex] == name))
                return slot;
        }
    }

    Strings& names_;
    std::vector<Slot> slots_{16};
};

// The names in a cell such as "Bob, Cat and Dan" or "['Bob', 'Cat']".
Strings list_items(const std::string& cell) {
    const std::string list = base::replace_all(base::replace_all(cell, " and ", ","), " & ", ",");
    Strings items;
    for (const std::string_view part : tokens(list, base::starts_with(cell, "[")        ? "[],'\""
                                                    : is_made_of(cell, "0123456789,; ") ? ",; "
                                                                                        : ",;|")) {
        if (!base::trim(part).empty()) items.emplace_back(base::trim(part));
    }
    return items;
}

// A name that was split in two, or a second neighbour, shows as a field too many.
void check_link(const Record& record, const Table& table, const Layout& layout, std::size_t width) {
    if (record[layout.columns[1]].empty()) {
        fail(record.line, "a link needs two names, but this line has " +
                              cite(base::join(record.fields, ", ")) +
                              ". If that is a vertex with no neighbours, give --rows");
    }
    const std::string& extra = record[width];
    if (extra.empty() || is_number(extra) != is_number(record[layout.columns[1]]) ||
        (!table.named.empty() && is_number(extra)))
        return;
    fail(record.line,
         "this line has " + base::count_of(record.fields.size(), "field") + ", but " +
             (table.named.empty() ? "those above have " : "the header has ") +
             std::to_string(width) +
             ". Put quotes around a name that contains the separator, or give --rows or --columns");
}

bool says_one_way(const Record& record, const Layout& layout) {
    if (!record.mark.empty()) return base::is_one_of(record.mark, "-> --> => \xE2\x86\x92");
    for (std::size_t col = 0; col < record.fields.size() && !layout.rows; ++col) {
        if (record[col].size() == 8 && lower(record[col]) == "directed" &&
            col != layout.columns[0] && col != layout.columns[1])
            return true;
    }
    return false;
}

// A name such as "Bob and Cat" or "B(3)" would cut its vertex off from the rest.
void refuse_compound_names(const Strings& names, const std::vector<bool>& has_neighbours,
                           NameIndex& index) {
    for (std::size_t v = 0; v < names.size(); ++v) {
        const Views parts = has_neighbours[v] ? Views() : tokens(names[v], " \t,;|([{:=&/>");
        if (parts.size() < 2 || !index.has(parts[0])) continue;
        if (index.has(parts.back()) || is_number(parts.back()) || has_any(names[v], "( [ { : ="))
            fail(cite(names[v]) + " seems to be more than the name " + cite(parts[0]) +
                 ". Keep one name in a field");
    }
}

void note_doubts(const Line& comment, NameIndex& index, Network& network) {
    if (comment.number > 0) {
        if (any(network.names, [](auto& name) {
                return is_one_of(name[0], "#%") || base::contains(name, " # ");
            })) {
            fail(comment.number,
                 cite(comment.text) +
                     " could be a comment or part of a link. Put quotes around names with # or %");
        }
        network.notes.push_back("took " + line_name(comment.number) + ", " + cite(comment.text) +
                                ", as a comment");
    }
    Strings plain_names;
    NameIndex plain_index(plain_names);
    Views spellings;  // the first of each plain name
    for (const std::string& name : network.names) {
        std::string plain = lower(name);
        if (is_number(name) && base::ends_with(plain, ".0")) plain.resize(plain.size() - 2);
        if (plain.size() > 1 && plain.back() == '.') plain.pop_back();
        while (plain.size() > 1 && plain[0] == '0' && whole_number(plain)) plain.erase(0, 1);
        if (plain == name) continue;
        const std::size_t first = plain_index.vertex(plain);
        if (first == spellings.size()) spellings.push_back(name);
        if (spellings[first] == name && !index.has(plain)) continue;
        return network.notes.push_back("names are compared exactly, so " + cite(name) + " and " +
                                       cite(spellings[first] == name ? plain : spellings[first]) +
                                       " are two vertices");
    }
}

}  // namespace

Links read_links(Records records, const Table& table, const Layout& layout, Network& network) {
    Links links;
    NameIndex index(network.names);
    std::vector<bool> has_neighbours;
    Record record;
    const bool is_numbered =
        !any(table.rows, [&](const Record& row) { return !whole_number(row[layout.columns[0]]); });
    std::size_t width = table.header.fields.size();
    for (const Record& row : table.named.empty() || width == 0 ? table.rows : std::vector<Record>{})
        width = std::max(width, row.fields.size());
    const auto vertex = [&](const std::string& name) {
        if (name.empty())
            fail(record.line, "a link needs two names, but this line lacks the first");
        if (is_one_of('\n', name))
            fail(record.line, "a name runs on to the next line. Is a closing quote missing?");
        if (!whole_number(name) && (is_numbered ? layout.rows || is_made_of(name, "0123456789, ")
                                                : layout.rows && is_number(name)))
            fail(record.line,
                 cite(name) + " is not a name like the others. Correct it, or choose --columns");
        const int found = index.vertex(name);
        check_limit(record.line, found + 1, most_vertices, "vertices");
        return found;
    };
    while (records.next(record)) {
        if (record.line < table.rows[0].line ||
            (record.fields == table.header.fields && !whole_number(record[0])))
            continue;
        const int from = vertex(record[layout.columns[0]]);
        const std::size_t before = links.size();
        const bool is_one_way = says_one_way(record, layout);
        const auto link_to = [&](const std::string& name) {
            if (!layout.rows || !(name.empty() || layout.nobody.count(name) > 0))
                links.push_back({from, vertex(name), is_one_way});
            check_limit(record.line, static_cast<long long>(links.size()), most_links, "links");
        };
        const auto read_cell = [&](std::size_t col) {
            if (!layout.has_lists) return link_to(record[col]);
            for (const std::string& item : list_items(record[col])) link_to(item);
        };
        if (!layout.rows)
            check_link(record, table, layout, layout.choice.empty() ? record.fields.size() : width);
        for (std::size_t i = 1; i < layout.columns.size(); ++i) read_cell(layout.columns[i]);
        for (std::size_t col = layout.columns.back() + layout.stride;
             layout.stride > 0 && col < record.fields.size(); col += layout.stride)
            read_cell(col);
        if (layout.rows) has_neighbours.resize(network.names.size());
        if (layout.rows && links.size() > before) has_neighbours[from] = true;
        if (!network.example.empty() || links.size() == before) continue;
        Strings neighbours;
        for (std::size_t i = before; i < std::min(links.size(), before + 8); ++i)
            neighbours.push_back(cite(network.names[links[i].to]));
        network.example = line_name(record.line) + " links " + cite(network.names[from]) + " to " +
                          base::join(neighbours, ", ") +
                          (links.size() > before + 8 ? " and more" : "");
        network.columns = numbered(record);
    }
    if (layout.rows) refuse_compound_names(network.names, has_neighbours, index);
    network.format = layout.rows ? "rows of neighbours" : "edge list";
    network.choice = layout.choice;
    network.notes = table.notes;
    note_doubts(records.doubtful_comment, index, network);
    return links;
}

}  // namespace readers
