#include "base/parallel.h"

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

namespace base {

void in_parallel(int count, const std::function<void(int)>& task) {
    std::vector<std::exception_ptr> errors(count);
    const auto run = [&](int index) {
        try {
            task(index);
        } catch (...) {
            errors[index] = std::current_exception();
        }
    };
    std::vector<std::thread> threads(count - 1);
    for (int i = 1; i < count; ++i) threads[i - 1] = std::thread(run, i);
    run(0);
    for (std::thread& thread : threads) thread.join();
    for (const std::exception_ptr& error : errors) {
        if (error) std::rethrow_exception(error);
    }
}

int sensible_jobs() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
}

}  // namespace base
