#include "site/navigation.h"

#include <algorithm>
#include <iterator>

#include "base/error.h"
#include "base/text.h"
#include "read/markdown.h"
#include "site/lessons.h"
#include "site/mistakes.h"

namespace site {
namespace {

using base::replace_all;
using base::xml_escaped;

std::string link(const std::string& url, const std::string& label, const std::string& more = "") {
    return "<a href=\"" + url + '"' + more + '>' + xml_escaped(label) + "</a>";
}

std::string sections(const Page& page) {
    std::string html;
    for (const readers::Block& block : readers::parse_markdown(page.text)) {
        if (block.kind != readers::Block::Kind::heading || block.level != 2) continue;
        html += link('#' + block.detail, readers::plain_text(block.lines[0])) + '\n';
    }
    return html.empty() ? "" : "<div class=\"sections\">\n" + html + "</div>\n";
}

std::string sidebar(const std::vector<Page>& pages, const Page& here) {
    std::string html;
    std::string group;
    for (const Page& page : pages) {
        if (page.group.empty()) continue;
        if (page.group != group) html += "<p>" + page.group + "</p>\n";
        group = page.group;
        const std::string label = page.id == "index" ? "Welcome" : page.title;
        if (page.id == here.id) {
            html += link(page.url(), label, " aria-current=\"page\"") + '\n' + sections(page);
        } else {
            html += link(page.url(), label, page.id == here.under ? " aria-current=\"true\"" : "") +
                    '\n';
        }
    }
    return html;
}

// A page that is not listed has neither, since the next walk-through would give away an answer.
std::string previous_and_next(const std::vector<Page>& pages, const Page& here) {
    std::vector<Page> listed;
    std::copy_if(pages.begin(), pages.end(), std::back_inserter(listed),
                 [](const Page& page) { return !page.group.empty(); });
    const Page* place = find_page(listed, here.id);
    if (place == nullptr) return "";
    std::string html;
    if (place != &listed.front()) html += link(place[-1].url(), place[-1].title, " rel=\"prev\"");
    if (place != &listed.back()) html += link(place[1].url(), place[1].title, " rel=\"next\"");
    return html;
}

// An exercise's section of its lesson is the one that holds its hints.
std::string exercise_anchor(const Page& lesson, const std::string& exercise) {
    std::string anchor;
    for (const readers::Block& block : readers::parse_markdown(lesson.text)) {
        if (block.kind == readers::Block::Kind::heading) anchor = block.detail;
        if (block.kind == readers::Block::Kind::comment && block.lines[0] == "hints: " + exercise)
            return anchor;
    }
    throw base::UserError(project::shown(lesson.source) + " has no <!-- hints: " + exercise +
                          " -->");
}

// One of the places that are about an exercise.
struct Stop {
    const Page* page;  // null if the exercise has none
    std::string anchor;
    std::string label;
};

std::string links_between(const std::vector<Stop>& stops, const Page& here) {
    std::string html = "<p class=\"related\">";
    for (const Stop& stop : stops) {
        if (stop.page == nullptr || stop.page->id == here.id) continue;
        html += link(stop.page->url() + (stop.anchor.empty() ? "" : '#' + stop.anchor), stop.label);
    }
    return html + "</p>";
}

void insert_under_heading(std::string& html, const std::string& anchor, const std::string& more) {
    const std::size_t closing_tag = html.find("</h", html.find(" id=\"" + anchor + '"'));
    if (closing_tag == std::string::npos)
        throw base::UserError("Doxygen made no heading for " + anchor);
    html.insert(html.find('>', closing_tag) + 1, more);
}

void link_exercise(std::string& html, const std::vector<Page>& pages, const Page& here,
                   const Lesson& lesson, const project::Exercise& linked) {
    const std::string& exercise = linked.name;
    const std::string lesson_id = linked.page_id(linked.lesson_file());
    const bool in_walkthrough = here.id == walkthrough_id(exercise);
    if (here.id != lesson_id && here.id != lesson.contracts_id() && !in_walkthrough) return;

    const Page* lesson_page = find_page(pages, lesson_id);
    const std::string section = exercise_anchor(*lesson_page, exercise);
    const std::string links =
        links_between({{lesson_page, section, "Back to the lesson"},
                       {find_page(pages, lesson.contracts_id()), exercise, "Contract"},
                       {find_page(pages, "mistakes"), mistakes_anchor(exercise), "Common mistakes"},
                       {find_page(pages, walkthrough_id(exercise)), "", "Walk-through"}},
                      here);
    if (in_walkthrough) {
        html.insert(html.rfind("</details>"), links);
        html.insert(html.find("<details>"), links);
    } else {
        insert_under_heading(html, here.id == lesson_id ? section : exercise, links);
    }
}

}  // namespace

std::string add_navigation(std::string html, const std::vector<Page>& pages, const Page& page) {
    for (const Lesson& lesson : lessons()) {
        for (const project::Exercise& exercise : lesson.exercises) {
            link_exercise(html, pages, page, lesson, exercise);
        }
    }
    html = replace_all(html, "<!-- sidebar -->", sidebar(pages, page));
    return replace_all(html, "<!-- previous and next -->", previous_and_next(pages, page));
}

}  // namespace site
