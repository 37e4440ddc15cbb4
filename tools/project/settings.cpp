#include <cstdlib>

#include "base/os.h"
#include "project/project.h"

namespace project {
namespace {

[[noreturn]] void refuse_build_folder(const std::string& trouble) {
    throw base::MachineFault("the build folder " + trouble +
                             ". Run ./course or ctest to repair it.");
}

// This program is in the build folder's bin/, or in a folder inside that.
fs::path own_build_folder() {
    const fs::path above = fs::path(base::this_program()).parent_path().parent_path();
    return above.filename() == "bin" ? above.parent_path() : above;
}

// COURSE_SETTINGS points a program at other settings, such as those of a cross-compiled build.
std::vector<Strings> read_settings() {
    const char* other = std::getenv("COURSE_SETTINGS");
    const fs::path file = other ? fs::path(other) : own_build_folder() / SETTINGS_FILE;
    const std::string text = fs::exists(file) ? base::read_file(file) : "";
    if (!base::ends_with(base::trim(text), "\nend")) refuse_build_folder("has lost its settings");
    std::vector<Strings> lines;
    for (const std::string& line : base::lines_of(text)) {
        lines.push_back(base::split(line, '\t'));
        std::error_code gone;
        if (!other && lines.back()[0] == "build" &&
            !fs::equivalent(lines.back().at(1), file.parent_path(), gone)) {
            refuse_build_folder("was made for another copy of the course");
        }
    }
    return lines;
}

}  // namespace

Strings settings(const std::string& key) {
    static const std::vector<Strings> lines = read_settings();
    Strings words;
    for (const Strings& line : lines) {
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

fs::path memory_folder() {
    return setting("memory");
}

std::string shown(const fs::path& path) {
    const std::string whole = path.generic_string();
    const std::string top = source_folder().generic_string() + '/';
    return base::printable(base::starts_with(whole, top) ? whole.substr(top.size()) : whole);
}

}  // namespace project
