// course_site [--into FOLDER]: builds the site in FOLDER/html, by default in the build's docs/.
// course_site --update: refills what the sources show of real runs. See weave/blocks.h.
#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "project/project.h"
#include "site/contracts.h"
#include "site/navigation.h"
#include "site/staging.h"

namespace {

namespace fs = base::fs;

// Doxygen's own default settings, which name its version too.
std::string doxygen_defaults() {
    const base::Finished finished = base::run(base::Command({"doxygen", "-s", "-g", "-"}));
    if (finished.status != 0) {
        throw base::UserError("the site needs Doxygen, which is not on the PATH");
    }
    return finished.output;
}

// Changes when any input does, this program included.
std::string stamp_of(const site::Files& staged, const std::string& defaults) {
    std::string all = defaults + base::identity(project::program("course_site"));
    for (const auto& [name, contents] : staged) all += name + contents;
    return base::fingerprint(all);
}

// Runs Doxygen on the staged files, and gives what is to be published.
site::Files render(const site::Files& staged, const std::vector<site::Page>& pages,
                   const fs::path& parent) {
    const base::Scratch scratch(parent);
    site::Files finished;
    for (const auto& [name, contents] : staged) {
        if (base::starts_with(name, "html/")) {
            finished[name] = contents;
        } else {
            base::write_file(scratch / name, contents);
        }
    }
    base::Command command({"doxygen", "Doxyfile"});
    command.folder = scratch.path().string();
    const base::Finished doxygen = base::run(command);
    if (doxygen.status != 0) throw base::UserError("Doxygen failed:\n" + doxygen.output);
    finished["warnings.txt"] = doxygen.output;
    for (const site::Page& page : pages) {
        const std::string name = "html/" + page.url();
        std::string html = site::clean_up(base::read_file(scratch / name));
        if (page.is_contracts()) html = site::finish_contracts(html, page);
        finished[name] = site::add_navigation(html, pages, page);
    }
    return finished;
}

// Each file is replaced whole, so a reader or a second run never meets half of one.
void publish(const site::Files& files, const fs::path& folder) {
    for (const auto& [name, contents] : files) base::write_file(folder / name, contents);
    for (const auto& entry : fs::directory_iterator(folder / "html")) {
        const bool withdrawn = entry.path().extension() == ".html" &&
                               files.count("html/" + entry.path().filename().string()) == 0;
        if (withdrawn) fs::remove(entry.path());
    }
}

int make_site(const base::Strings& words) {
    base::Arguments arguments(words);
    const bool update = arguments.flag("--update");
    const fs::path folder =
        arguments.option("--into").value_or((project::build_folder() / "docs").string());
    arguments.rest(0);
    if (update) {
        project::build({"course_weave"});
        return base::run_in_view({project::program("course_weave").string()});
    }

    const std::vector<site::Page> pages = site::pages();
    const std::string defaults = doxygen_defaults();
    site::Files staged = site::stage(pages);
    // Folding needs Doxygen's scripts, which we do not load. Older versions warn about the setting.
    if (base::contains(defaults, "HTML_CODE_FOLDING"))
        staged["Doxyfile"] += "HTML_CODE_FOLDING = NO\n";
    const std::string stamp = stamp_of(staged, defaults);
    const fs::path stamp_file = folder / "html/stamp.txt";
    if (fs::exists(folder / "html/index.html") && fs::exists(stamp_file) &&
        base::read_file(stamp_file) == stamp)
        return 0;

    const site::Files finished = render(staged, pages, folder);
    fs::remove(stamp_file);
    publish(finished, folder);
    base::write_file(stamp_file, stamp);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return base::run_main(argc, argv, make_site);
}
