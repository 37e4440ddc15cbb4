// Small changes to the learner's code, any of which might mend it.
#pragma once

#include <string>
#include <vector>

#include "judge/answer.h"
#include "judge/verdict.h"
#include "mistake_ids.h"
#include "tutor/where/analysis.h"

namespace tutor::where {

// Text in place of some tokens. An empty span is the gap before a statement or a closing brace.
struct Patch {
    Span span;
    std::string text;
};
using Patches = std::vector<Patch>;

struct Edit {
    std::string cause;  // the mistake that it would mend, by its id in the catalogue
    int rank = 0;       // from 0, for a slip that is almost sure to be one, to 7 for a long shot
    Patches patches;
    Span blamed;  // the tokens to ask about. The verdict names the line of the first.
    bool needs_own_copy = false;  // it changes what a statement is, or what a name means
    std::string subject{};        // for the catalogue's words, if it is not the code that is blamed
    std::string habit{};          // edits that share this undo the same slip in several places
};
using Edits = std::vector<Edit>;

// Whether it only puts one thing for another, or in another place. Such an edit can help by luck.
bool is_generic(const Edit& edit);

// One name or number for another. There are hundreds of these, and each is that much less likely.
bool is_blind(const Edit& edit);

// Where a statement can be added. A body without braces gets some.
Patch before(const Analysis& analysis, const Statement& statement, const std::string& added);
Patch behind(const Analysis& analysis, const Statement& statement, const std::string& added);

// The source of `span`, or of the whole file, with these changes made.
std::string patched(const Code& code, Patches patches, Span span);
std::string patched(const Code& code, Patches patches);
// Adds the #include that an edit needs, if it has brought in a name of the standard library.
std::string with_headers(std::string source, const std::string& before);
// The lines that change, before and after, for a person to read.
Strings difference(const std::string& before, const std::string& after);

Edits all_edits(const Analysis& analysis);

// Those whose mistakes can be made in this exercise: the likeliest first, and no two with the same
// result. A fault that only a large input shows has few to choose from.
Edits edits_to_try(const judge::Answer& answer, const Analysis& analysis,
                   const judge::Verdict& verdict, bool is_large);

// Each adds the edits of one family.
void change_expressions(const Analysis& analysis, Edits& edits);
void rewrite_code(const Analysis& analysis, Edits& edits);
void change_declarations(const Analysis& analysis, Edits& edits);
void move_statements(const Analysis& analysis, Edits& edits);
void add_steps(const Analysis& analysis, Edits& edits);
void add_guards(const Analysis& analysis, Edits& edits);
void add_endings(const Analysis& analysis, Edits& edits);

}  // namespace tutor::where
