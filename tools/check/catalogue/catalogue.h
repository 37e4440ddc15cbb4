// The known mistakes, read from docs/mistakes/*.txt and each exercise's mistakes.txt. One entry
// serves the checker's tests, its verdicts and the "Common mistakes" page. docs/contributing.md
// describes the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/record.h"

namespace catalogue {

// Lines of a reference answer, and what the mistake has in their place.
struct Change {
    std::string right;  // a line "..." stands for any number of lines
    std::string faulty;
};

struct Edit {
    std::string exercise;
    base::Strings headers;  // standard headers that the faulty lines need
    std::vector<Change> changes;
};

struct Mistake {
    std::string id;
    std::string title;
    std::string symptom;  // the heading that it stands under
    std::string cause;    // what a verdict says
    std::string signs;    // what a learner might search for, in their words or a compiler's
    std::string why;
    std::string fix;
    std::vector<Edit> edits;
};

const std::vector<Mistake>& mistakes();
const Mistake& find(const std::string& id);

// A reference answer with the mistake made in it. Throws if a change no longer fits.
std::string apply(const Edit& edit, const std::string& reference);

// The record of a real verdict on the mistake's first edit. It is
// empty if there is none yet.
base::Record published_verdict(const Mistake& mistake);
std::filesystem::path verdicts_file();

}  // namespace catalogue
