#include "course/diagnosis.h"

#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "tutor/where/diagnose.h"

namespace course {
namespace {

// The record of the verdict after the tutor has seen it. The tutor has a process of its own, so
// that no file is odd enough to cost a learner their verdict.
std::string ask_tutor(const judge::Answer& answer, const std::string& verdict) {
    const std::filesystem::path memory = project::memory_folder() / "verdicts" /
                                         base::fingerprint(judge::fingerprint(answer) + verdict);
    if (answer.stands_alone() && std::filesystem::exists(memory)) return base::read_file(memory);

    const base::Scratch scratch(project::memory_folder() / "answers");
    base::write_file(scratch / "answer.cpp", answer.source);
    base::write_file(scratch / "verdict", verdict);
    base::run(base::Command({project::program("course").string(), "where", answer.exercise.name,
                             answer.file.string(), scratch.path().string()}));
    std::string diagnosed = base::read_file(scratch / "diagnosed");
    base::write_file(memory, diagnosed);
    return diagnosed;
}

}  // namespace

int where(const Strings& words) {
    const std::filesystem::path folder = words.at(2);
    judge::Verdict verdict = judge::from_record(base::Record(base::read_file(folder / "verdict")));
    tutor::where::diagnose(
        {project::find_exercise(words[0]), words[1], base::read_file(folder / "answer.cpp")},
        verdict);
    base::write_file(folder / "diagnosed", judge::to_record(verdict).text());
    return 0;
}

void diagnose(Standing& standing) {
    judge::Verdict& verdict = standing.verdict;
    // A program under an emulator cannot start this machine's compiler.
    if (verdict.call.empty() || standing.is_diagnosed || !project::settings("emulator").empty())
        return;
    standing.is_diagnosed = true;
    const base::Waiting waiting("Looking for the line");
    try {
        const judge::Verdict diagnosed = judge::from_record(base::Record(
            ask_tutor({*standing.exercise, standing.file}, judge::to_record(verdict).text())));
        if (diagnosed.call == verdict.call) verdict = diagnosed;
    } catch (const base::UserError&) {
        return;  // The failing input is the verdict, and the line only a help.
    }
}

}  // namespace course
