#include "read/maze.h"

#include "read/maze_parts.h"
#include "read/size_limits.h"

namespace readers {
namespace {

std::string place(Pos at) {
    return std::to_string(at.first) + ',' + std::to_string(at.second);
}

// Where a Moving AI header starts, if one is among the first lines.
std::optional<Lines> find_moving_ai(std::string_view text) {
    Lines lines(text);
    for (int tried = 0; tried < 10; ++tried) {
        const Lines before = lines;
        const auto line = lines.next_filled();
        if (!line) break;
        const std::string start = lower(line->text.substr(0, 40));
        if (tokens(start) == Views{"type", "octile"}) return before;
    }
    return std::nullopt;
}

void read_moving_ai(Lines lines, const Ends& given, Draft& draft) {
    StatedSize size;
    while (true) {
        const auto line = lines.next_filled();
        if (!line) fail("the Moving AI header has no \"map\" line, so the file is cut short");
        const std::string text = lower(line->text);
        const Views words = tokens(text);
        if (text == "map") break;
        if (words.size() == 2 && words[0] == "type") continue;
        const auto number = words.size() == 2 ? whole_number(words[1]) : std::nullopt;
        if (!number || (words[0] != "height" && words[0] != "width")) {
            fail(line->number,
                 "expected \"height N\", \"width N\" or \"map\", not " + cite(line->text));
        }
        (words[0] == "height" ? size.rows : size.cols) = *number;
        if (words[0] == "height") size.line = line->number;
    }
    if (size.rows == 0 || size.cols == 0) {
        fail(size.line, "the Moving AI header needs a height and a width of at least 1");
    }
    size.check_against_limit();
    while (const auto line = lines.next_filled())
        draft.add_row(line->number, std::string(line->text));
    size.check_against(draft.rows);
    // Water can be entered only from water. A path that starts in it may come out, and never go
    // back.
    const auto is_water = [&](std::optional<Pos> at) {
        return at && at->first < size.rows && at->second < size.cols &&
               draft.rows[at->first].cells[at->second] == 'W';
    };
    if (is_water(given.from) && !is_water(given.to))
        fail(
            "--from is in water and --to is not. Water can be left but not entered, and "
            "shortest_path has no one-way moves. Give two ends in water, or two on land");
    apply_legend(is_water(given.from) ? Legend{"Moving AI map, by water", "@OT.GS#", "W", "", ""}
                                      : Legend{"Moving AI map", "@OTW#", ".GS", "", ""},
                 draft);
}

// The same file with # for its walls. In a table of 0 and 1, the two change places.
std::string with_usual_walls(std::string_view text, const std::string& wall) {
    std::string renamed;
    for (Lines lines(text); const auto line = lines.next();) {
        std::string row(line->text);
        const bool is_size =
            whole_number(base::replace_all(row, " ", "")) && !is_made_of(row, "01 ");
        if (wall == "0" || wall == "1") {
            for (char& cell : row)
                cell = !is_size && wall == "0" && is_one_of(cell, "01")
                           ? static_cast<char>('0' + '1' - cell)
                           : cell;
        } else if (!is_size) {
            if (wall != "#" && is_one_of('#', row) && base::contains(row, wall))
                fail(line->number, "this row has # as well as " + cite(wall) +
                                       ", and only one of them can be the wall");
            row = base::replace_all(row, wall, "#");
        }
        renamed += row + '\n';
    }
    return renamed;
}

// Walls along the top and both sides, and several gaps along the bottom.
void note_a_missing_floor(Maze& maze) {
    const Strings& grid = maze.grid;
    const auto gaps = [](const std::string& row) {
        return std::count(row.begin(), row.end(), '.');
    };
    const auto is_open = [](const std::string& row) {
        return row.front() == '.' || row.back() == '.';
    };
    if (grid.size() > 1 && gaps(grid[0]) <= 1 && gaps(grid.back()) > 1 &&
        std::count_if(grid.begin(), grid.end(), is_open) <= 1)
        maze.notes.emplace_back(
            "it has a wall along its top and its sides, but not along its bottom. Is the file cut "
            "short?");
}

Pos given_end(const Draft& draft, Pos given, const std::string& option) {
    const Maze& maze = draft.maze;
    const auto [rows, cols] = maze.in_file(Pos(maze.grid.size(), maze.grid[0].size()));
    const auto [row, col] = given;
    if (row < 0 || row >= rows || col < 0 || col >= cols) {
        fail(option + ' ' + place(given) +
             " is outside the maze, whose ROW,COLUMN runs from 0,0 to " +
             place({rows - 1, cols - 1}));
    }
    if (maze.thin_walls) return {2 * row + 1, 2 * col + 1};
    if (maze.grid[row][col] == '#') {
        fail(draft.row_lines[row],
             option + ' ' + place(given) + " is on a wall (it is ROW,COLUMN, counted from 0)");
    }
    return given;
}

Pos marked_end(const Draft& draft, const std::vector<Mark>& marks, const std::string& end,
               const std::string& option) {
    const Maze& maze = draft.maze;
    if (marks.size() > 1) {
        fail(marks[1].line, "there is a second " + end + " at " + place(maze.in_file(marks[1].at)) +
                                "; the first is at " + place(maze.in_file(marks[0].at)) + " on " +
                                line_name(marks[0].line) + ". Keep one, or choose with " + option +
                                " ROW,COLUMN");
    }
    const auto [at, line] = marks[0];
    if (maze.grid[at.first][at.second] == '#') {
        fail(line, "the " + end + ", in the corner at " + place(at) +
                       ", is on a wall. Give another with " + option + " ROW,COLUMN");
    }
    return at;
}

void choose_ends(Draft& draft, const Ends& given) {
    Maze& maze = draft.maze;
    const bool no_start = !given.from && draft.starts.empty();
    const bool no_goal = !given.to && draft.goals.empty();
    if (no_start || no_goal) {
        const std::string& letters = no_start ? draft.start_letters : draft.goal_letters;
        const bool neither = no_start && no_goal;
        fail(draft.row_lines.front(), "the " + maze.format + " that begins here marks no " +
                                          (neither    ? "start and no end"
                                           : no_start ? "start"
                                                      : "end") +
                                          (letters.empty() || neither ? "" : " (" + letters + ")") +
                                          ". Give" + (no_start ? " --from ROW,COLUMN" : "") +
                                          (no_goal ? " --to ROW,COLUMN" : "") + ", counted from 0");
    }
    maze.start = given.from ? given_end(draft, *given.from, "--from")
                            : marked_end(draft, draft.starts, "start", "--from");
    if (given.to) {
        maze.goals = {given_end(draft, *given.to, "--to")};
    } else if (maze.thin_walls) {
        for (const Mark& mark : draft.goals) maze.goals.push_back(mark.at);
    } else {
        maze.goals = {marked_end(draft, draft.goals, "end", "--to")};
    }
}

}  // namespace

void Draft::add_row(long long line, std::string row) {
    cells += static_cast<long long>(row.size());
    check_limit(line, cells, most_cells, "cells");
    rows.push_back({line, std::move(row)});
}

void StatedSize::check_against_limit() const {
    if (rows > most_cells || cols > most_cells || rows * cols > most_cells) {
        fail(line, "the stated size is too large: the limit is " + base::with_commas(most_cells) +
                       " cells");
    }
}

void StatedSize::check_against(const std::vector<Row>& found) const {
    const auto count = static_cast<long long>(found.size());
    if (count != rows) {
        fail(line, (rows == 1 ? "it says there is " : "it says there are ") +
                       base::count_of(rows, "row") + ", but the file has " +
                       base::with_commas(count) + (count < rows ? ". Is it cut short?" : ""));
    }
    for (const Row& row : found) {
        const auto width = static_cast<long long>(row.cells.size());
        if (width == cols) continue;
        fail(row.line, "this row has " + base::count_of(width, "cell") +
                           ", but the stated size has " + base::count_of(cols, "column"));
    }
}

Maze read_maze(std::string_view text, const Ends& given) {
    Draft draft;
    const std::string renamed = given.wall.empty() ? "" : with_usual_walls(text, given.wall);
    if (!given.wall.empty()) {
        text = renamed;
        draft.maze.notes.push_back("each " + cite(given.wall) + " was read as a wall");
    }
    if (const auto header = find_moving_ai(text)) {
        read_moving_ai(*header, given, draft);
    } else if (const auto inside = long_string_in(text)) {
        read_plain(*inside, draft);
    } else if (is_code(text)) {
        read_code(text, draft);
    } else {
        read_plain(text, draft);
    }
    choose_ends(draft, given);
    note_a_missing_floor(draft.maze);
    return std::move(draft.maze);
}

}  // namespace readers
