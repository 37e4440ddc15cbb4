// Finds the rows of a maze that is written as plain lines: takes off the title, the size, the
// margins and whatever separates the cells.
#include <algorithm>

#include "read/maze_parts.h"

namespace readers {
namespace {

using LineList = std::vector<Line>;

bool is_blank(const Line& line) {
    return is_made_of(line.text, " \t,;");  // a spreadsheet saves an empty row as commas
}

// What wraps a block of text in Markdown, or a ruled line. In some mazes "-" is a cell.
bool is_ornament(std::string_view text, std::string_view row) {
    if (base::starts_with(text, "```")) return true;
    const bool dash_is_cell =
        is_made_of(row, "-@SEFsef") || (is_made_of(row, "-@SEFsef ") && has_any(row, "- @"));
    return is_made_of(text, dash_is_cell ? "=*_~" : "=*_~- ") &&
           (text.size() > 2 || text[0] == '=');
}

// 0123456789012 or 1234567890123: the last digit of each column's number.
bool is_ruler(std::string_view text, std::string_view row) {
    const auto is_break = [](char digit, char next) {
        return next != '0' + (digit - '0' + 1) % 10;
    };
    return text.size() > 2 && text.size() >= row.size() && is_one_of(text[0], "01") &&
           std::adjacent_find(text.begin(), text.end(), is_break) == text.end();
}

bool has_word(std::string_view text) {
    // Beyond ASCII, everything but the block of symbols and box drawings counts as a letter.
    const auto is_foreign = [](unsigned char c) { return c > 0xC2 && c != 0xE2; };
    if (any(text, is_foreign) || (any(text, is_letter) && has_any(text, ": ="))) return true;
    // Each letter of "Base" marks an end, but a maze has only two.
    if (text.size() > 3 && is_made_of(text.substr(1), "seabg") && is_one_of(text[0], "SEABG"))
        return true;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        const char a = text[i];
        const char b = text[i + 1];
        if (!is_letter(a) || a == b || !(is_letter(b) || is_digit(b))) continue;
        if (!is_one_of(a, cell_characters) || (is_letter(b) && !is_one_of(b, cell_characters))) {
            return true;
        }
    }
    return false;
}

// A first row with a slip in it must be refused, not skipped: so a title has a word, and does not
// otherwise look like a row from below.
bool is_title(std::string_view text, std::string_view below) {
    if (!has_word(text)) return false;
    const Views parts = tokens(text, " \t,;\"");
    const std::size_t cells = std::count_if(parts.begin(), parts.end(), [](std::string_view part) {
        return is_made_of(part, "#.01SE");
    });
    const std::size_t cells_below = tokens(below, " \t,;\"").size();
    if (parts.size() == cells_below && 2 * cells >= cells_below && !is_one_of('#', below))
        return false;
    if (parts[0].size() == below.size() && is_made_of(parts[0], cell_characters)) return false;
    const std::size_t like_cells =
        std::count_if(text.begin(), text.end(), [](char c) { return is_one_of(c, "#.01%@-SE"); });
    const bool as_wide = text.size() <= below.size() + 2 && below.size() <= text.size() + 2;
    const bool boxed = is_one_of(text.front(), "#%") && text.back() == text.front();
    return !(as_wide && (boxed || 2 * like_cells >= text.size()));
}

// 0,1,2 or 1,2,3 or A,B,C: a spreadsheet's names for its columns.
bool is_column_names(std::string_view text) {
    const Views names = tokens(text, ",;\t\" ");
    if (names.size() < 3) return false;
    const bool letters = names[0] == "A" || names[0] == "a";
    const int first = names[0] == "1" ? 1 : 0;
    for (std::size_t i = 0; i < (letters ? std::min<std::size_t>(names.size(), 26) : names.size());
         ++i) {
        const std::string expected = letters ? std::string(1, static_cast<char>(names[0][0] + i))
                                             : std::to_string(first + i);
        if (names[i] != expected) return false;
    }
    return true;
}

// The numbers of "10 12", "10x12" or "10", unless the line could be a row of a 0/1 table.
std::vector<long long> size_numbers(std::string_view text, std::string_view last_row) {
    if (text.size() > 60) return {};
    const Views words = tokens(text, " \t,;x");
    const bool in_table = std::any_of(last_row.begin(), last_row.end(), is_digit);
    const bool like_row = words.size() == 1
                              ? text.size() == last_row.size()
                              : std::all_of(words.begin(), words.end(),
                                            [](auto word) { return word == "0" || word == "1"; });
    if (words.size() > 2 || (in_table && like_row)) return {};
    std::vector<long long> numbers;
    for (const std::string_view word : words) {
        const auto number = whole_number(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

struct Preamble {
    std::optional<StatedSize> size;
    bool row_names = false;  // the first column numbers the rows
};

// Passes over words around the maze, unless they say that its digits mean the opposite.
void skip_words(const LineList& lines, const std::string& role, Strings& notes) {
    for (const Line& line : lines) {
        const std::string text = lower(line.text);
        for (const std::string_view clause : tokens(text, ",;")) {
            const Views words = tokens(clause, " \t=:.'\"()");
            const bool is_legend = words.size() < 6 && !has_any(clause, "short length level maze");
            const bool zero = is_among("0", words);
            if (zero != is_among("1", words) &&
                any(words,
                    [&](auto word) {
                        return is_among(word,
                                        tokens(zero ? "wall walls blocked" : "open free path"));
                    }) &&
                is_legend)
                fail(line.number,
                     cite(clause) + " is not how a table is read here: 1 is a wall and 0 is open");
        }
    }
    if (lines.empty()) return;
    notes.push_back(
        "skipped " + line_name(lines[0].number) + " as " + role + ", " +
        cite(base::trim(lines[0].text)) +
        (lines.size() > 1 ? ", and " + base::count_of(lines.size() - 1, "more line") : ""));
}

void take_notes_below(LineList& lines, Strings& notes) {
    const auto row = std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) {
        return !is_blank(line) && !has_word(line.text) && !is_ornament(base::trim(line.text), "#");
    });
    const std::string_view model = row == lines.rend() ? "" : base::trim(row->text);
    LineList below;
    for (; !lines.empty(); lines.pop_back()) {
        const std::string_view text = base::trim(lines.back().text);
        if (is_blank(lines.back()) || is_ornament(text, model)) continue;
        if (model.empty() || !is_title(text, model)) break;
        below.insert(below.begin(), lines.back());
    }
    skip_words(below, "a note", notes);
}

// Removes from `lines` all that comes before the first row.
Preamble take_preamble(LineList& lines, Strings& notes) {
    if (lines.empty()) fail("there is no maze: the file is empty");
    const std::string_view last_row = base::trim(lines.back().text);
    Preamble preamble;
    std::vector<long long> size;
    LineList titles;
    auto line = lines.begin();
    for (; line != lines.end(); ++line) {
        const std::string_view text = base::trim(line->text);
        if (is_blank(*line) || is_ornament(text, last_row)) continue;
        if (is_line_of_posts(text)) break;
        const auto numbers = size_numbers(text, last_row);
        if (is_ruler(text, last_row)) {
            titles.push_back({line->number, text});
        } else if (!numbers.empty() && size.size() + numbers.size() <= 2) {
            size.insert(size.end(), numbers.begin(), numbers.end());
            preamble.size = StatedSize{line->number, size.front(), size.back()};
            if (size.size() == 2) preamble.size->check_against_limit();
        } else if (is_column_names(text) ||
                   is_title(text, line + 1 == lines.end() ? "" : last_row)) {
            titles.push_back({line->number, text});
            preamble.row_names = is_one_of(line->text[0], ",;\t") && is_column_names(text);
        } else {
            break;
        }
    }
    if (preamble.size) preamble.size->check_against_limit();
    if (line == lines.end()) {
        if (preamble.size) preamble.size->check_against({});
        fail(titles.empty() ? 0 : titles[0].number,
             "there is no maze here, or below: a maze has rows such as #S..E#");
    }
    const std::string_view first = base::trim(line->text);
    if (!titles.empty() && titles.back().number + 1 == line->number &&
        titles.back().text.size() == first.size() && is_made_of(first, "-") &&
        has_word(titles.back().text)) {
        fail(line->number,
             "this could be the title's underline or a row of open cells. Delete the title, and "
             "this line too if it is no row");
    }
    skip_words(titles, "a title", notes);
    lines.erase(lines.begin(), line);
    return preamble;
}

void read_separated(const LineList& lines, char separator, bool row_names, Draft& draft) {
    draft.layout = separator == ','   ? "commas between cells"
                   : separator == ';' ? "semicolons between cells"
                                      : "tabs between cells";
    std::size_t margin = 0;  // empty columns on the left
    const auto empty_row = std::find_if(lines.begin(), lines.end(), [&](const Line& line) {
        return is_blank(line) && is_one_of(separator, line.text);
    });
    if (empty_row != lines.end()) {
        draft.maze.notes.push_back("rows with only empty cells are left out (" +
                                   line_name(empty_row->number) + " is the first)");
    }
    for (const Line& line : lines) {
        if (is_blank(line)) continue;
        std::string_view rest = line.text.substr(0, line.text.find_last_not_of(" \t,;") + 1);
        std::string row;
        for (std::size_t column = 0; !rest.empty(); ++column) {
            const std::size_t end = std::min(rest.find(separator), rest.size());
            const std::string_view cell = base::trim(rest.substr(0, end));
            rest.remove_prefix(std::min(end + 1, rest.size()));
            if (cell.empty() && draft.rows.empty() && column == margin) ++margin;
            if ((cell.empty() && column < margin) || (row_names && column == 0)) continue;
            if (column < margin) fail(draft.rows[0].line, "a cell of the table is empty");
            row += table_cell(cell, line.number);
        }
        draft.add_row(line.number, std::move(row));
    }
}

// Where no cell is a space, spaces are margins, or lie between the cells of every row.
void read_solid(const LineList& lines, Draft& draft) {
    const auto is_spread = [](const Line& line) {
        const Views words = tokens(line.text);
        return std::all_of(words.begin(), words.end(), [](std::string_view word) {
            return word.size() == 1 || (is_digit(word[0]) && word[1] == '.');
        });
    };
    const bool spread = base::contains(base::trim(lines[0].text), " ") && is_spread(lines[0]) &&
                        is_spread(lines.back());
    if (spread) draft.layout = "spaces between cells";
    for (const Line& line : lines) {
        if (is_blank(line)) continue;
        std::string row(spread ? "" : base::trim(line.text));
        if (spread) {
            for (const auto word : tokens(line.text)) row += table_cell(word, line.number);
        }
        draft.add_row(line.number, std::move(row));
    }
}

// Whether every other column is blank, while spaces are open cells too. Those columns could be
// corridors, so they are taken as gaps between cells only if that closes a box around the maze.
bool has_gaps_between_cells(const LineList& lines, std::size_t left, std::size_t right) {
    int openings = 0;
    for (const Line& line : lines) {
        const bool across = &line == &lines.front() || &line == &lines.back();
        for (std::size_t at = left; at < right && !is_blank(line); ++at) {
            const char cell = at < line.text.size() ? line.text[at] : ' ';
            if ((at - left) % 2 == 1 && !is_one_of(cell, " \t")) return false;
            if ((at - left) % 2 == 0 && (across || at == left || at + 1 == right) && cell != '#')
                ++openings;
        }
    }
    if (lines.size() == 1 || right == left + 1) return false;
    if (openings > 2 || lines.size() < 3 || right < left + 7) {
        fail(lines[0].number,
             "every other column is blank, so the spaces could be open cells or gaps between "
             "cells. Write the open cells as dots");
    }
    return true;
}

// A box whose rows do not line up was probably pasted badly, but its indents could be cells.
void refuse_uneven_indents(const LineList& lines) {
    const std::string_view top = base::trim(lines[0].text);
    const auto indent = [](const Line& line) { return line.text.find_first_not_of(" \t"); };
    long long odd_line = 0;
    for (const Line& line : lines) {
        if (is_blank(line)) continue;
        if (base::trim(line.text).size() != top.size()) return;
        if (odd_line == 0 && indent(line) != indent(lines[0])) odd_line = line.number;
    }
    if (odd_line == 0 || !is_made_of(top, "#")) return;
    fail(odd_line,
         "this row is as long as the first, but indented differently. Line the rows up, or write "
         "the open cells as dots");
}

// Where a space is an open cell, the maze is the smallest rectangle around everything else. So no
// margin, on any side, can become a corridor.
void read_with_open_spaces(const LineList& lines, std::string_view file, Draft& draft) {
    refuse_uneven_indents(lines);
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    for (const Line& line : lines) {
        if (is_blank(line)) continue;
        left = std::min(left, line.text.find_first_not_of(" \t"));
        right = std::max(right, line.text.find_last_not_of(" \t") + 1);
    }
    Maze& maze = draft.maze;
    if (left > 0)
        maze.notes.push_back("the indentation that all rows share is not part of the maze");
    for (Lines all(file); const auto line = all.next();) {
        if (line->text.size() < right || !is_made_of(line->text, " ")) continue;
        if (line->number + 1 == lines.front().number) maze.spaces_above = line->number;
        if (line->number - 1 == lines.back().number) maze.spaces_below = line->number;
    }
    const std::size_t step = has_gaps_between_cells(lines, left, right) ? 2 : 1;
    if (step == 2) draft.layout = "spaces between cells";
    const std::size_t width = (right - left + step - 1) / step;
    long long skipped = 0;
    for (const Line& line : lines) {
        if (is_blank(line) && line.text.size() < right) {
            skipped = skipped > 0 ? skipped : line.number;
            continue;
        }
        if (is_blank(line) && draft.rows.back().cells.front() == '#' &&
            draft.rows.back().cells.back() == '#') {
            fail(line.number,
                 "this could be a blank line or a row of open cells. Delete it, or write the open "
                 "cells as dots");
        }
        const std::string_view text = line.text.substr(0, line.text.find_last_not_of('\t') + 1);
        std::string row;
        for (std::size_t at = left; at < std::min(right, text.size()); at += step) row += text[at];
        if (row.size() < width) {
            maze.short_rows.push_back(
                {static_cast<int>(draft.rows.size()), static_cast<int>(row.size()), line.number});
        }
        draft.add_row(line.number, base::pad(std::move(row), width));
    }
    if (skipped > 0)
        maze.notes.push_back("blank lines are not rows (" + line_name(skipped) + " is the first)");
}

void read_rows(const LineList& lines, std::string_view file, bool row_names, Draft& draft) {
    const std::string_view first = base::trim(lines[0].text);
    for (const char separator : {';', '\t', ','}) {
        const bool quoted = first.front() == '"' && separator == ',';
        if (quoted ||
            (is_one_of(separator, first) && (separator != '\t' || !is_one_of(',', first)))) {
            return read_separated(lines, separator, row_names, draft);
        }
    }
    const bool spaces_are_cells = !any(lines, [](const Line& line) {
        return any(line.text, [](char c) { return is_one_of(c, ".01%@-"); });
    });
    if (spaces_are_cells) return read_with_open_spaces(lines, file, draft);
    read_solid(lines, draft);
}

// A ruled line that touches the maze, and is as wide, may have been meant as a row.
void note_ruled_lines(const LineList& all, Draft& draft) {
    for (const long long number : {draft.rows.front().line - 1, draft.rows.back().line + 1}) {
        if (number < 1 || number > static_cast<long long>(all.size())) continue;
        const std::string_view text = base::trim(all[number - 1].text);
        if (text.size() == draft.rows[0].cells.size() && is_made_of(text, "=*_~-"))
            skip_words({all[number - 1]}, "a ruled line and not a row", draft.maze.notes);
    }
}

}  // namespace

void read_plain(std::string_view text, Draft& draft) {
    LineList lines;
    Lines all(text);
    while (const auto line = all.next()) lines.push_back(*line);
    const LineList whole = lines;
    take_notes_below(lines, draft.maze.notes);
    Preamble preamble = take_preamble(lines, draft.maze.notes);
    if (is_line_of_posts(base::trim(lines[0].text))) return read_thin_walls(lines, draft);

    read_rows(lines, text, preamble.row_names, draft);
    note_ruled_lines(whole, draft);
    if (auto& size = preamble.size) {
        const auto rows = static_cast<long long>(draft.rows.size());
        const auto cols = static_cast<long long>(draft.rows[0].cells.size());
        if (rows != cols && size->rows == cols && size->cols == rows) {
            std::swap(size->rows, size->cols);
            draft.maze.notes.push_back("the size on " + line_name(size->line) +
                                       " gives the width first");
        }
        const Row& top = draft.rows[0];
        if (rows == size->rows + 1 && cols != size->cols)
            fail(top.line,
                 "this is not a row of " + base::count_of(size->cols, "cell") +
                     ", as the size says. If it gives the ends, delete it and use --from and --to");
        size->check_against(draft.rows);
        draft.layout += draft.layout.empty() ? "with a size line" : ", with a size line";
    }
    apply_likely_legend(draft);
}

}  // namespace readers
