#include <algorithm>
#include <filesystem>
#include <iostream>

#include "06_grids/exercises.h"
#include "base/os.h"
#include "explore/commands.h"
#include "explore/report.h"
#include "explore/wave.h"
#include "read/ends.h"
#include "read/lines.h"

namespace explore {
namespace {

// What is missing from a short row may be open cells or may be the outside. Either will do, unless
// it changes the answer.
void refuse_if_short_rows_matter(const Request& request, const readers::Maze& maze,
                                 const draw::MazeWave& wave) {
    const auto crossed = std::find_if(
        maze.short_rows.begin(), maze.short_rows.end(),
        [&](const auto& row) { return wave.dist[row.row * wave.cols + wave.cols - 1] >= 0; });
    if (crossed == maze.short_rows.end()) return;
    readers::Maze walled = maze;
    for (const auto& row : maze.short_rows) {
        walled.grid[row.row].replace(row.length, std::string::npos, wave.cols - row.length, '#');
    }
    if (wave_through(walled).route.size() == wave.route.size()) return;
    request.refuse(readers::line_name(crossed->line) +
                   ": this row is shorter than the others, and the answer depends on " +
                   "whether the missing cells are open. Fill every row to " +
                   base::count_of(wave.cols, "cell") + ", with spaces or #");
}

// A line of spaces above or below the maze may be a row of open cells, with a way round in it.
void refuse_if_spaces_matter(const Request& request, const readers::Maze& maze,
                             const draw::MazeWave& wave, bool ends_given) {
    if (maze.spaces_above == 0 && maze.spaces_below == 0) return;
    readers::Maze taller = maze;
    const std::string open(wave.cols, '.');
    if (maze.spaces_below > 0) taller.grid.push_back(open);
    if (maze.spaces_above > 0) {
        taller.grid.insert(taller.grid.begin(), open);
        ++taller.start.first;
        ++taller.goals[0].first;
    }
    const bool moves_the_ends = ends_given && maze.spaces_above > 0;
    if (!moves_the_ends && wave_through(taller).route.size() == wave.route.size()) return;
    request.refuse(
        readers::line_name(maze.spaces_above > 0 ? maze.spaces_above : maze.spaces_below) +
        ": the answer depends on whether a line of spaces at the top or the bottom is "
        "a row. Delete it, or write the open cells as dots");
}

void draw_in_terminal(base::Strings grid, const draw::MazeWave& wave, bool has_picture) {
    const base::TerminalSize screen = base::terminal_size();
    if (wave.cols > screen.cols || wave.rows > std::max(screen.rows, 64)) {
        say("route", wave.route.empty() ? "none"
                     : has_picture      ? "the course's, too large for the terminal"
                                   : "too large for the terminal; --picture FILE.svg draws it");
        return;
    }
    say("route", wave.route.empty() ? "none; the course's wave from S reaches the cells marked ~"
                                    : "the course's, from S to E, marked *");
    for (int cell = 0; cell < wave.rows * wave.cols; ++cell) {
        char& shown = grid[cell / wave.cols][cell % wave.cols];
        if (shown == '.')
            shown = wave.route.empty() && wave.dist[cell] > 0 ? '~'
                    : wave.steps_per_move > 1                 ? ' '
                                                              : '.';
    }
    for (const int cell : wave.route) {
        if (cell != wave.start && cell != wave.goal) grid[cell / wave.cols][cell % wave.cols] = '*';
    }
    // Characters are about twice as tall as they are wide.
    const char* const gap = 2 * wave.cols <= screen.cols ? " " : "";
    for (const std::string& row : grid) {
        std::cout << '\n';
        for (std::size_t col = 0; col < row.size(); ++col) {
            const std::string cell(1, row[col]);
            const auto colour = cell == "."                  ? base::Colour::dim
                                : cell == "S" || cell == "E" ? base::Colour::yellow
                                                             : base::Colour::green;
            std::cout << (col > 0 ? gap : "")
                      << (cell == "#" || cell == " " ? cell : base::paint(colour, cell));
        }
    }
    std::cout << "\n\n";
}

void say_maze(const Request& request, const readers::Maze& maze, readers::Pos goal) {
    const auto [rows, cols] = maze.in_file(readers::Pos(maze.grid.size(), maze.grid[0].size()));
    say_what_was_read(request, maze.format,
                      base::count_of(rows, "row") + ", " + base::count_of(cols, "column"),
                      maze.notes);
    if (!maze.short_rows.empty()) {
        say("note", "filled out " + base::count_of(maze.short_rows.size(), "short row") +
                        ", from " + readers::line_name(maze.short_rows[0].line) +
                        "; open or not, the answer is the same");
    }
    if (maze.thin_walls)
        say("note",
            "shortest_path gets a grid with rows and columns for the walls too, and its count is "
            "halved");
    const auto place = [&](readers::Pos at) {
        const auto [row, col] = maze.in_file(at);
        return "row " + std::to_string(row) + ", column " + std::to_string(col);
    };
    say("from", place(maze.start));
    say("to",
        place(goal) + (maze.goals.size() > 1
                           ? ", the nearest of " + base::count_of(maze.goals.size(), "goal cell")
                           : ""));
}

std::string moves_of(long long steps, const readers::Maze& maze) {
    if (steps < 0 || !maze.thin_walls) return std::to_string(steps);
    return std::to_string(steps / 2) + (steps % 2 == 0 ? "" : ".5");
}

}  // namespace

void maze(base::Arguments arguments) {
    const readers::Ends ends = readers::take_ends(arguments);
    const Request request = take_request(arguments, {"maze.txt", "", ""});
    readers::Maze maze =
        request.read([&](std::string_view text) { return readers::read_maze(text, ends); });
    const draw::MazeWave wave = wave_through(maze);
    refuse_if_short_rows_matter(request, maze, wave);
    refuse_if_spaces_matter(request, maze, wave, ends.from || ends.to);
    const readers::Pos goal(wave.goal / wave.cols, wave.goal % wave.cols);
    say_maze(request, maze, goal);

    maze.grid[goal.first][goal.second] = 'E';
    maze.grid[maze.start.first][maze.start.second] = 'S';
    const bool same = goal == maze.start;
    const int reference = same ? 0 : shortest_path(maze.grid);
    const Turn turn = same ? Turn() : try_shortest_path(maze.grid);
    const long long steps = turn.result == Turn::answered ? turn.result_as<int>() : reference;
    // The answer comes after the drawing, where it stays in view.
    draw_in_terminal(std::move(maze.grid), wave, request.picture.has_value());
    say_whose_code("shortest_path", turn);
    say("moves", moves_of(steps, maze));
    if (steps != reference) {
        say("warning", "your shortest_path differs from the reference, which gives " +
                           moves_of(reference, maze));
    }
    if (request.picture) {
        const std::string result =
            reference < 0 ? "No route" : base::count_of(reference / maze.steps_per_move(), "move");
        request.save_picture(draw::maze_wave_svg(
            wave, result + " through " + std::filesystem::path(request.name).filename().string()));
    }
}

void rows(base::Arguments arguments) {
    const base::Strings files = arguments.rest(2);
    readers::Maze maze = readers::read_maze(readers::decode(readers::load(files.at(0))));
    maze.grid[maze.goals[0].first][maze.goals[0].second] = 'E';
    maze.grid[maze.start.first][maze.start.second] = 'S';
    base::write_file(files.at(1), base::join(maze.grid, "\n"));

    if (maze.thin_walls)
        maze.notes.emplace_back("each wall has a cell of its own, so one move is two steps");
    if (maze.goals.size() > 1) maze.notes.emplace_back("E is the first of its goals");
    if (!maze.short_rows.empty()) maze.notes.emplace_back("short rows are filled with open cells");
    std::cout << "Read as " << maze.format << ".\n";
    for (const std::string& note : maze.notes) std::cout << "Note: " << note << '\n';
}

}  // namespace explore
