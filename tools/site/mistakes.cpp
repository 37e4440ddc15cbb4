#include "site/mistakes.h"

#include <algorithm>

#include "catalogue/catalogue.h"
#include "judge/describe.h"
#include "project/project.h"

namespace site {
namespace {

using catalogue::Change;
using catalogue::Mistake;

std::string fenced(const std::string& language, const std::string& text) {
    return "```" + language + '\n' + base::join(base::lines_of(text), "\n") + "\n```\n\n";
}

// One side of every change, with a gap marked between them. Empty if that side has no lines.
std::string listing(const std::vector<Change>& changes, std::string Change::*side) {
    base::Strings lines;
    for (const Change& change : changes) {
        if (base::trim(change.*side).empty()) continue;
        if (!lines.empty()) lines.emplace_back("// ...");
        for (const std::string& line : base::lines_of(change.*side)) {
            lines.push_back(base::trim(line) == "..." ? "// ..." : line);
        }
    }
    return lines.empty() ? "" : fenced("cpp", base::join(lines, "\n"));
}

std::string entry(const Mistake& mistake) {
    const catalogue::Edit& edit = mistake.edits.front();
    const project::Exercise& exercise = project::find_exercise(edit.exercise);
    const std::string link = "[`" + exercise.name + "`](steps/" + exercise.folder +
                             "/exercises.h#" + exercise.name + ')';
    const std::string faulty = listing(edit.changes, &Change::faulty);
    const std::string right = listing(edit.changes, &Change::right);
    const std::string input =
        base::join(judge::describe_failure(
                       judge::from_record(catalogue::published_verdict(mistake)), exercise, ""),
                   "\n");

    std::string text = "<a id=\"" + mistake.id + "\"></a>\n### " + mistake.title + "\n\n";
    text += "**The sign:** " + mistake.cause + "\n\n";
    if (!mistake.signs.empty()) text += "**Also seen as:** " + mistake.signs + ".\n\n";
    text += faulty.empty() ? "In " + link + ", it would be leaving this out:\n\n" + right
                           : "In " + link + ", it might look like this:\n\n" + faulty;
    if (!input.empty()) text += "The checker shows it going wrong:\n\n" + fenced("text", input);
    text += "**Why:** " + mistake.why + "\n\n**The fix:** " + mistake.fix + "\n\n";
    if (!faulty.empty() && !right.empty()) {
        text += "<details>\n<summary>What the reference answer has instead</summary>\n\n" + right +
                "</details>\n\n";
    }
    return text + "[Back to the index](#find-your-mistake)\n\n";
}

// A folded list of the mistakes that are `wanted`, each with the first of its signs.
template <class Wanted>
std::string index_part(const std::string& summary, Wanted wanted) {
    std::string list;
    for (const Mistake& mistake : catalogue::mistakes()) {
        if (!wanted(mistake)) continue;
        const base::Strings signs = base::split(mistake.signs, ';');
        list += "- [" + mistake.title + "](#" + mistake.id + ')';
        // Two signs tell apart the mistakes that share their first, such as "off by one".
        for (std::size_t i = 0; i < std::min<std::size_t>(signs.size(), 2); ++i) {
            if (!signs[i].empty()) list += (i == 0 ? ": " : ";") + signs[i];
        }
        list += '\n';
    }
    return "<details>\n<summary>" + summary + "</summary>\n\n" + list + "\n</details>\n\n";
}

std::string index_by_exercise() {
    std::string text;
    for (const project::Exercise& exercise : project::exercises()) {
        const auto made_in_it = [&](const Mistake& mistake) {
            return std::any_of(mistake.edits.begin(), mistake.edits.end(),
                               [&](const auto& edit) { return edit.exercise == exercise.name; });
        };
        text += "<a id=\"" + mistakes_anchor(exercise.name) + "\"></a>\n" +
                index_part("<code>" + exercise.name + "</code>", made_in_it);
    }
    return text;
}

}  // namespace

Page mistakes_page() {
    std::string index_by_symptom;
    std::string entries;
    std::string symptom;
    for (const Mistake& mistake : catalogue::mistakes()) {
        if (mistake.symptom != symptom) {
            symptom = mistake.symptom;
            entries += "## " + symptom + "\n\n" + mistake.about_symptom + "\n\n";
            index_by_symptom +=
                index_part(symptom, [&](const Mistake& each) { return each.symptom == symptom; });
        }
        entries += entry(mistake);
    }

    const std::string text =
        "# Common mistakes\n\n"
        "Each of these is a small change to a correct answer, of the kind that anyone might make. "
        "When the checker recognises one in your code, its verdict sends you to the section here. "
        "If your file does not compile, see [Error messages](docs/messages.md).\n\n"
        "## Find your mistake\n\n"
        "Start from what you see, or type it into the search box in your own words.\n\n"
        "### By symptom\n\n" +
        index_by_symptom +
        "### By exercise\n\n"
        "A mistake is listed under the exercises that the course tries it on. Most can be made in "
        "others too.\n\n" +
        index_by_exercise() + entries;
    return {"mistakes", "Common mistakes", "", "", {}, text};
}

}  // namespace site
