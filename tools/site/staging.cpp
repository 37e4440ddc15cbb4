#include "site/staging.h"

#include <algorithm>
#include <utility>

#include "draw/svg.h"
#include "project/project.h"
#include "read/markdown.h"
#include "site/contracts.h"
#include "site/lessons.h"
#include "site/search_index.h"

namespace site {
namespace {

using base::replace_all;
using base::xml_escaped;
using Kind = readers::Block::Kind;

// HTML for Doxygen to pass through. It would still act on a command in there, hence the entities.
std::string raw(const std::string& html) {
    return "\n\\htmlonly[block]\n" + replace_all(replace_all(html, "\\", "&#92;"), "@", "&#64;") +
           "\n\\endhtmlonly\n\n";
}

// Doxygen may put a space in front of this. The empty comment lets clean_up() find it.
std::string raw_inline(const std::string& html) {
    return "\\htmlonly<!---->" + html + "\\endhtmlonly";
}

// Puts a backslash before each character of `special`.
std::string escaped(const std::string& text, const std::string& special) {
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string::npos) result += '\\';
        result += letter;
    }
    return result;
}

// Doxygen misreads some characters between backticks, and which ones depends on its version.
std::string inline_code(const std::string& code) {
    std::string html = xml_escaped(replace_all(code, "\\|", "|"));
    for (const char letter : std::string("\\@*_[]|%-`~:$")) {
        html = replace_all(html, std::string(1, letter), "&#" + std::to_string(letter) + ';');
    }
    return "<code>" + raw_inline(html) + "</code>";
}

// Left alone, Doxygen would drop a %, ignore what is between quotes, and put a dash in --flag.
std::string prose_words(const std::string& words) {
    std::string text = replace_all(replace_all(escaped(words, "%@#<"), "\"", "&quot;"), "\\*",
                                   raw_inline("&#42;"));
    for (std::size_t at = text.find("--"); at != std::string::npos; at = text.find("--", at + 3)) {
        const bool starts_flag = at + 2 < text.size() && text[at + 2] >= 'a' && text[at + 2] <= 'z';
        if (starts_flag) text.insert(at, "\\");
    }
    return text;
}

// An SVG file's own width and height as attributes, so that the page does not move as it loads.
std::string size_attributes(const std::string& svg) {
    std::string attributes;
    for (const std::string opening : {" width=\"", " height=\""}) {
        const std::size_t at = svg.find(opening);
        if (at == std::string::npos) return "";
        attributes += svg.substr(at, svg.find('"', at + opening.size()) + 1 - at);
    }
    return attributes;
}

std::string widget(const std::string& kind, const std::string& data, const std::string& stand_in) {
    return "<div class=\"" + kind + "\" id=\"" + kind + "\">" + stand_in +
           "</div><script defer src=\"" + kind + ".js\"></script><script defer src=\"traces/" +
           data + ".js\"></script>";
}

class Stager {
public:
    Stager(const std::vector<Page>& pages, const Page& page, Files& files)
        : pages_(pages), page_(page), files_(files) {}

    std::string markdown() {
        const std::string label = page_.id == "index" ? "mainpage" : page_.id;
        std::string text = "# " + prose_words(page_.title) + " {#" + label + "}\n\n";
        for (const readers::Block& block : readers::parse_markdown(page_.text)) {
            text += convert(block);
            directive_ = block.kind == Kind::comment ? block.lines[0] : "";
        }
        return text;
    }

private:
    fs::path file_at(const std::string& path) const {
        const fs::path folder =
            page_.source.empty() ? project::source_folder() : page_.source.parent_path();
        return (folder / path).lexically_normal();
    }

    std::string link(const std::string& label, const std::string& address) const {
        const std::size_t hash = std::min(address.find('#'), address.size());
        std::string url = address;
        if (hash > 0 && !base::contains(address, "://")) {
            const fs::path file = file_at(address.substr(0, hash));
            const auto target = std::find_if(pages_.begin(), pages_.end(), [&](const Page& page) {
                return page.source.lexically_normal() == file;
            });
            if (target != pages_.end()) {
                url = target->url() + address.substr(hash);
            } else if (fs::exists(file)) {
                return label;
            }
        }
        return "<a href=\"" + xml_escaped(url) + "\">" + label + "</a>";
    }

    std::string figure(const readers::Block& image) {
        const fs::path file = file_at(image.detail);
        const std::string url = "figures/" + file.filename().string();
        std::string size;
        if (fs::exists(file)) size = size_attributes(files_["html/" + url] = base::read_file(file));
        std::string html = "<figure><img src=\"" + xml_escaped(url) + '"' + size + " alt=\"" +
                           xml_escaped(image.lines[0]) + "\"></figure>";
        if (directive_ == "playground") return widget("playground", "maze", html);
        if (!base::starts_with(directive_, "stepper: ")) return html;
        return widget("stepper", find_lesson(directive_.substr(directive_.find(' ') + 1)).id, html);
    }

    std::string heading(const readers::Block& block) const {
        if (block.level == 1) return "";
        const std::string tag = 'h' + std::to_string(block.level);
        const std::string html = readers::convert_inline(
            replace_all(block.lines[0], "\\*", "*"),
            {xml_escaped,
             [](const std::string& code) { return "<code>" + xml_escaped(code) + "</code>"; },
             [this](const std::string& label, const std::string& to) { return link(label, to); }});
        return raw('<' + tag + " id=\"" + block.detail + "\">" + html + "</" + tag + '>');
    }

    std::string prose(const std::string& text) const {
        // Doxygen does not see ** next to code or a link, so those become tags here.
        bool bold = false;
        const auto words = [&](const std::string& plain) {
            std::string result = prose_words(plain);
            for (auto at = result.find("**"); at != std::string::npos; at = result.find("**")) {
                bold = !bold;
                result.replace(at, 2, bold ? "<b>" : "</b>");
            }
            return result;
        };
        return readers::convert_inline(
            text, {words, inline_code, [this](const std::string& label, const std::string& to) {
                       return link(label, to);
                   }});
    }

    std::string convert(const readers::Block& block) {
        const std::string text = base::join(block.lines, "\n");
        switch (block.kind) {
            case Kind::heading:
                return heading(block);
            case Kind::code:
                if (block.detail == "cpp") return "\n```cpp\n" + text + "\n```\n\n";
                return raw("<pre class=\"plain " + xml_escaped(block.detail) +
                           (base::starts_with(directive_, "case: ") ? " case\">" : "\">") +
                           xml_escaped(text) + "</pre>");
            case Kind::image:
                return raw(figure(block));
            case Kind::html:
                return raw(text);
            case Kind::comment:
                return "";
            case Kind::prose:
                break;
        }
        return prose(text + '\n');
    }

    const std::vector<Page>& pages_;
    const Page& page_;
    Files& files_;
    std::string directive_;  // the comment just above the block that is being converted
};

}  // namespace

Files stage(const std::vector<Page>& pages) {
    Files files;
    for (const Page& page : pages) {
        if (page.is_contracts()) {
            files["input/" + page.id + ".h"] = staged_header(page);
        } else {
            const std::string markdown = Stager(pages, page, files).markdown();
            files["input/" + page.id + ".md"] = markdown;
        }
    }

    const fs::path docs = project::source_folder() / "docs";
    for (const auto& entry : fs::directory_iterator(docs / "site")) {
        const std::string name = entry.path().filename().string();
        const bool served = base::ends_with(name, ".js") || base::ends_with(name, ".css");
        if (name[0] != '.') files[(served ? "html/" : "") + name] = base::read_file(entry.path());
    }
    for (const auto& entry : fs::directory_iterator(docs / "traces")) {
        files["html/traces/" + entry.path().filename().string()] = base::read_file(entry.path());
    }
    files["html/figures.css"] = draw::page_style();
    files["html/search-index.js"] = search_index(pages);
    return files;
}

std::string clean_up(std::string html) {
    // The last is a link that newer Doxygens add for web crawlers, to a page that we do not
    // publish.
    for (const char* litter : {" <!---->", "<!---->", R"(<a href="doxygen_crawl.html"></a>)"}) {
        html = replace_all(html, litter, "");
    }
    // Some versions add a call to jQuery, which we do not load. Our own scripts have no type.
    const std::string script = R"(<script type="text/javascript")";
    for (auto at = html.find(script); at != std::string::npos; at = html.find(script, at))
        html.erase(at, html.find("</script>", at) + 9 - at);
    return replace_all(html, R"(class="title")", R"(class="title" role="heading" aria-level="1")");
}

}  // namespace site
