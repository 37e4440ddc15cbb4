// Precompiled headers, which take half the time off compiling an answer.
#pragma once

#include "judge/answer.h"
#include "judge/toolchain.h"

namespace judge {

// What a file that the tutor has instrumented may take for granted.
constexpr const char* usual_headers =
    "algorithm csetjmp csignal cstdio cstdlib cstring deque exception functional iostream map "
    "queue "
    "set stack stdexcept string tuple type_traits unordered_map unordered_set utility vector";

// An answer's prelude holds only headers that it begins by including, so it means what it did
// without it. There are few: the reference's headers, which the skeleton has too, or else the
// contract's.
class Prelude {
public:
    Prelude(const Answer& answer, Build build);

    bool is_missing() const { return !header_.empty() && !fs::exists(precompiled()); }
    Strings flags() const;  // none until it has been made
    void make() const;
    void discard() const;

private:
    fs::path precompiled() const { return header_.string() + ".gch"; }

    Strings compile_flags_;
    std::string text_;
    fs::path header_;
};

fs::path prelude_folder();

}  // namespace judge
