#include "site/contracts.h"

#include "base/text.h"
#include "read/markdown.h"

namespace site {

std::vector<Contract> contracts_in(const std::string& header) {
    std::vector<Contract> contracts;
    Contract next;
    for (const std::string& line : base::lines_of(header)) {
        if (base::starts_with(line, "///")) {
            next.comment += line == "///" ? "\n" : line.substr(3);
        } else if (!next.comment.empty()) {
            next.declaration += line + '\n';
            if (base::ends_with(line, ";")) {
                const std::string head = next.declaration.substr(0, next.declaration.find('('));
                next.name = head.substr(head.find_last_of(" \n") + 1);
            } else if (line != "#pragma once") {
                continue;
            }
            contracts.push_back(next);
            next = {};
        }
    }
    return contracts;
}

std::string staged_header(const Page& page) {
    const std::string text =
        base::replace_all(page.text, "@file", "@defgroup " + page.id + ' ' + page.title);
    return base::replace_all(text, "#pragma once", "/// @{") + "/// @}\n";
}

std::string finish_contracts(std::string html, const Page& page) {
    // A link to one contract lands below these, so each has a copy, which site.js then unfolds.
    const base::Strings shared = base::lines_of(contracts_in(page.text).at(0).comment);
    std::string rules = "<summary>The rules that all of this page's functions share</summary>";
    for (std::size_t i = 1; i < shared.size(); ++i)
        rules += "<p>" + base::xml_escaped(readers::plain_text(shared[i])) + "</p>";
    for (const Contract& contract : contracts_in(page.text)) {
        const std::size_t title = html.find('>' + contract.name + "()</h2>");
        const std::size_t table = html.find("<div class=\"memproto\">", title);
        if (table == std::string::npos) continue;
        html.replace(table, html.find("</div>", table) - table,
                     "<div><pre>" + base::xml_escaped(contract.declaration) + "</pre>");
        html.insert(html.find("</h2>", title) + 5,
                    "<details id=\"" + contract.name + "-rules\">" + rules + "</details>");
        html.insert(html.rfind("<h2", title) + 3, " id=\"" + contract.name + '"');
    }
    return html;
}

}  // namespace site
