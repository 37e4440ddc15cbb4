#include "tutor/where/edit.h"

#include <algorithm>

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

}  // namespace

bool is_blind(const Edit& edit) {
    return is_one_of(edit.cause, "wrong_name wrong_value") && edit.rank > 2;
}

Patch before(const Analysis& analysis, const Statement& statement, const std::string& added) {
    const Span span = statement.tokens;
    if (analysis.in_block(statement)) return {{span.begin, span.begin}, added};
    return {span, "{ " + added + ' ' + analysis.text(span) + " }"};
}

Patch behind(const Analysis& analysis, const Statement& statement, const std::string& added) {
    const Span span = statement.tokens;
    if (analysis.in_block(statement)) return {{span.end, span.end}, added};
    return {span, "{ " + analysis.text(span) + ' ' + added + " }"};
}

std::string patched(const Code& code, Patches patches, Span span) {
    return patched_bytes(code, std::move(patches), code.tokens[span.begin].offset,
                         code.tokens[span.end - 1].end());
}

std::string patched(const Code& code, Patches patches) {
    return patched_bytes(code, std::move(patches), 0, code.source.size());
}

Edits all_edits(const Analysis& analysis) {
    Edits edits;
    for (const auto family : {change_declarations, change_expressions, change_conditions,
                              move_statements, add_steps, add_guards, add_endings})
        family(analysis, edits);
    return edits;
}

Strings as_difference(const Code& code, Patches patches) {
    put_in_order(patches);
    const auto last_token = [&](const Patch& patch) -> const Token& {
        return code.tokens[std::max(patch.span.begin + 1, patch.span.end) - 1];
    };
    Strings shown;
    for (auto next = patches.begin(); next != patches.end();) {
        const Token& first = code.tokens[next->span.begin];
        Patches near = {*next++};
        while (next != patches.end() &&
               code.tokens[next->span.begin].line <= last_token(near.back()).line)
            near.push_back(*next++);
        const std::size_t from = start_of_line(code, first.offset);
        const std::size_t to =
            std::min(code.source.find('\n', last_token(near.back()).end()), code.source.size());
        const Strings old = base::lines_of(code.source.substr(from, to - from));
        const Strings mended = base::lines_of(patched_bytes(code, near, from, to));
        auto added = mended.begin();
        const auto add_up_to = [&](Strings::const_iterator end) {
            for (; added != end; ++added) {
                if (!base::trim(*added).empty()) shown.push_back("    + " + *added);
            }
        };
        int line = first.line;
        for (const std::string& each : old) {
            const auto kept = std::find(added, mended.end(), each);
            const bool stays = kept != mended.end();
            if (stays) add_up_to(kept);
            shown.push_back(base::pad(std::to_string(line++), 4) + (stays ? "  " : "- ") + each);
            if (stays) ++added;
        }
        add_up_to(mended.end());
    }
    return shown;
}

}  // namespace tutor::where
