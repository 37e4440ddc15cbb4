// What base::run() does with a command's output and limits, on every operating system.
#pragma once

#include <chrono>

#include "base/os.h"

namespace base {

class OutputKeeper {
public:
    OutputKeeper(const Command& command, Finished& finished)
        : command_(command), finished_(finished) {}

    void add(const char* block, std::size_t count) {
        std::string& output = finished_.output;
        output.append(block, count);
        if (output.size() < Finished::start_kept + 2 * Finished::end_kept) return;
        output.erase(Finished::start_kept, Finished::end_kept);
        finished_.left_out += Finished::end_kept;
    }

    bool is_past_a_limit() const {
        const double taken =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        const std::size_t printed = finished_.output.size() + finished_.left_out;
        return (command_.seconds > 0 && taken > command_.seconds) ||
               (command_.most_output > 0 && printed > command_.most_output) ||
               (command_.must_stop && command_.must_stop());
    }

private:
    const Command& command_;
    Finished& finished_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace base
