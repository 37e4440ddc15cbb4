// The commands that show the way in: ./course alone, status, docs and example.
#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/display.h"

namespace course {
namespace {

Progress print_standing() {
    Progress progress = learners_progress();
    if (const Standing* next = next_to_do(progress)) std::cout << verdict_text(*next) << '\n';
    std::cout << progress_text(progress) << std::flush;
    return progress;
}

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

}  // namespace

int start(const Strings& /*words*/) {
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
    const int step = steps.empty() ? 0 : project::find_step(steps[0]);
    if (step == 0) {
        throw base::UserError(
            (steps.empty() ? "which step?" : "there is no step \"" + steps[0] + "\".") +
            " Give a number from 1 to " + std::to_string(project::exercises().back().step) +
            ", as in ./course example 2");
    }
    const std::string target = "example_" + std::to_string(step);
    project::build({target});
    return base::run_in_view({project::program(target).string()});
}

}  // namespace course
