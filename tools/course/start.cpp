// The commands that show the way: ./course alone, status, docs and example.
#include <iostream>

#include "base/arguments.h"
#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/display.h"
#include "judge/prelude.h"

namespace course {
namespace {

Progress print_standing() {
    Progress progress = learners_progress();
    if (const Standing* next = next_to_do(progress)) {
        print_verdict(*next);
        std::cout << '\n';
    }
    std::cout << progress_text(progress) << std::flush;
    return progress;
}

// Brings the site up to date, and gives its first page.
std::filesystem::path build_site() {
    if (base::run(base::Command({"doxygen", "--version"})).status != 0) {
        throw base::UserError(
            "the site needs Doxygen, which is not installed (see docs/setup.md). "
            "The same lessons are in steps/*/README.md.");
    }
    const base::Waiting waiting("Building the site");
    project::build({"course_site"});
    const base::Finished built =
        base::run(base::Command({project::program("course_site").string()}));
    if (built.status != 0) throw base::UserError("the site did not build:\n" + built.output);
    return project::build_folder() / "docs" / "html" / "index.html";
}

// All that a first verdict would wait for. A machine that cannot judge says so now.
void warm_up(const project::Exercise& exercise) {
    const base::Waiting waiting("Getting ready for " + exercise.name);
    const judge::Answer reference(exercise, exercise.reference());
    judge::get_ready(reference);
    base::in_parallel(2, [&](int task) {
        judge::Prelude(reference, task == 0 ? judge::Build::guarded : judge::Build::instrumented)
            .make();
    });
}

}  // namespace

int start(const Strings& /*words*/) {
    const Progress before = learners_progress();
    warm_up(next_to_do(before) ? *next_to_do(before)->exercise : *before.back().exercise);
    std::string site;
    try {
        site = "The lessons, to read in a browser: " + project::shown(build_site());
    } catch (const base::UserError& error) {
        site = "Your answers can be checked, but " + base::printable(error.what());
    }
    const Progress progress = print_standing();
    std::cout << site << "\n\n" << next_text(progress);
    return 0;
}

int status(const Strings& words) {
    base::Arguments(words).rest(0);
    const Progress progress = print_standing();
    std::cout << next_text(progress);
    return 0;
}

int docs(const Strings& words) {
    base::Arguments(words).rest(0);
    const std::filesystem::path page = build_site();
    std::cout << (base::open_in_browser(page.string()) ? "Opening " : "Open this in a browser: ")
              << base::printable(page.string()) << '\n';
    return 0;
}

int example(const Strings& words) {
    const Strings steps = base::Arguments(words).rest(1);
    if (steps.empty()) throw base::UserError("which step? For example: ./course example 2");
    const std::string target =
        "example_" + base::replace_all(project::find_step(steps[0]).group, "step", "");
    project::build({target});
    return base::run_in_view({project::program(target).string()});
}

}  // namespace course
