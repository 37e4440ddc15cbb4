// A replayed call, and the two ways to show it.
#pragma once

#include "judge/verdict.h"
#include "runner/client.h"
#include "tutor/scene.h"

namespace course {

struct Trace {
    Trace(const tutor::Code& code, tutor::Recording recorded,
          const std::optional<tutor::Board>& input, runner::Outcome outcome)
        : code(code),
          recording(std::move(recorded)),
          scene(code, recording, input),
          outcome(std::move(outcome)) {}

    const tutor::Code& code;
    tutor::Recording recording;
    tutor::Scene scene;
    runner::Outcome outcome;

    std::string name;  // of the function
    std::string call;
    std::string remark;
    std::string ending;
    checker::Ints right;      // the result, if it must be this list of numbers
    judge::Finding finding;   // of the verdict, if this is the input that fails
    std::size_t opening = 0;  // the step that matters most
    std::size_t folded = 0;   // the steps before this only read the input

    // What happened in a step. The last tells how the call ended.
    std::string note(std::size_t step) const;
};

base::Strings trace_table(const Trace& trace);
std::string trace_page(const Trace& trace);

// Where the page is to go. Refuses to replace a file that is no replay.
std::filesystem::path page_file(const std::string& name, const std::optional<std::string>& given);

// Prints the table, and writes the page. That is opened too, unless the learner named its file.
void show_trace(const Trace& trace, const std::filesystem::path& page, bool was_named);

// Every page has this in it, so that one can be told from a file of the learner's.
inline constexpr const char* page_signature = "<body class=\"replay\">";

}  // namespace course
