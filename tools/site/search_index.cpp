#include "site/search_index.h"

#include "base/text.h"
#include "read/markdown.h"
#include "site/contracts.h"

namespace site {
namespace {

using Kind = readers::Block::Kind;

struct Section {
    std::string anchor;
    std::string heading;
    std::string text;
    std::string signs;     // other words for its subject, separated by semicolons
    std::string folded{};  // the answers to its questions, which an excerpt must not show
};

std::string summary_text(std::string html) {
    for (const char* tag : {"<summary>", "</summary>", "<code>", "</code>"})
        html = base::replace_all(html, tag, "");
    return base::replace_all(html, "&amp;", "&");
}

// A term is in bold where it is explained. Bold that ends in a colon is only a label.
std::string terms_defined_in(const std::string& paragraph) {
    const base::Strings pieces = base::split(base::replace_all(paragraph, "**", "\n"), '\n');
    std::string terms;
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
        if (!base::ends_with(pieces[i], ":")) terms += readers::plain_text(pieces[i]) + "; ";
    }
    return terms;
}

// A list of links is an index, whose words belong to the sections that it leads to.
void add_paragraph(const std::string& paragraph, Section& section) {
    const std::string signs_label = "**Also seen as:** ";
    if (base::starts_with(paragraph, signs_label)) {
        section.signs += readers::plain_text(paragraph.substr(signs_label.size()));
    } else if (!base::starts_with(paragraph, "- [") && !base::starts_with(paragraph, "[Back to")) {
        section.text += readers::plain_text(paragraph) + ' ';
        section.signs += terms_defined_in(paragraph);
    }
}

base::Strings paragraphs(const base::Strings& lines) {
    base::Strings all(1);
    for (const std::string& line : lines) {
        if (line.empty()) all.emplace_back();
        if (!line.empty()) all.back() += line + ' ';
    }
    return all;
}

std::vector<Section> markdown_sections(const std::string& text) {
    std::vector<Section> sections(1);
    bool in_hint = false, in_fold = false;
    std::string own_anchor;  // from an <a id> just above a heading
    for (const readers::Block& block : readers::parse_markdown(text)) {
        const std::string lines = base::join(block.lines, " ");
        if (block.kind == Kind::heading && block.level > 1) {
            const std::string anchor = own_anchor.empty() ? block.detail : own_anchor;
            sections.push_back({'#' + anchor, readers::plain_text(lines), "", ""});
        } else if (block.kind == Kind::html) {
            in_hint = base::starts_with(lines, "<summary>Hint");
            in_fold = base::starts_with(lines, "<summary>");
            // Only a question says something. Other summaries are labels.
            if (base::ends_with(lines, "?</summary>"))
                sections.back().text += summary_text(lines) + ' ';
        } else if (block.kind == Kind::prose && !in_hint) {
            for (const std::string& paragraph : paragraphs(block.lines)) {
                if (!in_fold) add_paragraph(paragraph, sections.back());
                if (in_fold && !base::starts_with(paragraph, "- ["))
                    sections.back().folded += readers::plain_text(paragraph);
            }
        }
        own_anchor = base::starts_with(lines, "<a id=") && !base::contains(lines, "moved")
                         ? base::split(lines, '"').at(1)
                         : "";
    }
    return sections;
}

std::vector<Section> contract_sections(const std::string& header) {
    std::vector<Section> sections;
    for (Contract& contract : contracts_in(header)) {
        contract.comment = base::replace_all(contract.comment, "\n", "");
        for (const char* command : {"@file", "@param ", "@par ", "@"}) {
            contract.comment = base::replace_all(contract.comment, command, "");
        }
        const std::string anchor = contract.name.empty() ? "" : '#' + contract.name;
        sections.push_back({anchor, contract.name, readers::plain_text(contract.comment), ""});
    }
    return sections;
}

// Without the rules of tables, and with single spaces.
std::string tidy(const std::string& text) {
    base::Strings words;
    for (const std::string& word : base::split(text, ' ')) {
        if (word == "-" || word.find_first_not_of("|-:") != std::string::npos)
            words.push_back(word);
    }
    return base::join(words, " ");
}

}  // namespace

std::string search_index(const std::vector<Page>& pages) {
    std::string script = "setSearchIndex([\n";
    for (const Page& page : pages) {
        // A walk-through can be found by its title alone: the rest is an answer.
        const auto sections = page.is_contracts()            ? contract_sections(page.text)
                              : page.under == "walkthroughs" ? std::vector<Section>(1)
                                                             : markdown_sections(page.text);
        for (const Section& section : sections) {
            // Where code has written a heading over nothing but links, there is nothing to find.
            if (page.source.empty() && base::trim(section.text).empty()) continue;
            script += "{url:" + base::json_quoted(page.url() + section.anchor) +
                      ",page:" + base::json_quoted(page.title) +
                      ",heading:" + base::json_quoted(section.heading) +
                      ",text:" + base::json_quoted(tidy(section.text)) +
                      ",signs:" + base::json_quoted(tidy(section.signs)) +
                      ",folded:" + base::json_quoted(tidy(section.folded)) + "},\n";
        }
    }
    return script + "]);\n";
}

}  // namespace site
