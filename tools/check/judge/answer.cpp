#include "judge/answer.h"

#include <algorithm>
#include <utility>

#include "read/tokens.h"

namespace judge {

bool Answer::stands_alone() const {
    const std::vector<readers::Include> includes = readers::includes_in(source);
    return std::all_of(includes.begin(), includes.end(), [](const readers::Include& each) {
        return each.is_standard || each.name == "exercises.h";
    });
}

bool Answer::may_leave_memory_unset() const {
    using readers::Token;
    Token before_last, last;
    int open_squares = 0;
    int open_brackets = 0;
    for (const Token& token : readers::tokenise(source).code) {
        const std::string& text = token.text;
        open_squares += text == "[" ? 1 : text == "]" ? -1 : 0;
        if (open_squares > 0 || text == "]") continue;
        if (base::is_one_of(text, "new malloc realloc alloca array")) return true;
        open_brackets += text == "(" ? 1 : text == ")" ? -1 : 0;
        // A name that ends its declarator, after a type that is no template or after a comma.
        const bool after_type = before_last.kind == Token::Kind::word &&
                                !base::is_one_of(before_last.text, "return namespace else string");
        if (last.kind == Token::Kind::word &&
            ((text == ";" && (after_type || before_last.text == ",")) ||
             (text == "," && after_type && open_brackets == 0)))
            return true;
        before_last = std::exchange(last, token);
    }
    return !stands_alone();
}

}  // namespace judge
