#include "race/learner.h"

#include <exception>
#include <sstream>

#include "base/files.h"
#include "base/os.h"
#include "judge/attempt.h"
#include "judge/check.h"
#include "runner/protocol.h"

namespace race {
namespace {

const project::Exercise& exercise() {
    return project::find_exercise("shortest_path");
}

Timing time_without_guards(const Grid& grid, long long cells) {
    const base::Scratch folder(project::memory_folder() / "answers");
    base::write_file(folder / "maze", runner::literals(grid));
    base::Command command(
        {judge::build_optimised(exercise(), {TIMER_LIBRARY, BASE_LIBRARY}).string(),
         (folder / "maze").string(), (folder / "result").string()});
    const base::Scratch files(folder.path());
    command.folder = files.path().string();
    command.must_stop = [&] { return base::bytes_in(files.path()) > runner::most_bytes_written; };
    command.seconds = 20 + static_cast<double>(cells) / 100'000;
    const base::Finished finished = base::run(command);
    if (finished.stopped)
        return {command.must_stop() ? "It wrote too much to files." : "It took too long.", {}};
    if (finished.status != 0 || !base::fs::exists(folder / "result")) {
        return {"It stopped without an answer when it was called again and again.", {}};
    }
    Timing entry;
    std::istringstream(base::read_file(folder / "result")) >> entry.lap.moves >> entry.lap.seconds;
    return entry;
}

}  // namespace

bool learner_has_solved() {
    return judge::is_solved(exercise());
}

Timing time_learner(const Grid& grid, int moves) {
    const long long cells = static_cast<long long>(grid.size()) * grid[0].size();
    try {
        // The maze may be far larger than the checker's, so the first call is under a budget.
        const runner::Outcome outcome = judge::attempt(exercise(), runner::literals(grid), cells);
        if (outcome.ending != runner::Ending::returned)
            return {"It " + runner::what_happened(outcome) + '.', {}};
        Timing entry = time_without_guards(grid, cells);
        if (entry.trouble.empty() && entry.lap.moves != moves) {
            entry.trouble = "It returned " + std::to_string(entry.lap.moves) + ", not " +
                            std::to_string(moves) + '.';
        }
        return entry;
    } catch (const std::exception& error) {
        return {error.what(), {}};
    }
}

}  // namespace race
