// Reads a list of words.
#pragma once

#include <string_view>

#include "base/text.h"

namespace readers {

struct WordList {
    base::Strings words;  // of the letters a to z, sorted, without repeats
    std::string heading;  // the first word, if it may only name the column
    base::Strings notes;  // what was assumed or skipped
};

// `text` comes from decode(). A file with no words is a UserError.
WordList read_words(std::string_view text);

}  // namespace readers
