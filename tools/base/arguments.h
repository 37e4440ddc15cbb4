#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/text.h"

namespace base {

// A command line, taken apart piece by piece: flags and options first, then the rest.
// Everything after "--" is a plain word. Mistakes are UserErrors.
class Arguments {
public:
    explicit Arguments(const Strings& words);

    bool flag(const std::string& name);
    // Takes "--name value" or "--name=value".
    std::optional<std::string> option(const std::string& name);
    // The same for an option that may be repeated.
    Strings options(const std::string& name);
    // The words that are left, of which there may be `most`. Refuses unknown options.
    Strings rest(std::size_t most);

private:
    Strings words_;
    Strings plain_;
    Strings known_;
};

// Runs a program's body on its arguments. An exception becomes one message and exit status 2.
int run_main(int argc, char** argv, int (*body)(const Strings&));

}  // namespace base
