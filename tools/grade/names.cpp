#include "grade/names.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace grade {
namespace {

std::size_t ending_among(const std::string& file, std::initializer_list<std::string_view> endings) {
    const std::string name = base::lower(file);
    for (const std::string_view ending : endings) {
        if (base::ends_with(name, ending)) return ending.size();
    }
    return 0;
}

// The first two are what comes of saving where Windows hides the ending.
std::size_t code_ending(const std::string& file) {
    return ending_among(file, {".cpp.cpp", ".cpp.txt", ".cpp", ".cc", ".cxx", ".c++"});
}

// Canvas puts this after the name from the ninth upload on, with a hex digit for each x.
bool drop_uuid(std::string& stem) {
    const std::string_view form = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    const auto fits = [](unsigned char wanted, unsigned char found) {
        return wanted == 'x' ? std::isxdigit(found) != 0 : found == wanted;
    };
    if (stem.size() <= form.size() || !std::equal(form.rbegin(), form.rend(), stem.rbegin(), fits))
        return false;
    stem.resize(stem.size() - form.size());
    return true;
}

// Takes off one of "-2", " 2", "(1)" and " copy", if the stem ends so.
bool drop_copy_mark(std::string& stem) {
    const bool bracketed = base::ends_with(stem, ")");
    const std::size_t end = stem.size() - (bracketed ? 1 : 0);
    std::size_t start = end == 0 ? 0 : stem.find_last_not_of("0123456789", end - 1) + 1;
    if (start == end && base::ends_with(stem, "copy")) start -= 4;
    const std::string_view before = bracketed ? "(" : " -";
    if (start == end || start < 2 || before.find(stem[start - 1]) == std::string::npos)
        return false;
    stem.resize(stem.find_last_not_of(" -", start - 2) + 1);
    return true;
}

std::string without_gaps(std::string name) {
    for (const char* gap : {"_", "-", " "}) name = base::replace_all(name, gap, "");
    return name;
}

}  // namespace

std::string tidy_name(const std::string& file) {
    const std::string name = base::lower(file);
    const std::size_t dot = std::min(name.find('.'), name.size());
    std::string stem = name.substr(0, dot);
    while (drop_uuid(stem) || drop_copy_mark(stem)) {
    }
    return stem + name.substr(dot);
}

const project::Exercise* exercise_named(const std::string& file) {
    const std::size_t ending = code_ending(file);
    if (ending == 0) return nullptr;
    const std::string stem = without_gaps(tidy_name(file.substr(0, file.size() - ending)));
    for (const project::Exercise& exercise : project::exercises()) {
        if (without_gaps(exercise.name) == stem) return &exercise;
    }
    return nullptr;
}

bool is_source(const std::string& file) {
    return code_ending(file) > 0 || ending_among(file, {".c", ".h", ".hh", ".hpp", ".hxx"}) > 0;
}

std::size_t archive_ending(const std::string& file) {
    return ending_among(file,
                        {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2"});
}

bool is_litter(const std::string& name) {
    return base::starts_with(name, ".") || name == "__MACOSX" || name == "CMakeFiles" ||
           name == "_deps" || name == "node_modules";
}

bool holds_no_answers(const std::string& folder) {
    return folder == "solutions" || folder == "build" || folder == "tests" || folder == "tools" ||
           base::starts_with(folder, "cmake-build-");
}

bool is_course_folder(const std::string& folder) {
    const auto& all = project::exercises();
    return folder == "steps" ||
           std::any_of(all.begin(), all.end(), [&](const project::Exercise& exercise) {
               return folder == exercise.folder || folder == exercise.name ||
                      folder == exercise.group;
           });
}

std::vector<base::fs::path> course_files_called(const std::string& file) {
    static const auto by_name = [] {
        std::map<std::string, std::vector<base::fs::path>> all;
        for (const char* folder : {"docs", "solutions", "steps", "tests", "tools"}) {
            std::error_code missing;
            for (const auto& entry : base::fs::recursive_directory_iterator(
                     project::source_folder() / folder, missing)) {
                if (entry.is_regular_file())
                    all[tidy_name(entry.path().filename().u8string())].push_back(entry.path());
            }
        }
        return all;
    }();
    const auto found = by_name.find(tidy_name(file));
    return found == by_name.end() ? std::vector<base::fs::path>() : found->second;
}

bool is_at(const std::string& path, const base::fs::path& course_file) {
    const base::fs::path ours = course_file.lexically_relative(project::source_folder());
    return base::ends_with('/' + base::lower(path), '/' + base::lower(ours.generic_u8string()));
}

}  // namespace grade
