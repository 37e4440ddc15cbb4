#include <cstdlib>

#include "project/project.h"

namespace project {

std::string Exercise::test_name() const {
    return group + '.' + name;
}

fs::path Exercise::step_file(const std::string& file) const {
    return source_folder() / "steps" / folder / file;
}

fs::path Exercise::answer() const {
    const char* elsewhere = std::getenv("COURSE_ANSWERS");
    return elsewhere ? fs::path(elsewhere) / (name + ".cpp") : own_file();
}

fs::path Exercise::reference() const {
    return source_folder() / "solutions" / folder / (name + ".cpp");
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
    throw base::UserError("there is no exercise called \"" + name + "\". Did you mean " +
                          base::nearest(name, names) + "?");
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
