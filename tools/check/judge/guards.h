// Which guards work on this machine. None is trusted until known answers have been judged rightly
// with it, through the real runner.
#pragma once

#include "judge/toolchain.h"
#include "runner/client.h"

namespace judge {

// The strongest set that works. It is proved once for each toolchain, which is when standard error
// hears of any that are off. If no answer can be judged at all, that is a MachineFault.
Guards guards();
// Has them proved again when they are next wanted.
void forget_guards();

// Changes when the compiler, the runner or the limits on a process do.
std::string toolchain_fingerprint();
std::string compiler_fingerprint();

// How to start a compiled answer from this program.
runner::Launch launch_of(const fs::path& program, runner::Mode mode = runner::Mode::quiet);

}  // namespace judge
