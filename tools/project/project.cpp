#include "project/project.h"

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/os.h"
#include "base/terminal.h"

namespace project {
namespace {

// COURSE_SETTINGS points a program at another build folder, such as a cross-compiled one.
const std::vector<Strings>& settings_lines() {
    static const std::vector<Strings> lines = [] {
        const char* other = std::getenv("COURSE_SETTINGS");
        std::vector<Strings> all;
        for (const auto& line : base::lines_of(base::read_file(other ? other : SETTINGS_FILE))) {
            all.push_back(base::split(line, '\t'));
        }
        return all;
    }();
    return lines;
}

// Changes when any file of the course does, or its configuration. A learner's files do not count.
std::string state_of_sources() {
    Strings states;
    const auto add = [&](const fs::path& file) {
        std::error_code gone;
        const auto changed = fs::last_write_time(file, gone).time_since_epoch().count();
        states.push_back(file.string() + std::to_string(static_cast<long long>(changed)));
    };
    add(source_folder() / "CMakeLists.txt");
    for (const char* folder : {"steps", "solutions", "tests", "tools"}) {
        for (fs::recursive_directory_iterator entry(source_folder() / folder), end; entry != end;
             ++entry) {
            const fs::path& file = entry->path();
            if (file.filename() == "node_modules") entry.disable_recursion_pending();
            const bool is_code = file.extension() == ".cpp" || file.extension() == ".h" ||
                                 file.extension() == ".cmake" ||
                                 file.filename() == "CMakeLists.txt";
            const auto is_answer = [&](const Exercise& each) { return file.stem() == each.name; };
            if (is_code && (folder != std::string("steps") ||
                            std::none_of(exercises().begin(), exercises().end(), is_answer)))
                add(file);
        }
    }
    std::sort(states.begin(), states.end());
    for (const Strings& line : settings_lines()) states.push_back(base::join(line, " "));
    return base::fingerprint(base::join(states, "\n"));
}

}  // namespace

std::string Exercise::test_name() const {
    return "step" + std::to_string(step) + '.' + name;
}

fs::path Exercise::step_file(const std::string& file) const {
    return source_folder() / "steps" / folder / file;
}

fs::path Exercise::answer() const {
    const char* elsewhere = std::getenv("COURSE_ANSWERS");
    return elsewhere ? fs::path(elsewhere) / (name + ".cpp") : step_file(name + ".cpp");
}

fs::path Exercise::reference() const {
    return source_folder() / "solutions" / folder / (name + ".cpp");
}

const std::vector<Exercise>& exercises() {
    static const std::vector<Exercise> list = [] {
        std::vector<Exercise> all;
        for (const Strings& line : settings_lines()) {
            if (line[0] != "exercise") continue;
            all.push_back({line[2], line[1], std::stoi(line[1]), line[3] == "CHALLENGE"});
        }
        return all;
    }();
    return list;
}

const Exercise& find_exercise(const std::string& name) {
    const std::string file = fs::path(name).filename().string();
    Strings names;
    for (const Exercise& exercise : exercises()) {
        if (name == exercise.name || name == exercise.test_name()) return exercise;
        if (file == exercise.name + ".cpp") {
            std::error_code missing;
            if (!fs::exists(name, missing) || fs::equivalent(name, exercise.answer(), missing))
                return exercise;
            throw base::UserError(name +
                                  " is not the exercise's own file. To judge it: ./course check " +
                                  exercise.name + " --file F");
        }
        names.push_back(exercise.name);
    }
    throw base::UserError("there is no exercise called \"" + name + "\". Did you mean " +
                          base::nearest(name, names) + "?");
}

int find_step(const std::string& word) {
    for (const Exercise& exercise : exercises()) {
        const std::string number = std::to_string(exercise.step);
        for (const std::string& form :
             {number, '0' + number, "step" + number, exercise.folder, "steps/" + exercise.folder}) {
            if (word == form || word == form + '/') return exercise.step;
        }
    }
    return 0;
}

Strings settings(const std::string& key) {
    Strings words;
    for (const Strings& line : settings_lines()) {
        for (std::size_t i = 1; line[0] == key && i < line.size(); ++i) {
            if (!line[i].empty()) words.push_back(line[i]);
        }
    }
    return words;
}

std::string setting(const std::string& key) {
    return base::join(settings(key), " ");
}

fs::path source_folder() {
    return setting("source");
}

fs::path build_folder() {
    return setting("build");
}

std::string shown(const fs::path& path) {
    const std::string whole = path.generic_string();
    const std::string top = source_folder().generic_string() + '/';
    return base::printable(base::starts_with(whole, top) ? whole.substr(top.size()) : whole);
}

void build(const Strings& targets, Strings outputs) {
    if (outputs.empty()) {
        for (const std::string& target : targets) outputs.push_back(program(target).string());
    }
    // Asking the build tool takes a good part of a second even when there is nothing to do.
    const fs::path stamp =
        build_folder() / "stamps" / (base::join(targets, "+") + setting("config"));
    const std::string sources = state_of_sources();
    const auto is_there = [](const fs::path& file) { return fs::exists(file); };
    if (std::all_of(outputs.begin(), outputs.end(), is_there) && is_there(stamp) &&
        !is_there(build_folder() / "build.unfinished") && base::read_file(stamp) == sources) {
        return;
    }
    const base::Waiting waiting("Building " + targets.front());
    const base::Finished built = base::run(
        base::Command({setting("cmake"), "-DBUILD=" + setting("build"),
                       "-DCONFIG=" + setting("config"), "-DTARGETS=" + base::join(targets, ","),
                       "-P", (source_folder() / "tools/cmake/build.cmake").string()}));
    if (built.status != 0) {
        throw base::UserError("could not build " + base::join(targets, ", ") + ":\n" +
                              built.output);
    }
    base::write_file(stamp, sources);
}

fs::path program(const std::string& target) {
    return fs::path(setting("programs")) / (target + setting("program_suffix"));
}

}  // namespace project
