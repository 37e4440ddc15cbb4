// How many answers `./course trace` can replay.
//
//     replay_rate [--lesson] [--edits N] [PATH...]
//
// A PATH is an answer, or a folder of them. An answer is to the exercise that its name begins with
// or that its folder is named after, or else to shortest_path. --edits adds a seeded sample of the
// catalogue's mistakes. Each is replayed on the input that fails; with --lesson, on the one that
// the lesson draws, which saves judging it.
#include <algorithm>
#include <iostream>

#include "base/arguments.h"
#include "base/os.h"
#include "catalogue/catalogue.h"
#include "checker/kind.h"
#include "judge/attempt.h"
#include "project/project.h"

namespace {

namespace fs = std::filesystem;
using base::Strings;

struct Sample {
    std::string name;
    const project::Exercise* exercise;
    std::string source;
};

Sample from_file(const fs::path& file) {
    Sample sample = {file.string(), &project::find_exercise("shortest_path"),
                     base::read_file(file)};
    for (const project::Exercise& exercise : project::exercises()) {
        if (base::starts_with(file.filename().string(), exercise.name + '.') ||
            file.parent_path().filename() == exercise.name) {
            sample.exercise = &exercise;
        }
    }
    return sample;
}

std::vector<Sample> from_paths(const Strings& paths) {
    std::vector<fs::path> files;
    for (const std::string& path : paths) {
        if (!fs::is_directory(path)) {
            files.emplace_back(path);
            continue;
        }
        for (const auto& entry : fs::recursive_directory_iterator(path)) {
            if (entry.path().extension() == ".cpp") files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    std::vector<Sample> samples(files.size());
    std::transform(files.begin(), files.end(), samples.begin(), from_file);
    return samples;
}

std::vector<Sample> from_catalogue(std::size_t most) {
    std::vector<Sample> samples;
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        for (const catalogue::Edit& edit : mistake.edits) {
            const project::Exercise& exercise = project::find_exercise(edit.exercise);
            samples.push_back({mistake.id + " in " + exercise.name, &exercise,
                               catalogue::apply(edit, base::read_file(exercise.reference()))});
        }
    }
    checker::Random(12).shuffle(samples);
    samples.resize(std::min(most, samples.size()));
    return samples;
}

int measure(const Strings& words) {
    base::Arguments arguments(words);
    const bool on_lessons_input = arguments.flag("--lesson");
    std::vector<Sample> samples =
        from_catalogue(std::stoul(arguments.option("--edits").value_or("0")));
    for (Sample& sample : from_paths(arguments.rest(10'000))) samples.push_back(std::move(sample));
    if (samples.empty())
        throw base::UserError("usage: replay_rate [--lesson] [--edits N] [PATH...]");

    int compiling = 0, replayed = 0, drawn = 0;
    for (const Sample& sample : samples) {
        const base::Scratch scratch;
        base::write_file(scratch / "yours.cpp", sample.source);
        base::Command command({project::program("course").string(), "trace", sample.exercise->name,
                               "--file", (scratch / "yours.cpp").string(), "--page",
                               (scratch / "page").string()});
        if (on_lessons_input) command.words.push_back(judge::drawn_case(*sample.exercise).text());
        const base::Finished finished = base::run(command);
        if (base::contains(finished.output, "yours.cpp does not compile")) {
            std::cout << "does not compile  " << sample.name << std::endl;
            continue;
        }
        ++compiling;
        if (finished.status != 0) {
            std::cout << "NO REPLAY         " << sample.name << '\n'
                      << finished.output << std::endl;
            continue;
        }
        const std::string page = base::read_file(scratch / "page");
        const bool has_roles = !base::contains(page, "\"items\":[],");
        ++replayed;
        drawn += has_roles;
        std::cout << (has_roles ? "replayed          " : "nothing to draw   ") << sample.name
                  << std::endl;
    }
    std::cout << replayed << " of " << compiling << " that compile were replayed, " << drawn
              << " with a queue or a table.\n";
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return base::run_main(argc, argv, measure);
}
