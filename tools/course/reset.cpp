// The only code that writes to a learner's file.
#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "course/commands.h"
#include "course/hints.h"
#include "judge/skeleton.h"

namespace course {
namespace {

namespace fs = std::filesystem;

bool learner_agrees(const fs::path& file) {
    std::cout << "Replace " << project::shown(file)
              << " with its skeleton? A backup is kept. [y/N] " << std::flush;
    std::string reply;
    if (!std::getline(std::cin, reply)) {
        std::cout << '\n';
        throw base::UserError(
            "no reply, so nothing was changed. To reset without being asked, add --yes");
    }
    reply = base::trim(reply);
    return reply == "y" || reply == "Y" || reply == "yes";
}

fs::path back_up(const project::Exercise& exercise) {
    const fs::path file = exercise.answer();
    const bool in_course = file == exercise.own_file();
    return base::back_up(file,
                         (in_course ? project::source_folder() : file.parent_path()) / ".backups");
}

}  // namespace

int reset(const Strings& words) {
    base::Arguments arguments(words);
    const bool agreed = arguments.flag("--yes");
    const Strings names = arguments.rest(1);
    if (names.empty())
        throw base::UserError("which exercise? For example: ./course reset level_order");
    const project::Exercise& exercise = project::find_exercise(names[0]);
    const fs::path file = exercise.answer();
    const std::string skeleton = judge::skeleton(exercise);

    if (fs::exists(file)) {
        if (judge::is_untouched(exercise, base::read_file(file))) {
            std::cout << project::shown(file) << " is already the skeleton.\n";
            return 0;
        }
        if (!agreed && !learner_agrees(file)) {
            std::cout << "Nothing was changed.\n";
            return 0;
        }
        const fs::path backup = back_up(exercise);
        std::cout << "Your work is kept in " << project::shown(backup) << '\n';
    }
    base::write_file(file, skeleton);
    forget_hints(exercise);
    std::cout << project::shown(file) << " is the skeleton again.\n";
    return 0;
}

}  // namespace course
