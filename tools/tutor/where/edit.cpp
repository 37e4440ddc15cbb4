#include "tutor/where/edit.h"

#include <algorithm>
#include <set>

#include "catalogue/catalogue.h"

namespace tutor::where {
namespace {

std::size_t start_of_line(const Code& code, std::size_t offset) {
    return code.source.rfind('\n', offset) + 1;
}

void put_in_order(Patches& patches) {
    std::stable_sort(patches.begin(), patches.end(), [](const Patch& a, const Patch& b) {
        return a.span.begin + a.span.end < b.span.begin + b.span.end;
    });
}

// The bytes from `from` to `to`. A new statement gets a line of its own if its neighbour has one.
std::string patched_bytes(const Code& code, Patches patches, std::size_t from, std::size_t to) {
    put_in_order(patches);
    std::string text;
    for (const auto& [span, added] : patches) {
        const Token& first = code.tokens[span.begin];
        text += code.source.substr(from, first.offset - from);
        from = span.empty() ? first.offset : code.tokens[span.end - 1].end();
        const std::size_t line = start_of_line(code, first.offset);
        const std::string margin = code.source.substr(line, first.offset - line);
        if (!span.empty()) {
            text += added;
        } else if (base::trim(margin).empty()) {
            text += (first.text == "}" ? "    " : "") + added + '\n' + margin;
        } else {
            text += added + ' ';
        }
    }
    return text + code.source.substr(from, to - from);
}

bool is_among(const Edit& edit, std::initializer_list<const char*> causes) {
    return std::count(causes.begin(), causes.end(), edit.cause) > 0;
}

// Two statements in place of a body that has no braces.
Patch in_braces(const Analysis& analysis, const Statement& body, const std::string& first,
                const std::string& second) {
    const std::string& source = analysis.code.source;
    const std::size_t line = start_of_line(
        analysis.code, analysis.code.tokens[analysis.parent(body)->tokens.begin].offset);
    const std::string margin =
        '\n' + source.substr(line, source.find_first_not_of(" \t", line) - line);
    return {body.tokens, '{' + margin + "    " + first + margin + "    " + second + margin + '}'};
}

}  // namespace

bool is_generic(const Edit& edit) {
    return is_among(edit, {mistake::wrong_name, mistake::wrong_value, mistake::swapped_values,
                           mistake::wrong_test, mistake::reversed_test, mistake::wrong_first_value,
                           mistake::misplaced_line, mistake::extra_line, mistake::extra_test,
                           mistake::not_reset}) ||
           is_blind(edit);
}

bool is_blind(const Edit& edit) {
    return edit.rank > 2 && is_among(edit, {mistake::wrong_name, mistake::wrong_value,
                                            mistake::off_by_one, mistake::swapped_values});
}

Patch before(const Analysis& analysis, const Statement& statement, const std::string& added) {
    const Span span = statement.tokens;
    if (analysis.in_block(statement)) return {{span.begin, span.begin}, added};
    return in_braces(analysis, statement, added, analysis.text(span));
}

Patch behind(const Analysis& analysis, const Statement& statement, const std::string& added) {
    const Span span = statement.tokens;
    if (analysis.in_block(statement)) return {{span.end, span.end}, added};
    return in_braces(analysis, statement, analysis.text(span), added);
}

std::string patched(const Code& code, Patches patches, Span span) {
    return patched_bytes(code, std::move(patches), code.tokens[span.begin].offset,
                         code.tokens[span.end - 1].end());
}

std::string patched(const Code& code, Patches patches) {
    return patched_bytes(code, std::move(patches), 0, code.source.size());
}

std::string with_headers(std::string source, const std::string& before) {
    for (const auto& [name, header] : {std::pair("set<", "<set>"),
                                       {"queue<", "<queue>"},
                                       {"vector<", "<vector>"},
                                       {"reverse(", "<algorithm>"},
                                       {"max_element(", "<algorithm>"}}) {
        const bool is_new = base::split(base::replace_all(source, name, "\f"), '\f').size() >
                            base::split(base::replace_all(before, name, "\f"), '\f').size();
        if (is_new && !base::contains(source, header) && !base::contains(source, "<bits/"))
            source.insert(base::contains(source, "#include") ? source.find("#include") : 0,
                          std::string("#include ") + header + '\n');
    }
    return source;
}

Edits all_edits(const Analysis& analysis) {
    Edits edits;
    for (const auto family : {change_declarations, change_expressions, rewrite_code,
                              move_statements, add_steps, add_guards, add_endings})
        family(analysis, edits);
    return edits;
}

Edits edits_to_try(const judge::Answer& answer, const Analysis& analysis,
                   const judge::Verdict& verdict, bool is_large) {
    Edits all = all_edits(analysis);
    for (Edit& edit : all) {
        const std::string line = std::to_string(analysis.code.tokens[edit.blamed.begin].line);
        const bool is_warned_of =
            base::starts_with(verdict.warning, "Warning at line " + line + ':');
        edit.rank -= edit.cause == verdict.mistake ? 2 : is_warned_of && edit.rank <= 2 ? 1 : 0;
    }
    std::stable_sort(all.begin(), all.end(), [](const Edit& a, const Edit& b) {
        return std::tuple(a.rank, is_blind(a), a.blamed.begin) <
               std::tuple(b.rank, is_blind(b), b.blamed.begin);
    });
    Edits edits;
    std::set<std::string> results = {analysis.code.source};
    for (Edit& edit : all) {
        const bool is_about_size =
            is_among(edit, {mistake::copies_at_every_step, mistake::narrow_integer,
                            mistake::constant_too_small, mistake::dangling_reference,
                            mistake::marks_on_pop, mistake::never_marks, mistake::assigns_in_test});
        if (is_large && !is_about_size && edit.cause != verdict.mistake) continue;
        if (catalogue::takes_in(catalogue::find(edit.cause).exercises, answer.exercise.name) &&
            results.insert(patched(analysis.code, edit.patches)).second)
            edits.push_back(std::move(edit));
    }
    if (is_large) edits.resize(std::min<std::size_t>(edits.size(), 60));
    return edits;
}

Strings difference(const std::string& before, const std::string& after) {
    const Strings old = base::lines_of(before);
    const Strings now = base::lines_of(after);
    Strings shown;
    std::size_t i = 0, k = 0;
    const auto add_old = [&](const char* sign) {
        shown.push_back(base::pad(std::to_string(i + 1), 4) + sign + old[i]);
    };
    while (i < old.size() || k < now.size()) {
        // The nearest pair of lines that are the same again.
        std::size_t gone = 0, all = 0;
        const auto is_same = [&](std::size_t a, std::size_t b) {
            return a < old.size() && b < now.size() ? old[a] == now[b]
                                                    : a == old.size() && b == now.size();
        };
        while (!is_same(i + gone, k + all - gone)) gone = gone < all ? gone + 1 : (++all, 0);
        const std::size_t added_end = k + all - gone;
        for (const std::size_t end = i + gone; i < end; ++i) add_old("- ");
        for (; k < added_end; ++k) {
            if (!base::trim(now[k]).empty()) shown.push_back("    + " + now[k]);
        }
        // A new line is shown with the one that comes after it.
        if (gone == 0 && all > 0 && i < old.size()) add_old("  ");
        i = std::min(i + 1, old.size());
        k = std::min(k + 1, now.size());
    }
    return shown;
}

}  // namespace tutor::where
