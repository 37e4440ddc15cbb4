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

// Evidence from behaviour: in these exercises, all these tests hold. See checker::Evidence.
struct Rule {
    std::string strength;  // one of `strengths`
    base::Strings exercises;
    base::Strings tests;
};
inline constexpr const char* strengths = "sure exact likely last";

// A change that would take the mistake out of a learner's code. See tutor/where/rewrites.cpp.
struct Rewrite {
    int rank = 0;
    std::string place;
    std::string from;
    std::string to;
};

// No exercises at all stands for every one.
bool takes_in(const base::Strings& exercises, const std::string& name);

struct Mistake {
    std::string id;
    std::string title;
    std::string symptom;        // the heading that it stands under
    std::string about_symptom;  // the text under that heading, for its first mistake
    base::Strings exercises;
    std::vector<Rule> rules;
    std::string cause;  // what a verdict says if a rule holds
    std::vector<Rewrite> rewrites;
    std::string says;   // what it says if an edit is shown to help; {} is the code in question
    std::string ask;    // and the first hint then
    std::string signs;  // what a learner might search for, in their words or a compiler's
    std::string why;
    std::string fix;
    std::vector<Edit> edits;
};

std::vector<std::filesystem::path> files();
const std::vector<Mistake>& mistakes();
const Mistake& find(const std::string& id);

// A reference answer with the mistake made in it. Throws if a change no longer fits.
std::string apply(const Edit& edit, const std::string& reference);

// The record of a real verdict on the mistake's first edit. It is
// empty if there is none yet.
base::Record published_verdict(const Mistake& mistake);
std::filesystem::path verdicts_file();

}  // namespace catalogue
