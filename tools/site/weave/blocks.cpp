#include "site/weave/blocks.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "base/error.h"
#include "base/os.h"
#include "project/project.h"
#include "site/figures/figures.h"
#include "site/lessons.h"

namespace weave {
namespace {

using base::Strings;
using base::UserError;

std::size_t find_line(const Strings& lines, std::size_t from, const std::string& mark) {
    for (std::size_t i = from; i < lines.size(); ++i) {
        if (base::contains(lines[i], mark)) return i;
    }
    throw UserError("no line contains \"" + mark + '"');
}

// The first line from `start` on that closes every brace and ends a statement.
std::size_t statement_end(const Strings& lines, std::size_t start) {
    std::ptrdiff_t depth = 0;
    for (std::size_t i = start; i < lines.size(); ++i) {
        const std::string_view code =
            base::trim(std::string_view(lines[i]).substr(0, lines[i].find("//")));
        depth += std::count(code.begin(), code.end(), '{');
        depth -= std::count(code.begin(), code.end(), '}');
        if (depth <= 0 && (base::ends_with(code, ";") || base::ends_with(code, "}"))) return i;
    }
    throw UserError("the statement at \"" + lines[start] + "\" does not end");
}

Strings without_indent(Strings lines) {
    std::size_t indent = std::string::npos;
    for (const std::string& line : lines) indent = std::min(indent, line.find_first_not_of(' '));
    for (std::string& line : lines) line.erase(0, indent);
    return lines;
}

// Of the step's example, or of a program in docs/programs. As in a shell, "<" gives it a file.
Strings output_of(const std::string& program, const Strings& words, const base::fs::path& page) {
    const std::string name = program == "example"
                                 ? site::find_lesson(page.parent_path().filename().string()).name
                                 : program;
    base::Command command({project::program("example_" + name).string()});
    if (words.size() == 2 && words[0] == "<") {
        command.input_file = (page.parent_path() / words[1]).string();
    } else {
        command.words.insert(command.words.end(), words.begin(), words.end());
    }
    command.seconds = 30;
    const base::Finished finished = base::run(command);
    if (finished.status != 0) throw UserError("the example failed: " + finished.output);
    return base::lines_of(finished.output);
}

// The command as a learner would type it, and what it prints.
Strings traced_slip(const std::string& exercise, const std::string& input) {
    const std::string slip = "docs/slips/" + exercise + ".cpp";
    const base::Scratch scratch;
    const base::fs::path page = scratch / "replay.html";
    const base::Finished finished = base::run(
        base::Command({project::setting("cmake"), "-E", "chdir", project::source_folder().string(),
                       project::program("course").string(), "trace", exercise, input, "--file",
                       slip, "--page", page.string()}));
    if (finished.status != 0) throw UserError("the trace failed: " + finished.output);
    return base::lines_of("$ ./course trace " + exercise + " \"" + input + "\" --file " + slip +
                          '\n' +
                          base::replace_all(finished.output, project::shown(page),
                                            "build/replays/" + exercise + ".html"));
}

// Nothing if the line is not one of our directives.
std::optional<Strings> contents_for(const std::string& line, const base::fs::path& page) {
    const std::size_t colon = line.find(':');
    if (!base::starts_with(line, "<!-- ") || colon == std::string::npos) return std::nullopt;
    const std::string kind = line.substr(5, colon - 5);
    const Strings parts = base::split(line.substr(colon + 1, line.rfind("-->") - colon - 1), '"');
    const std::string subject(base::trim(parts[0]));
    if (kind == "case") return figures::case_text(project::find_exercise(subject));
    Strings marks;
    for (std::size_t i = 1; i < parts.size(); i += 2) marks.push_back(parts[i]);
    if (kind == "output") return output_of(subject, marks, page);
    if (kind == "trace") {
        if (parts.size() != 3) throw UserError("a trace needs one input, in quotes");
        return traced_slip(subject, parts[1]);
    }
    if (kind != "snippet") return std::nullopt;
    return snippet(base::read_file(page.parent_path() / subject), marks);
}

}  // namespace

Strings snippet(const std::string& source, const Strings& marks) {
    Strings lines = base::lines_of(source);
    if (marks.empty()) return lines;
    const std::size_t first = find_line(lines, 0, marks.front());
    const std::size_t last = statement_end(lines, find_line(lines, first, marks.back()));
    return without_indent(Strings(lines.begin() + first, lines.begin() + last + 1));
}

std::string refill_blocks(const std::string& text, const base::fs::path& page) {
    const Strings lines = base::lines_of(text);
    std::string result;
    bool fenced = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        result += lines[i] + '\n';
        if (base::starts_with(lines[i], "```")) fenced = !fenced;
        if (fenced) continue;
        try {
            const std::optional<Strings> contents = contents_for(lines[i], page);
            if (!contents) continue;
            if (i + 1 == lines.size() || !base::starts_with(lines[i + 1], "```")) {
                throw UserError("a fenced block must follow");
            }
            result += lines[i + 1] + '\n' + base::join(*contents, "\n") + "\n```\n";
            i = find_line(lines, i + 2, "```");
        } catch (const UserError& error) {
            throw UserError(project::shown(page) + ':' + std::to_string(i + 1) + ": " +
                            error.what());
        }
    }
    return result;
}

}  // namespace weave
