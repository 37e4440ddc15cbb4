#include "site/contracts.h"

#include "base/text.h"

namespace site {

std::vector<Contract> contracts_in(const std::string& header) {
    std::vector<Contract> contracts;
    Contract next;
    for (const std::string& line : base::lines_of(header)) {
        if (base::starts_with(line, "///")) {
            next.comment += line.substr(3);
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
    for (const Contract& contract : contracts_in(page.text)) {
        const std::size_t title = html.find('>' + contract.name + "()</h2>");
        const std::size_t table = html.find("<div class=\"memproto\">", title);
        if (table == std::string::npos) continue;
        html.replace(table, html.find("</div>", table) - table,
                     "<div><pre>" + base::xml_escaped(contract.declaration) + "</pre>");
        html.insert(html.rfind("<h2", title) + 3, " id=\"" + contract.name + '"');
    }
    return html;
}

}  // namespace site
