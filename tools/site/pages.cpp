#include "site/pages.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "site/lessons.h"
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
    {"Going further", "program exam faster next"},
    {"Look it up", "summary mistakes messages contracts walkthroughs commands formats replay"},
    {"About the course", "checker measurements teachers changelog contributing"},
};

// A paragraph under this comment is for those who read the Markdown itself.
std::string without_asides(std::string text) {
    const std::string mark = "<!-- not on the site -->\n";
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.erase(at, text.find("\n\n", at) - at);
    }
    return text;
}

Page markdown_page(const std::string& id, const fs::path& file) {
    // Git may have checked the file out with CRLF.
    const base::Strings lines = base::lines_of(base::read_file(file));
    const std::string text = without_asides(base::join(lines, "\n") + '\n');
    for (const std::string& line : lines) {
        if (!base::starts_with(line, "# ")) continue;
        return {id, base::replace_all(line.substr(2), "`", ""), "", "", file, text};
    }
    throw base::UserError(project::shown(file) + " has no title: a line that starts with \"# \"");
}

Page lesson_page(const Lesson& lesson) {
    Page page = markdown_page(lesson.id, lesson.file("README.md"));
    if (lesson.step != 0) page.title.insert(0, "Step " + lesson.name + ": ");
    return page;
}

// A page that lists the exercises by lesson. `link` gives the address for each, if it has one.
template <class Link>
Page exercise_list(const std::string& id, const std::string& title, const std::string& opening,
                   Link link) {
    const std::map<std::string, std::string> released_anchors = {
        {"step3", "step-3-routes"}, {"practice", "from-a-story-to-a-search"}};
    std::string text = "# " + title + "\n\n" + opening + '\n';
    for (const Lesson& lesson : lessons()) {
        if (released_anchors.count(lesson.id) > 0)
            text += "\n<a id=\"" + released_anchors.at(lesson.id) + "\"></a>";
        text += "\n## " + lesson_page(lesson).title + "\n\n";
        for (const project::Exercise& exercise : lesson.exercises) {
            if (link(exercise).empty()) continue;
            text += "- [`" + exercise.name + "`](" + link(exercise) + ')' +
                    (exercise.challenge ? " (challenge)\n" : "\n");
        }
    }
    return {id, title, "", "", {}, text};
}

std::vector<Page> contract_pages() {
    std::vector<Page> all = {exercise_list(
        "contracts", "Reference",
        "Each function's *contract*: what it is given, what it must return, and what it may cost. "
        "The checker tries nothing that a contract leaves out, and accepts every answer that it "
        "allows. These pages are made from each lesson's `exercises.h`.",
        [](const project::Exercise& exercise) {
            return "steps/" + exercise.folder + "/exercises.h#" + exercise.name;
        })};
    for (const Lesson& lesson : lessons()) {
        const fs::path header = lesson.file("exercises.h");
        all.push_back({lesson.contracts_id(),
                       "Contracts for " + base::replace_all(lesson.id, "step", "step "), "",
                       "contracts", header, base::read_file(header)});
    }
    return all;
}

// Folds all but the title and the first paragraph, for a reader who has come by mistake.
std::string with_answer_folded(std::string text) {
    const std::size_t end_of_opening = text.find("\n\n", text.find("\n\n") + 2);
    text.insert(std::min(end_of_opening, text.size()),
                "\n\n<details>\n<summary>Show the answer</summary>");
    return text + "\n</details>\n";
}

std::vector<Page> walkthrough_pages() {
    const auto file = [](const project::Exercise& exercise) {
        const std::string path = "docs/walkthroughs/" + exercise.name + ".md";
        return fs::exists(project::source_folder() / path) ? path : "";
    };
    std::vector<Page> all = {exercise_list(
        "walkthroughs", "Walk-throughs",
        "Each of these pages shows a reference answer in full, and says why it is written as it "
        "is. You will get the most from one just after your own answer has passed.",
        file)};
    for (const project::Exercise& exercise : project::exercises()) {
        if (file(exercise).empty()) continue;
        Page& page = all.emplace_back(markdown_page(walkthrough_id(exercise.name),
                                                    project::source_folder() / file(exercise)));
        page.under = "walkthroughs";
        page.text = with_answer_folded(page.text);
    }
    return all;
}

}  // namespace

std::string Page::url() const {
    return (is_contracts() ? "group__" : "") + id + ".html";
}

std::vector<fs::path> markdown_files() {
    std::vector<fs::path> files;
    for (const Lesson& lesson : lessons()) {
        for (const fs::path& file : project::lesson_files(lesson.exercises[0]))
            files.push_back(file);
    }
    for (const auto& entry : fs::recursive_directory_iterator(project::source_folder() / "docs")) {
        // Editors leave lock files with names like .#page.md.
        const bool hidden = base::starts_with(entry.path().filename().string(), ".");
        if (entry.path().extension() == ".md" && !hidden) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<Page> pages() {
    std::map<std::string, std::vector<Page>> unplaced = {
        {"mistakes", {mistakes_page()}},
        {"contracts", contract_pages()},
        {"walkthroughs", walkthrough_pages()},
    };
    for (const Lesson& lesson : lessons()) {
        for (const fs::path& file : project::lesson_files(lesson.exercises[0])) {
            const std::string id = lesson.exercises[0].page_id(file);
            unplaced["steps"].push_back(id == lesson.id ? lesson_page(lesson)
                                                        : markdown_page(id, file));
        }
    }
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

const Page* find_page(const std::vector<Page>& pages, const std::string& id) {
    const auto found =
        std::find_if(pages.begin(), pages.end(), [&](const Page& page) { return page.id == id; });
    return found == pages.end() ? nullptr : &*found;
}

}  // namespace site
