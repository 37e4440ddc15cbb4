#include "base/terminal.h"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <iostream>

#include "base/os.h"
#include "base/text.h"

namespace base {
namespace {

std::atomic<bool> someone_is_waiting{false};

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

std::string paint(Colour colour, const std::string& text) {
    static const bool wanted =
        is_terminal(Stream::output) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    if (!wanted) return text;
    return "\x1b[" + std::to_string(static_cast<int>(colour)) + 'm' + text + "\x1b[0m";
}

std::string fresh_screen() {
    return is_terminal(Stream::output) && variable("TERM") != "dumb" ? "\x1b[H\x1b[2J" : "\n";
}

Waiting::Waiting(const std::string& activity) {
    if (!is_terminal(Stream::error) || someone_is_waiting.exchange(true)) return;
    std::cout.flush();
    thread_ = std::thread([this, activity] {
        std::unique_lock<std::mutex> lock(mutex_);
        std::string line;
        for (int seconds = 1;
             !wake_.wait_for(lock, std::chrono::seconds(1), [this] { return over_; }); ++seconds) {
            line = shorten(activity + "... " + std::to_string(seconds) + " s",
                           terminal_size().cols - 1);
            std::cerr << '\r' + line;
        }
        if (!line.empty()) std::cerr << '\r' + std::string(line.size(), ' ') + '\r';
    });
}

Waiting::~Waiting() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard<std::mutex> lock(mutex_);
        over_ = true;
    }
    wake_.notify_one();
    thread_.join();
    someone_is_waiting = false;
}

}  // namespace base
