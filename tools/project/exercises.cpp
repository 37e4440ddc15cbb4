#include <algorithm>
#include <cstdlib>

#include "project/project.h"

namespace project {
namespace {

// Whether the comment above the exercise's declaration has this term in it.
bool contract_has(const Exercise& exercise, const std::string& term) {
    std::string header = base::read_file(exercise.step_file("exercises.h"));
    header.erase(std::min(header.find(' ' + exercise.name + '('), header.size()));
    return base::contains(header.substr(header.rfind("\n\n") + 1), term);
}

}  // namespace

std::string Exercise::test_name() const {
    return group + '.' + name;
}

fs::path Exercise::step_file(const std::string& file) const {
    return source_folder() / "steps" / folder / file;
}

std::vector<fs::path> lesson_files(const Exercise& exercise) {
    std::vector<fs::path> files = {exercise.step_file("README.md")};
    for (const auto& entry : fs::directory_iterator(files[0].parent_path())) {
        if (entry.path().extension() == ".md" &&
            std::atoi(entry.path().stem().string().c_str()) > 0)
            files.push_back(entry.path());
    }
    std::sort(files.begin() + 1, files.end());
    return files;
}

fs::path Exercise::lesson_file() const {
    for (const fs::path& file : lesson_files(*this)) {
        if (base::contains(base::read_file(file), "<!-- hints: " + name + " -->")) return file;
    }
    return step_file("README.md");
}

std::string Exercise::page_id(const fs::path& lesson) const {
    return lesson.stem() == "README" ? group : group + '_' + lesson.stem().string();
}

fs::path Exercise::answer() const {
    const char* elsewhere = std::getenv("COURSE_ANSWERS");
    return elsewhere ? fs::path(elsewhere) / (name + ".cpp") : own_file();
}

fs::path Exercise::reference() const {
    return source_folder() / "solutions" / folder / (name + ".cpp");
}

fs::path Exercise::walkthrough() const {
    const fs::path page = source_folder() / "docs/walkthroughs" / (name + ".md");
    return fs::exists(page) ? page : reference();
}

fs::path Exercise::checks_file(const std::string& file) const {
    return source_folder() / "solutions" / folder / name / file;
}

const std::vector<Exercise>& exercises() {
    static const std::vector<Exercise> list = [] {
        std::vector<Exercise> all;
        for (const std::string& word : settings("exercise")) {
            const Strings parts = base::split(word, '/');  // folder/group/name/kind
            all.push_back({parts.at(2), parts[0], std::atoi(parts[0].c_str()), parts[1],
                           parts.at(3) == "challenge"});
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
    Strings about;
    for (const Exercise& exercise : exercises()) {
        if (contract_has(exercise, ' ' + base::replace_all(base::lower(name), "_", " ")))
            about.push_back(exercise.name);
    }
    const bool is_a_term = name.size() > 3 && !about.empty() && about.size() <= 3;
    throw base::UserError("there is no exercise called \"" + name + "\". " +
                          (is_a_term ? "For that subject, try " + base::join(about, " or ") + '.'
                                     : "Did you mean " + base::nearest(name, names) + '?'));
}

std::string find_group(const std::string& word) {
    for (const Exercise& exercise : exercises()) {
        Strings forms = {exercise.group, exercise.folder, "steps/" + exercise.folder};
        const std::string number = std::to_string(exercise.step);
        if (exercise.step > 0) forms.insert(forms.end(), {number, '0' + number});
        for (const std::string& form : forms) {
            if (word == form || word == form + '/') return exercise.group;
        }
    }
    return "";
}

std::string step_names() {
    int last = 0;
    std::string others;
    for (const Exercise& exercise : exercises()) {
        if (exercise.step > 0) last = exercise.step;
        if (exercise.step == 0 && !base::ends_with(others, exercise.group))
            others += ", and " + exercise.group;
    }
    return "1 to " + std::to_string(last) + others;
}

const Exercise& find_step(const std::string& word) {
    for (const Exercise& exercise : exercises()) {
        if (exercise.group == find_group(word)) return exercise;
    }
    throw base::UserError("there is no step \"" + word + "\". The steps are " + step_names() + '.');
}

}  // namespace project
