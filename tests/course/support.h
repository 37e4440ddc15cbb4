// What the tests of the checker and of the commands share.
#pragma once

#include <set>
#include <string>

#include "base/files.h"
#include "base/os.h"
#include "judge/check.h"
#include "judge/describe.h"
#include "judge/guards.h"

// Judges `source` as if it were a learner's file called yours.cpp.
inline judge::Verdict judge_source(const std::string& exercise, const std::string& source) {
    static std::set<std::string> built;
    if (built.insert(exercise).second) judge::build_test_program(project::find_exercise(exercise));
    // Tests run side by side, so each keeps to one core.
    return judge::check_afresh({project::find_exercise(exercise), "yours.cpp", source}, 1);
}

inline std::string text_of(const judge::Verdict& verdict,
                           const std::string& exercise = "fewest_presses") {
    return base::join(judge::describe(verdict, project::find_exercise(exercise), "yours.cpp"),
                      "\n");
}

inline std::string reference_of(const std::string& exercise) {
    return base::read_file(project::find_exercise(exercise).reference());
}

// The reference with one piece of its text replaced.
inline std::string edited(const std::string& exercise, const std::string& from,
                          const std::string& to) {
    const std::string reference = reference_of(exercise);
    if (!base::contains(reference, from)) throw std::logic_error(exercise + " has no " + from);
    return base::replace_all(reference, from, to);
}

// A learner whose files are in a folder of their own, so that no test depends on steps/.
class Learner {
public:
    base::fs::path folder() const { return scratch_ / "my answers"; }
    base::fs::path file(const std::string& exercise) const {
        return folder() / (exercise + ".cpp");
    }
    void save(const std::string& exercise, const std::string& source) const {
        base::write_file(file(exercise), source);
    }

    base::Finished runs(const base::Strings& words, const std::string& typed = "") const {
        base::Command command({project::program("course").string()});
        command.words.insert(command.words.end(), words.begin(), words.end());
        command.environment = {"COURSE_ANSWERS=" + folder().string()};
        base::write_file(scratch_ / "typed", typed);
        command.input_file = (scratch_ / "typed").string();
        return base::run(command);
    }

private:
    base::Scratch scratch_;
};

#define EXPECT_SAYS(text, part) EXPECT_PRED2(base::contains, std::string(text), std::string(part))
