// Asking the build tool takes a good part of a second even when there is nothing to do, so it is
// asked only if something has changed since tools/cmake/build.cmake last built the target.
#include <algorithm>
#include <cstdlib>

#include "base/os.h"
#include "base/terminal.h"
#include "project/project.h"

namespace project {
namespace {

using Time = fs::file_time_type;

// The earliest time there is, if the file is not.
Time written(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

// Answers and lessons are left out, since no program is built from them.
Time last_change() {
    Time last = std::max(written(source_folder() / "CMakeLists.txt"),
                         written(build_folder() / "CMakeCache.txt"));
    for (const std::string_view top : {"tools", "solutions", "steps"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_folder() / top)) {
            const std::string name = entry.path().filename().string();
            const auto is_answer = [&](const Exercise& each) { return name == each.name + ".cpp"; };
            if (top != "steps" || name == "CMakeLists.txt" || name == "exercises.h" ||
                (base::ends_with(name, ".cpp") &&
                 std::none_of(exercises().begin(), exercises().end(), is_answer)))
                last = std::max(last, written(entry.path()));
        }
    }
    return last;
}

bool is_as_built(const std::string& target, Time changed) {
    const std::string stamp = (build_folder() / "stamps" / (target + setting("config"))).string();
    const char* compiler = std::getenv("CXX");
    if (written(stamp + ".begun") <= changed || written(stamp + ".ended") <= changed ||
        base::read_file(stamp + ".ended") != (compiler ? compiler : ""))
        return false;
    Strings outputs = settings(target + ".files");
    if (outputs.empty()) outputs = {program(target).string()};
    for (const std::string& output : outputs) {
        // No source has changed, so a newer file is a damaged one, which the build tool would keep.
        std::error_code in_use;
        if (written(output) > written(stamp + ".ended")) fs::remove(output, in_use);
    }
    return std::all_of(outputs.begin(), outputs.end(),
                       [](const std::string& output) { return fs::exists(output); });
}

}  // namespace

bool is_up_to_date(const Strings& targets) {
    const Time changed = last_change();
    return std::all_of(targets.begin(), targets.end(),
                       [&](const std::string& target) { return is_as_built(target, changed); });
}

void build(const Strings& targets) {
    if (is_up_to_date(targets)) return;
    const base::Waiting waiting("Building " + targets.front());
    const base::Finished built = base::run(
        base::Command({setting("cmake"), "-DBUILD=" + setting("build"),
                       "-DCONFIG=" + setting("config"), "-DTARGETS=" + base::join(targets, ","),
                       "-P", (source_folder() / "tools/cmake/build.cmake").string()}));
    if (built.status != 0)
        throw BuildFailure("could not build " + base::join(targets, ", ") + ":\n" + built.output);
}

fs::path program(const std::string& target) {
    return fs::path(setting("programs")) / (target + setting("program_suffix"));
}

}  // namespace project
