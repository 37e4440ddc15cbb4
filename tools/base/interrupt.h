// Cleaning up when Ctrl-C or another signal ends the program, which runs no destructors.
#pragma once

#include <functional>
#include <list>
#include <mutex>

namespace base {

// If the program is interrupted while this exists, `undo` runs first, on a thread of its own. The
// newest goes first, so a child process has ended before its folder is removed.
class OnInterrupt {
public:
    explicit OnInterrupt(std::function<void()> undo);
    ~OnInterrupt();
    OnInterrupt(const OnInterrupt&) = delete;
    OnInterrupt& operator=(const OnInterrupt&) = delete;

private:
    std::list<std::function<void()>>::iterator entry_;
};

// No clean-up begins while this lock is held. Once one has begun, this never returns.
std::unique_lock<std::recursive_mutex> defer_interrupts();

}  // namespace base
