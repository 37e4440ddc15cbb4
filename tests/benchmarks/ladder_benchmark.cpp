// The ladder beside Boost.Graph and LEMON.
//   benchmark_ladder [DATA_FOLDER] [--benchmark_filter=longest/ ...]
// Our answers are timed from the strings and keep nothing between calls. The peers search a graph
// that is already built; building it is timed apart, and counts for nothing.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/arguments.h"
#include "cases.h"
#include "heap_meter.h"
#include "peers.h"
#include "race/ladder.h"

namespace {

struct Contestant {
    std::string name;
    std::function<int()> call;
    bool searches = true;  // false if it does some other work, timed for comparison
};

// Looks at every character and does nothing else: the floor for an answer that reads them all.
int read_once(const race::Grid& grid) {
    int found = 0;
    for (const std::string& line : grid) found += line.find('?') != std::string::npos;
    return found;
}

std::vector<Contestant> contestants(const race::Grid& grid) {
    std::vector<Contestant> all = {
        {"boost_build", [&grid] { return boost_search(grid) ? 1 : 0; }, false},
        {"lemon_build", [&grid] { return lemon_search(grid) ? 1 : 0; }, false},
        {"boost", boost_search(grid)},
        {"lemon", lemon_search(grid)}};
    for (const race::Rung& rung : race::ladder()) {
        all.push_back({rung.name, [&grid, &rung] { return rung.solve(grid); }});
    }
    all.push_back({"read_once", [&grid] { return read_once(grid); }, false});
    return all;
}

// All figures are filed under "group/maze/contestant", which is also the benchmark's name.
using Figures = std::map<std::string, double>;

std::string key(const Group& group, const race::Track& maze, const std::string& contestant) {
    return group.name + '/' + maze.name + '/' + contestant;
}

// Keeps each benchmark's median CPU time, in microseconds.
struct Medians : benchmark::ConsoleReporter {
    Figures times;

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.repetitions > 1 && run.aggregate_name != "median") continue;
            times[run.run_name.function_name] = run.GetAdjustedCPUTime();
        }
    }
};

// Checks each contestant's answer, registers it, and notes its peak memory for each cell.
void enter(const Group& group, const race::Track& maze, Figures& memory) {
    const int expected = race::ladder().front().solve(maze.grid);
    const auto cells = static_cast<double>(maze.grid.size() * maze.grid[0].size());
    for (const Contestant& contestant : contestants(maze.grid)) {
        const std::string name = key(group, maze, contestant.name);
        int moves = 0;
        const std::size_t bytes = peak_heap_bytes([&] { moves = contestant.call(); });
        memory[name] = static_cast<double>(bytes) / cells;
        if (contestant.searches && moves != expected) throw std::runtime_error(name + " is wrong");
        benchmark::RegisterBenchmark(name.c_str(), [contestant](benchmark::State& state) {
            while (state.KeepRunning()) benchmark::DoNotOptimize(contestant.call());
        })->Unit(benchmark::kMicrosecond);
    }
}

// Of the same mazes and contestants, wherever both peers were timed.
Figures speed_ups(const Figures& times) {
    Figures ratios;
    for (const auto& [name, time] : times) {
        const std::string maze = name.substr(0, name.rfind('/') + 1);
        const auto boost = times.find(maze + "boost");
        const auto lemon = times.find(maze + "lemon");
        if (boost == times.end() || lemon == times.end()) continue;
        ratios[name] = std::min(boost->second, lemon->second) / time;
    }
    return ratios;
}

// A column for each maze and a row for each contestant that the filter let run on all of them.
void print_table(const char* title, const Group& group, const Figures& figures) {
    bool begun = false;
    for (const Contestant& contestant : contestants({"SE"})) {
        std::vector<double> row;
        for (const race::Track& maze : group.mazes) {
            const auto found = figures.find(key(group, maze, contestant.name));
            if (found != figures.end()) row.push_back(found->second);
        }
        if (row.size() != group.mazes.size()) continue;
        if (!begun) {
            std::printf("\n%s: %s\n%-14s", group.name.c_str(), title, "");
            for (const race::Track& maze : group.mazes) std::printf(" %15.15s", maze.name.c_str());
            std::printf(" %15s\n", "geometric mean");
            begun = true;
        }
        std::printf("%-14s", contestant.name.c_str());
        double logs = 0;
        for (const double figure : row) {
            std::printf(" %15.2f", figure);
            logs += std::log(figure);
        }
        std::printf(" %15.2f\n", std::exp(logs / static_cast<double>(row.size())));
    }
}

int run(const base::Strings& words) {
    const base::Strings rest = base::Arguments(words).rest(1);
    const bool has_shared = !std::string(SHARED_FOLDER).empty();
    const std::string data = !rest.empty() ? rest[0] : has_shared ? SHARED_FOLDER "/data" : "";
    if (data.empty()) std::puts("No data folder is named, so the Moving AI maps are left out.");
    const std::vector<Group> all = groups(data);
    Figures memory;
    for (const Group& group : all) {
        for (const race::Track& maze : group.mazes) enter(group, maze, memory);
    }

    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    for (auto entry = memory.begin(); entry != memory.end();) {
        entry = medians.times.count(entry->first) != 0 ? std::next(entry) : memory.erase(entry);
    }
    for (const Group& group : all) {
        print_table("median CPU time in microseconds", group, medians.times);
        print_table("peak heap in bytes for each cell", group, memory);
        print_table("times faster than the better peer's search", group, speed_ups(medians.times));
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    // Many short runs in a shuffled order, so that a busy spell slows everyone alike. The same
    // flags on the command line come later, and win.
    std::string defaults[] = {"--benchmark_repetitions=15", "--benchmark_min_time=0.02",
                              "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> words = {argv[0]};
    for (std::string& flag : defaults) words.push_back(flag.data());
    words.insert(words.end(), argv + 1, argv + argc);
    int count = static_cast<int>(words.size());
    benchmark::Initialize(&count, words.data());
    return base::run_main(count, words.data(), run);
}
