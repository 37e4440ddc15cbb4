// From rows of characters to walls, open cells and marks.
#include <algorithm>
#include <array>

#include "read/maze_parts.h"

namespace readers {
namespace {

constexpr Legend dotted{"text (# wall, . open)", "#", ".", "SAsa", "EBGebg"};
constexpr Legend spaced{"text (# wall, space open)", "#", " ", "SAsa", "EBGebg"};
constexpr Legend binary{"0/1 table (1 wall, 0 open)", "1", "0", "SAsa", "EBGebg"};
constexpr Legend pacman{"Pacman layout (% wall, P start, . goal)", "%", " Go1234", "P", "."};
constexpr Legend stanford{"CS106B maze (@ wall, - open)", "@", "-", "Ss", "Ee"};

// "S or A", leaving out the lower-case twins.
std::string listed(std::string_view characters) {
    Strings names;
    for (const char c : characters) {
        if (c < 'a') names.push_back(c == ' ' ? "space" : std::string(1, c));
    }
    return base::join(names, " or ");
}

// The odd row out is the one to blame, even if it is the first.
void check_rectangle(const std::vector<Row>& rows) {
    const bool first_is_odd = rows.size() > 2 && rows[1].cells.size() == rows[2].cells.size();
    const Row& model = rows[first_is_odd ? 1 : 0];
    for (const Row& row : rows) {
        if (row.cells.size() == model.cells.size()) continue;
        fail(row.line, "this row has " + base::count_of(row.cells.size(), "cell") +
                           ", but the row on " + line_name(model.line) + " has " +
                           base::with_commas(model.cells.size()));
    }
    if (model.cells.empty()) fail(model.line, "the rows are empty");
}

}  // namespace

char table_cell(std::string_view text, long long line) {
    if (text.size() > 2 && is_one_of(text[0], "\"'") && text.back() == text[0]) {
        text = text.substr(1, text.size() - 2);
    }
    if (text.size() == 1) return text[0];
    if (text.empty()) fail(line, "a cell of the table is empty");
    const bool whole_float =
        is_digit(text[0]) && is_one_of(text[1], ".,eE") && is_made_of(text.substr(2), "0eE+");
    if (!whole_float)
        fail(line, cite(text) + " is not a cell. A table has 0 for open and 1 for wall");
    return text[0];
}

void apply_legend(const Legend& legend, Draft& draft) {
    Maze& maze = draft.maze;
    maze.format = std::string(legend.name) + (draft.layout.empty() ? "" : ", " + draft.layout);
    draft.start_letters = listed(legend.starts);
    draft.goal_letters = listed(legend.goals);
    const bool finishes = is_one_of('E', legend.goals);
    const auto has_goal = [&](const Row& row) {
        return row.cells.find_first_of(legend.goals) != std::string::npos;
    };
    const bool f_is_goal = finishes && !any(draft.rows, has_goal);
    std::array<char, 256> meaning{};
    for (const unsigned char c : legend.walls) meaning[c] = '#';
    for (const unsigned char c : legend.open) meaning[c] = '.';
    for (const unsigned char c : legend.starts) meaning[c] = 'S';
    for (const unsigned char c : f_is_goal ? "Ff" : legend.goals) meaning[c] = 'E';
    std::string known = ". It may have " + listed(legend.walls) + " for a wall and " +
                        listed(legend.open) + " for an open cell";
    if (!legend.starts.empty())
        known += ", " + draft.start_letters + " for the start, and " + draft.goal_letters +
                 " for the end";
    if (finishes) known += " (or F, if it has none of those)";

    for (Row& row : draft.rows) {
        for (std::size_t col = 0; col < row.cells.size(); ++col) {
            const char cell = meaning[static_cast<unsigned char>(row.cells[col])];
            if (cell == '\0') {
                const std::string shown =
                    row.cells[col] == '\t' ? "(a tab)" : cite(character_at(row.cells, col));
                fail(row.line, "unknown character " + shown + " in column " + std::to_string(col) +
                                   " of this " + std::string(legend.name) + known +
                                   ". If it is the wall, give --wall with it");
            }
            row.cells[col] = cell == '#' ? '#' : '.';
            if (cell != 'S' && cell != 'E') continue;
            // Two are enough to show that there are too many.
            std::vector<Mark>& marks = cell == 'S' ? draft.starts : draft.goals;
            if (marks.size() < 2) marks.push_back({Pos(draft.row_lines.size(), col), row.line});
        }
        draft.row_lines.push_back(row.line);
    }
    check_rectangle(draft.rows);
    for (Row& row : draft.rows) maze.grid.push_back(std::move(row.cells));
    draft.rows = {};
}

void apply_likely_legend(Draft& draft) {
    std::array<long long, 256> count{};
    for (const Row& row : draft.rows) {
        for (const unsigned char c : row.cells) ++count[c];
    }
    const long long text = count['#'] + count['.'];
    const long long digits = count['0'] + count['1'];
    const long long dashes = count['@'] + count['-'];
    if (count['%'] > count['#'] && (count['P'] > 0 || count['%'] > count['.'])) {
        apply_legend(pacman, draft);
    } else if (digits > std::max(text, dashes)) {
        apply_legend(binary, draft);
    } else if (dashes > text) {
        apply_legend(stanford, draft);
        // With no marks, this format runs from corner to corner.
        if (!draft.starts.empty() || !draft.goals.empty()) return;
        const Strings& grid = draft.maze.grid;
        draft.starts = {{{0, 0}, draft.row_lines.front()}};
        draft.goals = {{Pos(grid.size() - 1, grid[0].size() - 1), draft.row_lines.back()}};
    } else {
        apply_legend(count[' '] > count['.'] ? spaced : dotted, draft);
    }
}

}  // namespace readers
