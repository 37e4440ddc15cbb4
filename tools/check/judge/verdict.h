// What came of judging one answer. The terminal, ctest, the reports, the site and the tutor all
// work from this record.
#pragma once

#include <string>
#include <vector>

#include "base/record.h"
#include "runner/crash.h"
#include "runner/protocol.h"

namespace judge {

using base::Strings;

enum class State { not_started, not_yet, does_not_compile, solved };
std::string name_of(State state);

// What the tutor has shown, beyond the failing input.
struct Finding {
    int line = 0;       // that is to blame; 0 if none is known
    std::string code;   // the line itself
    std::string story;  // what happened in the run
    int step = 0;       // of the replay, at which it did; 0 if that is not known

    // If an edit helps: the mistake that it takes out, what that is here, and the lines it changes.
    std::string mistake;
    std::string subject;  // for the {} in the catalogue's words
    Strings edit;
    int changes = 0;  // that make the answer pass the whole check; 0 for a mere step forward
};

struct Verdict {
    State state = State::not_started;
    Strings explanation;  // all that there is to say, if no call went wrong
    std::string warning;  // the compiler's first

    // The smallest failing input.
    std::string call;       // its arguments, as literals; empty if no call went wrong
    Strings earlier_calls;  // which must come first, for an answer that keeps state
    bool needs_earlier_calls = false;
    int fill = runner::usual_fill;  // what fresh memory held
    bool needs_fill = false;
    long long work_per_unit = 0;  // Input::work_per_unit, to give it the same budget again
    bool call_is_code = true;     // false where the function is handed a callback instead
    std::string noun;             // "graph"
    std::string measure;          // "6 vertices and 5 edges"
    std::string family;           // "a single chain", if it is one of a large family
    Strings picture;
    Strings solution_picture;

    // What the answer made of it.
    runner::Ending ending = runner::Ending::returned;
    runner::Crash crash = runner::Crash::unknown;
    bool before_first_call = false;
    std::string got;           // the result, cut short if it is long; or an exception's message
    std::string whole_result;  // unless it is huge
    std::string expected;
    std::string expected_lead;  // "One right answer is"
    std::string remark;         // what is wrong with `got`, beyond being different
    int line = 0;               // where it crashed, if that is known
    std::string code;           // that line itself
    Strings output;             // a few lines: the last before a crash, and otherwise the first
    bool output_is_cut = false;

    bool is_tiny = false;  // see checker::largest_tiny_input

    std::string mistake;  // the known one that its behaviour fits, by its id in the catalogue
    bool fits_exactly = false;
    Finding finding;

    Strings guards_off;
    Strings included;  // files of the learner's, or of the course, that the answer pulls in
    // Such a verdict is not remembered, since it might not come again.
    bool may_be_luck = false;

    // The earlier calls and the failing one, a line each.
    std::string failing_calls() const;
};

// One with no failing input. It is not remembered, since a file that is missing now may come back.
Verdict explained(State state, Strings explanation);

base::Record to_record(const Verdict& verdict);
Verdict from_record(const base::Record& record);

}  // namespace judge
