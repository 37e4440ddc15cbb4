// The rules for a network's header and its columns. Where they allow two readings, both are given.
#include <algorithm>
#include <map>

#include "read/network_parts.h"

namespace readers {
namespace {

using Columns = std::vector<std::size_t>;
using Rows = std::vector<Record>;

// "From Node ID", "source_name" and ":START_ID" become "from", "source" and "start".
std::string column_key(std::string_view name) {
    std::string key;
    for (const char c : lower(name)) {
        if (is_letter(c) || is_digit(c)) key += c;
    }
    for (const std::string_view suffix : tokens("id name label node vertex station airport user")) {
        if (key.size() > suffix.size() && base::ends_with(key, suffix))
            key.resize(key.size() - suffix.size());
    }
    return key;
}

bool is_nobody(const std::string& field) {
    static const Views spellings = tokens(
        "-,--,\xE2\x80\x93,\xE2\x80\x94,-1,?,na,n/a,#n/a,nan,null,inf,none,(none),nobody,no one",
        ",");
    return field.empty() || (is_among(lower(field), spellings) && field != "Nan");
}

// A weight, a date or "5 km".
bool is_figure(const std::string& field) {
    return is_number(field) || (!field.empty() && is_digit(field[0]));
}

// Fills in the columns that a line would give as a header. False if its names are not well known.
bool name_columns(const Strings& names, Table& table) {
    Strings keys;
    for (const std::string& name : names) keys.push_back(column_key(name));
    const auto column = [&](const Views& wanted) {
        return static_cast<std::size_t>(
            std::find_if(keys.begin(), keys.end(),
                         [&](auto& key) { return is_among(key, wanted); }) -
            keys.begin());
    };
    const auto has = [&](const Views& from, const Views& to) {
        table.named = {column(from), column(to)};
        return std::max(table.named[0], table.named[1]) < keys.size();
    };
    if (has(tokens("source src from origin sender"),
            tokens("target dst dest destination tgt trg to receiver recipient")))
        return true;
    // The others could be names themselves, and then the lines below would have one of them.
    for (const Record& row : table.rows) {
        if (row.fields != names && any(row.fields, [&](auto& field) {
                return !field.empty() && is_among(field, {names.begin(), names.end()});
            }))
            return false;
    }
    table.named = {column(tokens("name student pupil person user node vertex id your"))};
    for (std::size_t col = 0; col < keys.size(); ++col) {
        if (has_any(keys[col], "friend neighbo adjacen connect choice pick"))
            table.named.push_back(col);
    }
    if ((table.is_survey = table.named.size() > 1 && table.named[0] < keys.size())) return true;
    for (const std::string_view word :
         tokens("node vertex id name person user friend character actor author hero station stop "
                "city airport protein gene item word column col v")) {
        const std::string stem(word);
        if (has({stem + '1', stem + 'a'}, {stem + '2', stem + 'b'})) return true;
    }
    return has({"u"}, {"v"}) || has({"start"}, {"end"}) || has({"parent"}, {"child"}) ||
           has({"follower"}, {"followee"});
}

bool is_text_above_figures(const Rows& rows) {
    for (std::size_t col = 0; col < rows[0].fields.size() && rows.size() > 1; ++col) {
        const auto is_word = [&](const Record& row) {
            return !is_nobody(row[col]) && !is_figure(row[col]);
        };
        if (is_word(rows[0]) && is_figure(rows[1][col]) &&
            std::none_of(rows.begin() + 1, rows.end(), is_word))
            return true;
    }
    return false;
}

// How many records stand above the header or the first row: all above a well-known header; or else
// lone numbers, and words that come before a gap, or before lines of numbers.
std::size_t count_titles(const Rows& rows) {
    for (std::size_t row = 0; row < std::min<std::size_t>(rows.size(), 10); ++row) {
        Table table;
        table.rows = rows;
        const bool stands_apart =
            row == 0 || rows[row - 1].fields.size() != rows[row].fields.size() ||
            rows[row - 1].line + 1 < rows[row].line || rows[row - 1][1].empty();
        if (stands_apart && name_columns(rows[row].fields, table)) return row;
    }
    std::size_t row = 0;
    for (; row + 1 < rows.size() && row < 10; ++row) {
        const Record& top = rows[row];
        const auto is_used = [&](const std::string& word) {
            return std::any_of(
                rows.begin() + static_cast<long>(row) + 1, rows.end(), [&](const Record& below) {
                    return is_among(word, {below.fields.begin(), below.fields.end()});
                });
        };
        const bool is_set_apart = top.line + 1 < rows[row + 1].line || top.fields.size() == 1 ||
                                  is_number(rows.back()[0]);
        const bool is_words = top.fields.size() != rows.back().fields.size() && is_set_apart &&
                              !is_number(top[0]) && !any(top.fields, is_used);
        const bool is_a_list = top.mark == ":" && has_any(lower(top[0]), "nodes vertices edges");
        if (!is_words && !is_a_list &&
            !(top.fields.size() == 1 && top.mark.empty() && whole_number(top[0])) &&
            !(top.mark.empty() && !rows[row + 1].mark.empty()))
            break;
    }
    return row;
}

std::set<std::string> values_in(const Rows& rows, const Columns& columns) {
    std::set<std::string> values;
    for (const Record& row : rows) {
        for (const std::size_t col : columns) {
            if (!is_nobody(row[col])) values.insert(row[col]);
        }
    }
    return values;
}

std::string columns_option(const Columns& columns) {
    std::string list;
    for (const std::size_t col : columns)
        list += (list.empty() ? "" : ",") + std::to_string(col + 1);
    return "--columns " + list;
}

class Rules {
public:
    explicit Rules(const Rows& rows) : rows_(rows) {
        for (const Record& row : rows) width = std::max(width, row.fields.size());
        is_ragged = any(rows, [&](const Record& row) { return row.fields.size() < width; });
    }

    std::size_t width = 0;
    bool is_ragged = false;

    bool holds_figures(std::size_t col) const {
        const std::set<std::string> values = values_in(rows_, {col});
        return !values.empty() && std::all_of(values.begin(), values.end(), is_figure);
    }
    bool repeats(std::size_t col) const { return values_in(rows_, {col}).size() < rows_.size(); }

    // The same few words on every line, none of which stands in those other columns.
    bool holds_labels(std::size_t col, const Columns& others) const {
        const std::set<std::string> names = values_in(rows_, others);
        return !holds_figures(col) && repeats(col) && !any(rows_, [&](const Record& row) {
            return is_nobody(row[col]) || names.count(row[col]) > 0;
        });
    }

    // Numbered vertices leave few gaps, unless each of them has a line, and none is twice on a
    // line.
    bool could_number_vertices(std::size_t from, long long most_gaps = 2) const {
        std::set<long long> numbers;
        bool all_have_lines = true;
        const std::set<std::string> starts = values_in(rows_, {from, from + 1});
        for (const Record& row : rows_) {
            if (std::set(row.fields.begin(), row.fields.end()).size() < row.fields.size())
                return false;
            for (std::size_t col = from; col < row.fields.size(); ++col) {
                if (is_nobody(row[col])) continue;
                if (!whole_number(row[col])) return false;
                numbers.insert(*whole_number(row[col]));
                all_have_lines = all_have_lines && starts.count(row[col]) > 0;
            }
        }
        return all_have_lines || rows_.size() > 500 ||
               *numbers.rbegin() - *numbers.begin() <
                   static_cast<long long>(numbers.size()) + most_gaps;
    }

    // Whether what follows the first two columns could be more neighbours.
    bool could_be_rows(std::size_t from) const {
        if (width <= from + 2) return is_ragged;
        if (holds_figures(from) != holds_figures(from + 2) || (repeats(from) && !is_ragged))
            return false;
        if (holds_figures(from))
            return could_number_vertices(from) ||
                   (is_ragged && !repeats(from) &&
                    !any(values_in(rows_, {from + 2}),
                         [](auto& value) { return !whole_number(value); }));
        return !holds_labels(from + 2, {from, from + 1});
    }

    bool counts_neighbours(std::size_t col) const {
        return is_ragged && !any(rows_, [&](const Record& row) {
                   return row.fields.size() <= col ||
                          row[col] != std::to_string(row.fields.size() - col - 1);
               });
    }

    Layout link(std::size_t from, std::size_t to) const {
        return {{from, to}, false, 0, false, {}, "give " + columns_option({from, to})};
    }

    Layout row(Columns columns, std::size_t stride, const std::string& choice) const {
        Layout layout = {std::move(columns), true, stride, false, {}, choice};
        for (const Record& each : rows_)
            std::copy_if(each.fields.begin(), each.fields.end(),
                         std::inserter(layout.nobody, layout.nobody.end()), is_nobody);
        if (is_ragged && !any(rows_, [](const Record& each) { return each.fields.back() != "0"; }))
            layout.nobody.insert("0");
        for (const Record& each : rows_) layout.nobody.erase(each[layout.columns[0]]);
        return layout;
    }

    void refuse_a_matrix() const {
        for (const std::size_t top : {0, 1}) {  // below its columns' names, or not
            const std::size_t size = rows_.size() - top;
            bool matrix = size > 2 && (width == size || width == size + 1), bits = true,
                 zero_diagonal = true;
            for (std::size_t i = 0; matrix && i < size * size; ++i) {
                const std::string& cell = rows_[top + i / size][width - size + i % size];
                matrix = is_number(cell) || cell == "inf";
                bits = bits && (cell == "0" || cell == "1");
                zero_diagonal = zero_diagonal && (i % (size + 1) > 0 || is_made_of(cell, "0."));
            }
            if (matrix && (bits || zero_diagonal))
                fail(rows_[0].line, "this looks like an adjacency matrix. Write one link a line");
        }
    }

private:
    const Rows& rows_;
};

// In rows, a word that has no line and stands only in later columns, twice or more, may be a
// filler.
void add_layout_without_fillers(const Rows& rows, std::vector<Layout>& layouts) {
    Layout layout = layouts.back();
    const std::set<std::string> names = values_in(rows, {layout.columns[0], layout.columns[1]});
    std::map<std::string, int> counts;
    Strings fillers;
    for (const Record& row : rows) {
        for (std::size_t i = 2; i < layout.columns.size(); ++i) {
            const std::string& word = row[layout.columns[i]];
            if (names.count(word) == 0 && !word.empty() && ++counts[word] == 2 &&
                layout.nobody.insert(word).second)
                fillers.push_back(cite(word));
        }
    }
    layout.choice = "empty the cells that hold " + base::join(fillers, " or ");
    if (!fillers.empty()) layouts.push_back(layout);
}

}  // namespace

std::string numbered(const Record& record) {
    std::string text = "The columns of " + line_name(record.line) + " are";
    for (std::size_t col = 0; col < std::min<std::size_t>(record.fields.size(), 12); ++col)
        text += "  " + std::to_string(col + 1) + ": " + cite(record[col]);
    return text;
}

Table find_table(Records& records, std::optional<bool> header) {
    Table table;
    Rows& rows = table.rows;
    for (Record record; rows.size() < 1000 && records.next(record);) rows.push_back(record);
    if (rows.empty()) fail("there are no links: the file is empty, or all comments");
    for (std::size_t titles = count_titles(rows); titles > 0; --titles, rows.erase(rows.begin())) {
        if (whole_number(base::join(rows[0].fields, " "))) {
            table.lone_numbers.push_back(rows[0]);
        } else {
            table.notes.push_back("skipped " + rows[0].cited() + ", as a title");
        }
    }
    const Record top = rows[0];
    if (rows.size() > 2 && top[0].empty() && !top[2].empty() && top[1] == rows[1][0] &&
        top[2] == rows[2][0] && top.fields.size() == rows.size() && !is_number(top[1]))
        fail(top.line, "this looks like an adjacency matrix. Write one link a line");
    bool is_known = header != false && top.mark != ":" && name_columns(top.fields, table);
    if (header.value_or(is_known || is_text_above_figures(rows) ||
                        top.fields == Strings{"", "0", "1"})) {
        table.header = top;
        // Files that were joined together repeat their header.
        rows.erase(std::remove_if(rows.begin(), rows.end(),
                                  [&](const Record& row) {
                                      return row.line == top.line ||
                                             (row.fields == top.fields && !whole_number(row[0]));
                                  }),
                   rows.end());
        if (rows.empty()) fail(top.line, "there are no links below this header");
        table.notes.push_back("took " + top.cited() + ", as a header" +
                              (header ? "" : " (--no-header makes it a link)"));
        // "From Node To Node" was split at its spaces, so its words are not the columns.
        if (is_known && records.splits_at_spaces() && !table.is_survey &&
            top.fields.size() > rows[0].fields.size())
            table.named = {0, 1};
    } else if (!records.comments.empty()) {
        const std::string_view comment = records.comments.back();
        const Views words = tokens(comment.substr(comment.find(':') + 1), " \t,;|#%/<>[]()");
        is_known =
            words.size() == top.fields.size() && name_columns({words.begin(), words.end()}, table);
        if (is_known)
            table.notes.push_back("took the columns' names from the comment " + cite(comment));
    }
    if (!is_known) table.named.clear();
    return table;
}

std::vector<Layout> find_layouts(const Table& table, const Choices& choices,
                                 bool splits_at_spaces) {
    const Rows& rows = table.rows;
    const Rules rules(rows);
    const Columns& given = choices.columns;
    if (any(given, [&](std::size_t col) {
            return col >= std::max({rules.width, table.header.fields.size(), std::size_t{2}});
        }))
        fail("--columns: the file has only " +
             base::count_of(static_cast<long long>(rules.width), "column"));
    if (!given.empty() || choices.rows) {
        const bool is_named = given.empty() && table.is_survey;
        Layout layout = rules.row(is_named        ? table.named
                                  : given.empty() ? Columns{0, 1}
                                                  : given,
                                  choices.rows && !is_named ? 1 : 0, "");
        layout.has_lists = choices.rows;
        layout.rows = choices.rows || given.size() > 2 ||
                      any(rows, [&](const Record& row) { return row[given[1]].empty(); });
        return {layout};
    }
    std::vector<Layout> layouts;
    if (table.is_survey) {
        layouts = {rules.row(table.named,
                             table.named.back() + 1 == table.header.fields.size() ? 1 : 0,
                             "give --rows")};
        layouts[0].has_lists = true;
        add_layout_without_fillers(rows, layouts);
        return layouts;
    }
    if (!table.named.empty()) return {rules.link(table.named[0], table.named[1])};
    rules.refuse_a_matrix();

    // The ends are the first two columns, after any that is empty or only numbers two of words.
    std::size_t from = 0;
    const bool has_index = !table.header.fields.empty() && table.header[0].empty();
    while (from + 2 < rules.width &&
           (values_in(rows, {from}).empty() || (from == 0 && has_index) ||
            (rules.holds_figures(from) && !rules.is_ragged && !rules.holds_figures(from + 1) &&
             !rules.holds_figures(from + 2) && !rules.holds_labels(from + 1, {from + 2}))))
        ++from;
    const bool has_marks = !rows.back().mark.empty();
    const Layout as_rows =
        rules.row({from, from + 1}, 1,
                  from == 0 ? "give --rows" : "give --rows " + columns_option({from, from + 1}));
    for (std::size_t col = from + 1; col <= from + 2 && !has_marks; ++col) {
        if (!rules.counts_neighbours(col)) continue;
        layouts.push_back(
            rules.row({from, col + 1}, 1, "give --rows " + columns_option({from, col + 1})));
        if (rows.size() > 3) return layouts;
    }
    // As in "a knows b".
    const bool has_verb = rules.width == from + 3 && !has_marks &&
                          rules.holds_labels(from + 1, {from, from + 2}) &&
                          rules.holds_figures(from) == rules.holds_figures(from + 2);
    if (has_verb) layouts.push_back(rules.link(from, from + 2));
    if (has_verb && (rules.holds_figures(from) ||
                     (splits_at_spaces && values_in(rows, {from + 1}).size() == 1)))
        return layouts;
    if (rules.width > from + 2 && is_number(rows[0][from]) != is_number(rows[0][from + 1]) &&
        rules.holds_figures(from) != rules.holds_figures(from + 1) &&
        rules.holds_figures(from) == rules.holds_figures(from + 2) && layouts.empty())
        fail(rows[0].line,
             "it is not clear which columns hold the names. " + numbered(rows[0]) +
                 ". Give --columns with a vertex's and then those of its neighbours, such as " +
                 columns_option({from, from + 2}));

    const bool has_weights =
        has_marks && rules.width > 2 && !rules.holds_figures(0) && rules.holds_figures(2);
    const bool may_be_rows =
        (has_marks && !has_weights && (rules.width > 2 || rows.back().mark == ":")) ||
        (rules.could_be_rows(from) && rules.width > from + 2);
    const bool has_short_line = any(rows, [&](const Record& row) { return row[from + 1].empty(); });
    if (splits_at_spaces && may_be_rows && rules.is_ragged && !rules.holds_figures(from) &&
        (rules.repeats(from) || rows.size() < 3))
        fail(rows[0].line,
             "cannot tell where the two names are. Put quotes around names with spaces. If each "
             "line is a vertex and its neighbours, give --rows");
    // Lines of several lengths are rows, unless a vertex has two of them.
    if (!may_be_rows ||
        (!has_marks && !has_short_line && (!rules.is_ragged || rules.repeats(from))))
        layouts.push_back(rules.link(from, from + 1));
    const bool names_nobody = !rules.holds_figures(from) && any(rows, [&](const Record& row) {
        return !row[from + 1].empty() && is_nobody(row[from + 1]);
    });
    if (may_be_rows || names_nobody) layouts.push_back(as_rows);
    if (may_be_rows && rules.width > 4 && rules.holds_figures(from) &&
        !rules.could_number_vertices(from, 0) &&
        !any(rows, [](const Record& row) { return row.fields.size() % 2 == 0; })) {
        Columns columns = {0};
        for (std::size_t col = 1; col < rules.width; col += 2) columns.push_back(col);
        layouts.push_back(rules.row(columns, 2, "give " + columns_option(columns)));
    }
    // A cell such as "Bob, Cat" may be one name or two.
    if (!rules.repeats(from) && !base::contains(rows[0][from], ",") &&
        (rules.width == from + 2 || !rules.holds_figures(from)) &&
        any(values_in(rows, {from + 1}),
            [](auto& cell) { return has_any(cell, ", ; | &") || base::contains(cell, " and "); })) {
        if (has_short_line || rules.holds_figures(from)) layouts.clear();
        layouts.push_back(as_rows);
        layouts.back().has_lists = true;
    }
    return layouts;
}

}  // namespace readers
