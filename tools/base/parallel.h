#pragma once

#include <functional>

namespace base {

// Runs task(0) to task(count - 1) at once, the first on this thread, and waits for them all. If
// any threw, so does this.
void in_parallel(int count, const std::function<void(int)>& task);

// How many checks or tests to run at once: no more than four, as each may hold hundreds of
// megabytes.
int sensible_jobs();

}  // namespace base
