// A rough reading of a file that does not compile: enough to find its functions and its braces.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace judge {

struct Word {
    std::string text;  // a name, a number, a literal, "::" or one symbol
    int line = 0;
    int indent = 0;  // of its line
    bool begins_line = false;
};
using Words = std::vector<Word>;

// A #define, typedef or using.
struct Alias {
    std::string name;
    base::Strings meaning;
    int line = 0;
};

struct Function {
    std::string name;
    int line = 0;
    base::Strings before;                   // the words before its name
    std::vector<base::Strings> parameters;  // the words of each
    std::string scope;                      // such as "class Solution"; empty at the top level
    int first_line = 0;
    int last_line = 0;  // of its head
};

struct Source {
    explicit Source(const std::string& text);

    // Whether these words, with spaces between them, stand in a row: on `line`, or anywhere if 0.
    bool has(const std::string& phrase, int line = 0) const;
    const Function* function(const std::string& name) const;

    base::Strings lines;
    Words words;  // without comments and preprocessor lines
    std::vector<Alias> aliases;
    std::vector<Function> functions;  // those with a body
};

bool is_name(const std::string& word);
using base::is_one_of;

// What to tell the learner, and about which line. Empty if there is nothing to tell.
struct Advice {
    int line = 0;
    std::string text;
};

// Where the indentation says that a brace is missing or extra, if that can explain an error at
// `error_line`.
Advice advise_on_braces(const Source& source, int error_line);

}  // namespace judge
