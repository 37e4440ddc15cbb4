// ./course race [FILE [--from R,C] [--to R,C]]
#include <iostream>
#include <string>
#include <vector>

#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "base/terminal.h"
#include "race/chart.h"
#include "race/ladder.h"
#include "race/learner.h"
#include "read/decode.h"
#include "read/ends.h"

namespace race {
namespace {

void say(const std::string& text) {
    for (const std::string& line : base::wrap(text, base::terminal_size().cols - 1)) {
        std::cout << base::printable(line) << '\n';
    }
}

// With S and E written in. Of several goals, E is the nearest that can be reached.
Grid marked(const readers::Maze& maze) {
    Grid best;
    int fewest = -1;
    for (const readers::Pos& goal : maze.goals) {
        if (goal == maze.start) throw base::UserError("a race needs two different ends");
        Grid grid = maze.grid;
        grid[maze.start.first][maze.start.second] = 'S';
        grid[goal.first][goal.second] = 'E';
        const int moves = ladder().back().solve(grid);
        if (fewest >= 0 && (moves < 0 || moves >= fewest)) continue;
        best = std::move(grid);
        fewest = moves;
    }
    return best;
}

Track track_from(const std::string& file, const readers::Ends& ends) {
    const std::string name = file == "-" ? "standard input" : file;
    const std::string bytes = readers::load(file);  // Its complaints name the file already.
    try {
        const readers::Maze maze = readers::read_maze(readers::decode(bytes), ends);
        Grid grid = marked(maze);
        for (const std::string& note : maze.notes) say("Note: " + note);
        if (maze.thin_walls) say("Note: the walls get cells of their own, so moves count double.");
        if (!maze.short_rows.empty()) say("Note: short rows are filled out with open cells.");
        return {name, std::move(grid)};
    } catch (const base::UserError& error) {
        throw base::UserError(name + ": " + error.what());
    }
}

void run_track(const Track& track, bool with_learner) {
    std::vector<Bar> bars;
    Lap reference;
    Timing learner;
    {
        const base::Waiting waiting("Racing");
        for (const Rung& rung : ladder()) {
            const Lap lap = time_calls(rung.solve, track.grid);
            if (bars.empty()) reference = lap;
            bars.push_back({rung.name, lap.seconds});
        }
        if (with_learner) learner = time_learner(track.grid, reference.moves);
    }
    if (with_learner && learner.trouble.empty()) {
        bars.insert(bars.begin(), {"yours", learner.lap.seconds, true});
    }
    std::cout << '\n'
              << base::paint(base::Colour::bold, base::printable(track.name)) << ": "
              << track.grid.size() << " x " << track.grid[0].size() << ", "
              << (reference.moves < 0 ? "no route" : base::count_of(reference.moves, "move"))
              << '\n'
              << chart(bars, reference.seconds, base::terminal_size().cols);
    if (!learner.trouble.empty()) say("Your shortest_path is left out. " + learner.trouble);
    std::cout.flush();
}

int run(const base::Strings& words) {
    base::Arguments arguments(words);
    const readers::Ends ends = readers::take_ends(arguments);
    const base::Strings files = arguments.rest(1);
    if (files.empty() && (ends.from || ends.to)) {
        throw base::UserError("--from and --to need a maze file");
    }
    const std::vector<Track> all =
        files.empty() ? tracks(512) : std::vector<Track>{track_from(files[0], ends)};

    const bool with_learner = learner_has_solved();
    if (!with_learner) {
        say("Your shortest_path is not solved yet, so the others race without it. "
            "See ./course check shortest_path");
    }
    say("Each bar is the time for one call, so shorter is better. Beside it is how many times "
        "faster than the reference that is.");
    for (const Track& track : all) run_track(track, with_learner);
    std::cout << '\n';
    say("The numbered answers are in solutions/faster, and docs/faster.md explains them. Take "
        "small gaps lightly: the same code can vary by up to twice from one program to another.");
    return 0;
}

}  // namespace
}  // namespace race

int main(int argc, char** argv) {
    return base::run_main(argc, argv, race::run);
}
