// One program that holds hundreds of edits, and makes any of them as it runs. Most become a choice
// at a site inside one copy of the file, which compiles thirty times faster than a copy for each.
#pragma once

#include <string>
#include <vector>

#include "tutor/where/edit.h"

namespace tutor::where {

// To a compiler, edit N is line N + 1 of this file.
constexpr const char* file_of_edits = "edit/answer.cpp";

class Unit {
public:
    // `signature` declares the function that the runner calls.
    Unit(const Analysis& analysis, const Edits& edits, std::string signature);

    // The program with these edits in it.
    std::string source(const std::vector<std::size_t>& included);
    bool needs_own_copy(std::size_t edit) const { return choices_[edit].empty(); }
    // Whether two edits can be made at once.
    bool go_together(std::size_t a, std::size_t b) const;
    // For a line of the plan (switches.h): the copy, and then the choices, that make these edits.
    std::size_t copy_for(const std::vector<std::size_t>& edits) const;
    std::string choices_for(const std::vector<std::size_t>& edits) const;

private:
    struct Site {
        enum class Form {
            gap,        // where a statement can be added
            statement,  // any other can take its place
            value,      // an expression, which is cast to `type`
            arguments,  // of a constructor: (...), {...} or = {...}
        };
        Form form;
        Span span;
        std::string type;
    };
    struct Choice {
        std::size_t site;
        std::string text;
        std::size_t number = 0;  // among those at its site, from 1
    };
    struct Alternative {
        std::size_t edit;
        std::string text;
    };
    using Alternatives = std::vector<Alternative>;

    void add_sites(const Statement& statement);
    void add_site(const Variable& variable);
    std::size_t site_of(Span span) const;
    std::vector<Choice> as_choices(const Edit& edit) const;
    std::string choose(std::size_t site, const Alternatives& all, std::size_t from,
                       std::size_t to) const;
    std::string switchable_copy(const std::vector<Alternatives>& at_site) const;

    const Analysis& analysis_;
    const Edits& edits_;
    std::string signature_;
    std::vector<Site> sites_;
    std::vector<std::vector<Choice>> choices_;  // of each edit
};

}  // namespace tutor::where
