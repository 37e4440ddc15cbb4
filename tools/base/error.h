#pragma once

#include <stdexcept>

namespace base {

// A wrong call or a bad input file. The message names the cause; the exit status is 2.
struct UserError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace base
