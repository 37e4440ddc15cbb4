#include "site/pages.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "project/project.h"
#include "site/mistakes.h"

namespace site {
namespace {

// Where the pages of docs/ go in the sidebar. One that is not named here goes at the end.
struct Group {
    const char* heading;
    const char* ids;
};
constexpr Group groups[] = {
    {"Start here", "index setup"},
    {"The course", "steps"},
    {"Going further", "faster next"},
    {"Look it up", "summary mistakes contracts walkthroughs commands"},
    {"About the course", "checker teachers contributing"},
};

std::map<int, fs::path> step_folders() {
    std::map<int, fs::path> folders;
    for (const project::Exercise& exercise : project::exercises()) {
        folders[exercise.step] = exercise.step_file("README.md").parent_path();
    }
    return folders;
}

Page markdown_page(const std::string& id, const fs::path& file) {
    const std::string text = base::read_file(file);
    for (const std::string& line : base::lines_of(text)) {
        if (!base::starts_with(line, "# ")) continue;
        return {id, base::replace_all(line.substr(2), "`", ""), "", "", file, text};
    }
    throw base::UserError(project::shown(file) + " has no title: a line that starts with \"# \"");
}

// A page that lists the exercises step by step. `link` gives the address for each, if it has one.
template <class Link>
Page exercise_list(const std::string& id, const std::string& title, const std::string& opening,
                   const std::vector<Page>& lessons, Link link) {
    std::string text = "# " + title + "\n\n" + opening + '\n';
    int step = 0;
    for (const project::Exercise& exercise : project::exercises()) {
        if (exercise.step != step) text += "\n## " + lessons[exercise.step - 1].title + "\n\n";
        step = exercise.step;
        if (link(exercise).empty()) continue;
        text += "- [`" + exercise.name + "`](" + link(exercise) + ')' +
                (exercise.challenge ? " (challenge)\n" : "\n");
    }
    return {id, title, "", "", {}, text};
}

std::vector<Page> lesson_pages() {
    std::vector<Page> lessons;
    for (const auto& [step, folder] : step_folders()) {
        lessons.push_back(markdown_page("step" + std::to_string(step), folder / "README.md"));
        lessons.back().title.insert(0, "Step " + std::to_string(step) + ": ");
    }
    return lessons;
}

std::vector<Page> contract_pages(const std::vector<Page>& lessons) {
    std::vector<Page> all = {exercise_list(
        "contracts", "Reference",
        "Each function's *contract*: what it is given, what it must return, and what it may cost. "
        "The checker tries nothing that a contract leaves out, and accepts every answer that it "
        "allows. These pages are made from each step's `exercises.h`.",
        lessons, [](const project::Exercise& exercise) {
            return "steps/" + exercise.folder + "/exercises.h#" + exercise.name;
        })};
    for (const auto& [step, folder] : step_folders()) {
        const fs::path header = folder / "exercises.h";
        all.push_back({"contracts" + std::to_string(step),
                       "Contracts for step " + std::to_string(step), "", "contracts", header,
                       base::read_file(header), step});
    }
    return all;
}

std::vector<Page> walkthrough_pages(const std::vector<Page>& lessons) {
    const auto file = [](const project::Exercise& exercise) {
        const std::string path = "docs/walkthroughs/" + exercise.name + ".md";
        return fs::exists(project::source_folder() / path) ? path : "";
    };
    std::vector<Page> all = {exercise_list(
        "walkthroughs", "Walk-throughs",
        "Each of these pages shows a reference answer in full, and says why it is written as it "
        "is. You will get the most from one just after your own answer has passed.",
        lessons, file)};
    for (const project::Exercise& exercise : project::exercises()) {
        if (file(exercise).empty()) continue;
        all.push_back(markdown_page("walkthrough_" + exercise.name,
                                    project::source_folder() / file(exercise)));
        all.back().under = "walkthroughs";
        all.back().step = exercise.step;
    }
    return all;
}

}  // namespace

std::string Page::url() const {
    return (is_contracts() ? "group__" : "") + id + ".html";
}

std::vector<fs::path> markdown_files() {
    std::vector<fs::path> files;
    for (const auto& [step, folder] : step_folders()) files.push_back(folder / "README.md");
    for (const auto& entry : fs::recursive_directory_iterator(project::source_folder() / "docs")) {
        // Editors leave lock files with names like .#page.md.
        const bool hidden = base::starts_with(entry.path().filename().string(), ".");
        if (entry.path().extension() == ".md" && !hidden) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<Page> pages() {
    const std::vector<Page> lessons = lesson_pages();
    std::map<std::string, std::vector<Page>> unplaced = {
        {"steps", lessons},
        {"mistakes", {mistakes_page()}},
        {"contracts", contract_pages(lessons)},
        {"walkthroughs", walkthrough_pages(lessons)},
    };
    for (const fs::path& file : markdown_files()) {
        if (file.parent_path().filename() != "docs") continue;
        const std::string id = file.stem().string();
        unplaced[id].push_back(markdown_page(id, file));
    }

    std::vector<Page> all;
    const auto place = [&](std::vector<Page>& family, const std::string& heading) {
        for (Page& page : family) {
            if (page.under.empty()) page.group = heading;
            all.push_back(page);
        }
        family.clear();
    };
    for (const Group& group : groups) {
        for (const std::string& id : base::split(group.ids, ' '))
            place(unplaced[id], group.heading);
    }
    for (auto& [id, family] : unplaced) place(family, "More");
    return all;
}

}  // namespace site
