// Linked with the learner's shortest_path:  PROGRAM MAZE RESULT
// Times it on the rows in the file MAZE, and writes "MOVES SECONDS" to the file RESULT.
#include <sstream>

#include "base/arguments.h"
#include "base/files.h"
#include "base/os.h"
#include "race/stopwatch.h"

int shortest_path(const race::Grid& grid);

int main(int argc, char** argv) {
    return base::run_main(argc, argv, [](const base::Strings& files) {
        base::crash_quietly();
        base::silence(base::Stream::output);
        base::silence(base::Stream::error);
        const race::Grid grid = base::lines_of(base::read_file(files.at(0)));
        const race::Lap lap = race::time_calls(shortest_path, grid);
        std::ostringstream result;
        result << lap.moves << ' ' << lap.seconds;
        base::write_file(files.at(1), result.str());
        return 0;
    });
}
