#include "judge/describe.h"

#include "catalogue/catalogue.h"
#include "draw/text.h"
#include "runner/client.h"

namespace judge {
namespace {

using runner::Ending;

constexpr std::size_t page_width = 80;
constexpr std::size_t most_lines_of_failure = 24;
constexpr std::size_t most_lines_in_all = 38;

void add_lines(Strings& lines, const Strings& more, const std::string& indent = "") {
    for (const std::string& line : more) lines.push_back(indent + line);
}

void add_prose(Strings& lines, const std::string& text) {
    add_lines(lines, base::wrap(text, page_width));
}

void add_code(Strings& lines, int number, const std::string& code) {
    lines.push_back("    " + std::to_string(number) + " | " +
                    base::shorten(base::printable(base::trim(code)), 70));
}

Strings captioned(const std::string& caption, const Strings& picture) {
    Strings lines = {caption};
    add_lines(lines, picture, "    ");
    return lines;
}

Strings show_input(const Verdict& verdict, bool drawn) {
    Strings lines;
    if (verdict.picture.empty() || !drawn) {
        add_prose(lines, "The smallest failing " + verdict.noun + " found has " + verdict.measure +
                             (verdict.family.empty() ? "" : ": " + verdict.family) + '.');
        return lines;
    }
    lines = captioned("The smallest " + verdict.noun + " that goes wrong:", verdict.picture);
    if (!verdict.solution_picture.empty() && verdict.picture[0].size() < 40) {
        lines = draw::side_by_side(lines, captioned("A shortest path:", verdict.solution_picture));
    }
    lines.emplace_back();
    return lines;
}

void add_call(Strings& lines, const Verdict& verdict, const std::string& name) {
    if (name.size() + verdict.call.size() < 118 && verdict.call_is_code)
        add_prose(lines, "The call: " + name + '(' + verdict.call + ')');
    if (verdict.earlier_calls.size() == 1) {
        add_prose(lines, "It is right on its own, but not after: " +
                             base::shorten(name + '(' + verdict.earlier_calls[0] + ')', 60));
    } else if (!verdict.earlier_calls.empty()) {
        lines.push_back("It is right on its own, but not after " +
                        base::count_of(verdict.earlier_calls.size(), "other call") + '.');
    } else if (verdict.needs_earlier_calls) {
        lines.emplace_back("It went wrong after other calls, but is right on this one alone.");
    }
    if (verdict.needs_fill) {
        add_prose(lines, "Whether it is right depends on what was left in memory.");
    }
}

void add_result(Strings& lines, const Verdict& verdict) {
    const std::string right = verdict.expected_lead + ' ' + verdict.expected + '.';
    if (verdict.before_first_call) {
        add_prose(lines,
                  "Your code stopped before its function was called, while its global "
                  "variables were being set up.");
    } else if (verdict.ending != Ending::returned) {
        const std::string detail = verdict.ending == Ending::crashed ? in_words(verdict.crash) : "";
        add_prose(lines,
                  "Your function " +
                      runner::what_happened({verdict.ending, {}, verdict.got}, verdict.is_tiny) +
                      '.' + (detail.empty() ? "" : ' ' + detail));
        if (verdict.family.empty()) lines.push_back(right);
    } else {
        const std::string got = "You returned " + verdict.got + '.';
        add_lines(lines, got.size() + right.size() < page_width ? Strings{got + ' ' + right}
                                                                : Strings{got, right});
        if (!verdict.remark.empty()) add_prose(lines, base::shorten(verdict.remark, 170));
    }
}

void add_output(Strings& lines, const Verdict& verdict, const std::string& name) {
    if (verdict.output.empty()) return;
    const bool crashed = verdict.ending == Ending::crashed || verdict.ending == Ending::threw;
    lines.emplace_back(crashed && verdict.output_is_cut ? "The last lines that it printed were:"
                                                        : "On this input it printed:");
    add_lines(lines, verdict.output, "    > ");
    if (verdict.output_is_cut) lines.push_back("To see all that it prints: ./course run " + name);
}

Strings describe_call(const Verdict& verdict, const std::string& name, const std::string& file,
                      bool drawn) {
    Strings lines = show_input(verdict, drawn);
    add_call(lines, verdict, name);
    add_result(lines, verdict);
    if (verdict.line > 0) {
        lines.push_back("It stopped at " + file + ':' + std::to_string(verdict.line));
        add_code(lines, verdict.line, verdict.code);
    }
    add_output(lines, verdict, name);
    return lines;
}

// A lone character would be lost in a sentence without its quotes.
std::string without_code_marks(const std::string& markdown) {
    Strings parts = base::split(markdown, '`');
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (parts[i].size() == 1) parts[i] = '\'' + parts[i] + '\'';
    }
    return base::join(parts, "");
}

void add_mistake(Strings& lines, const std::string& words, const catalogue::Mistake& mistake) {
    lines.emplace_back();
    add_prose(lines, base::printable(words));
    lines.push_back("Read: \"" + without_code_marks(mistake.title) + '"');
    lines.push_back("      build/docs/html/mistakes.html#" + mistake.id);
}

std::string how_sure(const Finding& finding) {
    if (finding.changes == 0)
        return "A change here makes this input right, and spoils none that was. Another fault "
               "remains.";
    return "Proven: with one change here" +
           (finding.changes == 1 ? "" : " and " + base::count_of(finding.changes - 1, "other")) +
           ", your function passes the whole check.";
}

}  // namespace

Strings describe_failure(const Verdict& verdict, const project::Exercise& exercise,
                         const std::string& file) {
    if (verdict.call.empty()) return verdict.explanation;
    const Strings lines = describe_call(verdict, exercise.name, file, true);
    return lines.size() <= most_lines_of_failure
               ? lines
               : describe_call(verdict, exercise.name, file, false);
}

Strings describe_diagnosis(const Verdict& verdict, const std::string& file,
                           std::size_t lines_above) {
    if (verdict.call.empty()) return {};
    const Finding& finding = verdict.finding;
    Strings lines;
    if (finding.line > 0) {
        lines = {"", "Where: " + file + ':' + std::to_string(finding.line)};
        add_code(lines, finding.line, finding.code);
    }
    if (finding.line == 0 && !finding.story.empty()) lines.emplace_back();
    if (!finding.story.empty()) add_prose(lines, base::printable(finding.story));
    const bool warns_of_it =
        base::starts_with(verdict.warning, "Warning at line " + std::to_string(finding.line) + ':');
    if (warns_of_it) lines.push_back(verdict.warning);

    Strings known;
    if (!verdict.mistake.empty()) {
        const catalogue::Mistake& mistake = catalogue::find(verdict.mistake);
        add_mistake(known,
                    (verdict.fits_exactly ? "Known mistake: " : "Likely cause: ") +
                        without_code_marks(mistake.cause),
                    mistake);
    }
    if (!finding.mistake.empty()) {
        const catalogue::Mistake& mistake = catalogue::find(finding.mistake);
        add_mistake(lines,
                    "Cause: " + base::replace_all(mistake.says, "{}", finding.subject) + ' ' +
                        how_sure(finding),
                    mistake);
        if (finding.mistake == verdict.mistake ||
            lines_above + lines.size() + known.size() > most_lines_in_all)
            known.clear();
    }
    add_lines(lines, known);
    if (lines.empty()) lines = {"", "The checker cannot tell why."};
    if (!verdict.warning.empty() && finding.mistake.empty() && !warns_of_it)
        add_lines(lines, {"", verdict.warning});
    return lines;
}

Strings describe(const Verdict& verdict, const project::Exercise& exercise,
                 const std::string& file) {
    Strings lines = describe_failure(verdict, exercise, file);
    add_lines(lines, describe_diagnosis(verdict, file, lines.size()));
    return lines;
}

}  // namespace judge
