// Times ./course maze and network on growing files: reading, the reference search and the wave.
//   real_input [--limits]     --limits goes on to 100 million cells and 20 million links
// Each size runs in a process of its own, so that the peak memory is that size's alone.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <random>

#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "explore/commands.h"
#include "project/project.h"

namespace {

// A quarter of the cells are walls, but none on the edge, so that the far corner is reached.
void write_maze(const std::string& file, long long cells) {
    std::mt19937 random(1);
    std::ofstream out(file);
    const long long rows = cells / 2000;
    for (long long row = 0; row < rows; ++row) {
        std::string line(2000, '.');
        for (int col = 1; row > 0 && col < 1999; ++col) line[col] = random() % 4 == 0 ? '#' : '.';
        if (row == 0) line.front() = 'S';
        if (row == rows - 1) line.back() = 'E';
        out << line << '\n';
    }
}

// Five links for each vertex, to others chosen at random.
void write_network(const std::string& file, long long links) {
    std::mt19937 random(2);
    std::ofstream out(file);
    for (long long link = 0; link < links; ++link)
        out << link / 5 << ' ' << random() % (links / 5) << '\n';
}

// Runs one command in this process, and ends its output with a line "SECONDS BYTES".
int run_one(const base::Strings& words) {
    (words[0] == "maze" ? explore::maze
                        : explore::network)(base::Arguments({words.begin() + 1, words.end()}));
    std::cout << base::cpu_seconds() << ' ' << base::peak_memory_bytes() << '\n';
    return 0;
}

void measure(const std::string& name, long long size) {
    const base::Scratch scratch;
    const std::string file = (scratch / "input.txt").string();
    (name == "maze" ? write_maze : write_network)(file, size);
    base::Command command({project::program("real_input").string(), name, file});
    if (name == "network") command.words.insert(command.words.end(), {"0", "1"});
    command.environment = {"COURSE_ANSWERS=" + scratch.path().string()};
    double seconds = 1e9;
    double bytes = 0;
    for (int run = 0; run < (size > 10'000'000 ? 1 : 5); ++run) {
        const base::Finished finished = base::run(command);
        if (finished.status != 0) throw base::UserError(finished.output);
        const base::Strings figures = base::split(base::lines_of(finished.output).back(), ' ');
        seconds = std::min(seconds, std::stod(figures[0]));
        bytes = std::stod(figures[1]);
    }
    const auto count = static_cast<double>(size);
    std::printf("| %s %s | %.3f s | %.0f ns | %.0f MB | %.1f |\n", base::with_commas(size).c_str(),
                name == "maze" ? "cells" : "links", seconds, seconds * 1e9 / count, bytes / 1e6,
                bytes / count);
}

int run(const base::Strings& words) {
    if (!words.empty() && (words[0] == "maze" || words[0] == "network")) return run_one(words);
    base::Arguments arguments(words);
    const bool limits = arguments.flag("--limits");
    arguments.rest(0);
    std::printf("| input | CPU time | each | peak memory | bytes each |\n|---|---|---|---|---|\n");
    for (const long long millions : {1, 2, 5, 10}) measure("maze", millions * 1'000'000);
    if (limits) measure("maze", 100'000'000);
    for (const long long tenths : {1, 2, 5, 10}) measure("network", tenths * 100'000);
    if (limits) measure("network", 20'000'000);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return base::run_main(argc, argv, run);
}
