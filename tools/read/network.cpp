#include "read/network.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/error.h"
#include "read/network_parts.h"
#include "read/size_limits.h"

namespace readers {
namespace {

// Split at its spaces or commas, each of these would pass for an edge list.
void refuse_other_formats(Lines lines) {
    auto line = lines.next_filled();
    if (line && base::starts_with(line->text, "% bip ")) {
        fail(line->number,
             "this KONECT file numbers its two sides separately. Give each vertex a name of its "
             "own");
    }
    while (line && is_comment(line->text)) line = lines.next_filled();
    if (!line) return;
    std::string start = lower(line->text.substr(0, 200)) + '\n';
    const auto refuse = [&](const std::string& format, const Views& openings) {
        for (const std::string_view opening : openings) {
            if (!base::starts_with(start, opening)) continue;
            fail(line->number,
                 "this looks like " + format + ". Save it as an edge list, with two names a line");
        }
    };
    refuse("XML", {"<?xml", "<graphml", "<gexf"});
    refuse("JSON or a program's list", {"{\n", "[\n", "{\"", "{'", "[[", "[{", "[(", "[\""});
    refuse("GML", {"graph [", "graph\n", "creator \""});
    refuse("a Pajek file", {"*vertices", "*network"});
    if (is_one_of('{', start) && !is_one_of('=', start.substr(0, start.find('{'))))
        refuse("a Graphviz file", {"graph ", "graph{", "digraph", "strict "});
    while (line && (line->text == "c" || base::starts_with(line->text, "c ")))
        line = lines.next_filled();
    if (line) start = line->text.substr(0, 200);
    const Views words = tokens(start);
    if (words.size() >= 4 && words[0] == "p" && whole_number(words[2]) && whole_number(words[3]))
        refuse("a DIMACS file", {"p"});
}

std::string too_few(long long stated, std::size_t listed) {
    return "it says there are " + base::count_of(stated, "link") + ", but the file has " +
           base::with_commas(listed) + ". Is it cut short?";
}

void check_stated_links(long long line, long long stated, std::size_t listed) {
    if (static_cast<long long>(listed) < stated) fail(line, too_few(stated, listed));
}

// SNAP's files state their size in a comment: "# Nodes: 5242 Edges: 28980". KONECT's have
// "% sym unweighted" and then "% LINKS VERTICES VERTICES". Gives the line and the links.
std::pair<long long, long long> size_in_comment(Lines lines) {
    bool konect = false;
    for (auto line = lines.next_filled(); line && is_comment(line->text);
         line = lines.next_filled()) {
        const Views words = tokens(line->text);
        konect = konect || (words.size() == 3 && (words[1] == "sym" || words[1] == "asym"));
        const bool snap = words.size() == 5 && words[1] == "Nodes:" && words[3] == "Edges:";
        if (!snap && !(konect && words.size() == 4 && whole_number(words[1]))) continue;
        const long long count = whole_number(words[snap ? 4 : 1]).value_or(0);
        check_limit(line->number, whole_number(words[2]).value_or(0), most_vertices, "vertices");
        check_limit(line->number, count, most_links, "links");
        return {line->number, count};
    }
    return {};
}

// `lines` starts after the banner.
Links read_matrix_market(const Line& banner, Lines lines, Network& network) {
    if (!base::contains(lower(banner.text), "coordinate")) {
        fail(banner.number, "only the \"coordinate\" kind of Matrix Market file lists links");
    }
    Records records(lines);
    Record record;
    const auto number = [&](std::size_t field, const char* expected) {
        const auto value = whole_number(record[field]);
        if (!value)
            fail(record.line, std::string("expected ") + expected + ", not " +
                                  cite(base::join(record.fields, " ")));
        return *value;
    };
    if (!records.next(record)) fail(banner.number, "no size line follows. Is the file cut short?");
    const char* const size = "the size: rows, columns and entries";
    const long long size_line = record.line;
    const long long vertices = number(0, size);
    const long long entries = number(2, size);
    check_limit(size_line, vertices, most_vertices, "vertices");
    check_limit(size_line, entries, most_links, "links");
    if (number(1, size) != vertices || vertices == 0) {
        fail(size_line, "a network's matrix has as many rows as columns, and at least one");
    }

    Links links;
    const auto vertex = [&](std::size_t field) {
        const long long index = number(field, "a row and a column");
        if (index < 1 || index > vertices) {
            fail(record.line,
                 cite(record.fields[field]) + " is not between 1 and " + std::to_string(vertices));
        }
        return static_cast<int>(index - 1);
    };
    while (records.next(record)) {
        if (static_cast<long long>(links.size()) == entries)
            fail(record.line, "one link too many: " + line_name(size_line) + " says " +
                                  base::with_commas(entries));
        links.push_back({vertex(0), vertex(1), false});
    }
    check_stated_links(size_line, entries, links.size());
    for (long long name = 1; name <= vertices; ++name)
        network.names.push_back(std::to_string(name));
    network.format = "Matrix Market";
    if (!links.empty())
        network.example = "the first entry links " + network.names[links[0].from] + " to " +
                          network.names[links[0].to];
    return links;
}

// Makes a simple graph. `one_way` overrides what each link says.
void connect(const Links& links, std::optional<bool> one_way, Network& network) {
    std::vector<std::vector<int>>& graph = network.graph;
    graph.resize(network.names.size());
    std::vector<int> degree(graph.size());
    for (const Link& link : links) {
        ++degree[link.from];
        ++degree[link.to];
    }
    for (std::size_t v = 0; v < graph.size(); ++v) graph[v].reserve(degree[v]);
    long long loops = 0;
    for (const auto& [from, to, says_one_way] : links) {
        loops += from == to ? 1 : 0;
        if (from != to) graph[from].push_back(to);
        if (from != to && !one_way.value_or(says_one_way)) graph[to].push_back(from);
    }
    for (std::vector<int>& list : graph) {
        std::sort(list.begin(), list.end());
        list.erase(std::unique(list.begin(), list.end()), list.end());
        network.links += static_cast<long long>(list.size());
    }
    network.is_one_way = any(links, [&](const Link& link) {
        return one_way.value_or(link.is_one_way) && link.from != link.to &&
               !std::binary_search(graph[link.to].begin(), graph[link.to].end(), link.from);
    });
    if (!network.is_one_way) network.links /= 2;
    const long long repeats = static_cast<long long>(links.size()) - loops - network.links;
    if (repeats > 0)
        network.notes.push_back("merged " + base::count_of(repeats, "repeat") + " of a link");
    if (loops > 0)
        network.notes.push_back("left out " + base::count_of(loops, "link") +
                                " from a vertex to itself");
}

bool lists_both_ends(const Links& links) {
    std::vector<std::pair<int, int>> pairs;
    for (const Link& link : links) pairs.emplace_back(link.from, link.to);
    std::sort(pairs.begin(), pairs.end());
    return links.size() > 2 && !any(pairs, [&](auto pair) {
               return pair.first == pair.second ||
                      !std::binary_search(pairs.begin(), pairs.end(),
                                          std::pair(pair.second, pair.first));
           });
}

// "# Directed graph", or KONECT's "% asym".
bool says_directed(std::string_view comment) {
    const std::string text = lower(comment);
    const Views words = tokens(text, " \t#%/.,:;()");
    return (is_among("directed", words) && !has_any(text, "not non false undirected")) ||
           is_among("asym", words);
}

struct Reading {
    Network network;
    Links links;
    bool rows = false;
};
using Readings = std::vector<Reading>;

// The layouts of `table` that hold for the whole file. `complaint` gets why the first did not.
Readings read_table(const Records& records, const Table& table, const Choices& choices,
                    std::string& complaint) {
    Readings readings;
    const auto attempt = [&](const auto& action) {
        try {
            action();
        } catch (const base::UserError& error) {
            if (complaint.empty()) complaint = error.what();
        }
    };
    std::vector<Layout> layouts;
    attempt([&] { layouts = find_layouts(table, choices, records.splits_at_spaces()); });
    for (const Layout& layout : layouts) {
        attempt([&] {
            Reading reading{{}, {}, layout.rows};
            reading.links = read_links(records, table, layout, reading.network);
            readings.push_back(std::move(reading));
        });
    }
    return readings;
}

// Adds the vertices that have no link, if the first number of `count` could be how many there are.
bool take_vertex_count(const Record& count, Network& network) {
    const long long vertices = *whole_number(count[0]);
    Strings& names = network.names;
    const bool numbered = any(names, whole_number);
    if (vertices > most_vertices || static_cast<long long>(names.size()) > vertices + 1 ||
        (numbered && any(names, [&](auto& name) {
             return whole_number(name).value_or(vertices + 1) > vertices;
         })))
        return false;
    network.notes.push_back("took " + count.cited() + ", as the size of the network");
    if (!numbered) return true;
    std::vector<bool> known(vertices + 1);
    for (const std::string& name : names) known[*whole_number(name)] = true;
    for (long long v = 1; v < vertices + (known[0] ? 0 : 1); ++v) {
        if (!known[v]) names.push_back(std::to_string(v));
    }
    return true;
}

// Programming contests start with "vertices links", which looks like a link. This gives the
// readings in which `top` is that size, and `below` the links. It returns whether they bear it out.
bool read_below_size(const Records& records, const Record& top, const Table& below,
                     const Choices& choices, Readings& readings) {
    const auto vertices = whole_number(top[0]);
    const auto is_low = [](const Record& row) {
        return any(row.fields, [](auto& name) { return name.size() == 1 && name != "0"; });
    };
    if (!vertices || !whole_number(top[1]) || top.fields.size() > 4 || !top.mark.empty() ||
        below.rows.empty() ||
        any(below.rows, [&](const Record& row) { return whole_number(row[0]) > vertices; }))
        return false;
    const auto stated = static_cast<std::size_t>(*whole_number(top[1]));
    std::string ignored;
    Readings exact, close;
    bool is_cut_short = false;
    for (Reading& reading : read_table(records, below, choices, ignored)) {
        const std::size_t listed = reading.links.size();
        if (!take_vertex_count(top, reading.network)) continue;
        if (listed == stated || (listed == 2 * stated && lists_both_ends(reading.links))) {
            reading.network.choice += " --header";
            exact.push_back(std::move(reading));
        } else if (listed < stated && !reading.rows &&
                   (any(below.rows, is_low) || below.rows.size() >= 20 || choices.header)) {
            is_cut_short = true;
            ignored = too_few(static_cast<long long>(stated), listed);
        } else if (listed > stated &&
                   (listed == stated + 1 || whole_number(top[1]) >= *vertices - 1)) {
            // A question, such as the two ends of a route, may come before the links or after.
            if (listed == stated + 1 && !reading.rows) {
                Reading& other = close.emplace_back(reading);
                other.links.erase(other.links.begin());
                other.network.choice =
                    "delete " + line_name(below.rows[0].line) + ", which is then a question";
            }
            reading.links.resize(stated);
            reading.network.choice = "delete what follows the " +
                                     base::count_of(static_cast<long long>(stated), "link") +
                                     " that " + line_name(top.line) + " counts";
            close.push_back(std::move(reading));
        }
    }
    if (exact.empty() && is_cut_short)
        fail(top.line, ignored + " If that line is itself a link, give --no-header");
    const bool is_borne_out = !exact.empty() && (stated > 1 || choices.header);
    readings = std::move(exact.empty() ? close : exact);
    return is_borne_out;
}

Readings read_all(const Records& records, const Table& table, const Choices& choices) {
    Table below = table;
    const auto drop_row = [&] {
        Record top = below.rows[0];
        below.rows.erase(below.rows.begin());
        return top;
    };
    Readings sized;
    if (choices.header != false && table.named.empty()) {
        const Record top = choices.header ? table.header : drop_row();
        if (read_below_size(records, top, below, choices, sized)) return sized;
        // Or the first line is a question, and the size is under it.
        Readings later;
        const auto is_size = [&](const Record& row) {
            return whole_number(row[1]) == static_cast<long long>(below.rows.size()) - 1;
        };
        const Record second = !below.rows.empty() && is_size(below.rows[0]) ? drop_row() : Record{};
        if (read_below_size(records, second, below, choices, later)) {
            if (choices.header) return later;
            sized = std::move(later);
        }
    }
    std::string complaint;
    Readings readings = read_table(records, table, choices, complaint);
    for (Reading& reading : readings) {
        Network& network = reading.network;
        if (!sized.empty())
            network.choice = choices.header ? "delete " + line_name(table.header.line)
                                            : network.choice + " --no-header";
        if (any(table.lone_numbers, [&](auto& line) { return take_vertex_count(line, network); }))
            continue;
        for (const Record& line : table.lone_numbers) {
            if (reading.rows && !is_among(line[0], {network.names.begin(), network.names.end()}))
                network.names.push_back(line[0]);
            if (!reading.rows) network.notes.push_back("skipped " + line.cited() + ", as a title");
        }
    }
    std::move(sized.begin(), sized.end(), std::back_inserter(readings));
    if (readings.empty()) fail(complaint);
    return readings;
}

}  // namespace

std::vector<Network> read_network(std::string_view text, const Choices& choices) {
    std::vector<Network> networks;
    // A title or a comment may have been added above the banner.
    Lines lines(text);
    for (auto line = lines.next_filled(); line && line->number < 20; line = lines.next_filled()) {
        if (line->text[0] != '%' ||
            !base::contains(lower(line->text.substr(0, 16)), "matrixmarket"))
            continue;
        Network& network = networks.emplace_back();
        connect(read_matrix_market(*line, lines, network), choices.one_way, network);
        return networks;
    }
    refuse_other_formats(Lines(text));
    const auto [size_line, stated_links] = size_in_comment(Lines(text));
    const Records records{Lines(text)};
    Records ahead = records;
    const Table table = find_table(ahead, choices.header);
    const std::optional<bool> one_way =
        !choices.one_way && any(ahead.comments, says_directed) ? true : choices.one_way;

    Readings readings = read_all(records, table, choices);
    for (Reading& reading : readings) {
        check_stated_links(size_line, stated_links,
                           reading.links.size() + (choices.header == true ? 1 : 0));
        // Weights do not mirror each other by chance.
        const bool is_proved = reading.rows && readings.size() > 1 &&
                               is_number(reading.network.names[0]) &&
                               lists_both_ends(reading.links);
        connect(reading.links, one_way, reading.network);
        if (is_proved) networks.clear();
        networks.push_back(std::move(reading.network));
        if (is_proved) break;
    }
    return networks;
}

}  // namespace readers
