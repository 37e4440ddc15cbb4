// Colour and signs of life, for whoever is watching.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace base {

enum class Colour { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

// Plain unless standard output is a terminal and NO_COLOR is unset.
std::string paint(Colour colour, const std::string& text);

// Clears a terminal. Elsewhere it is a blank line.
std::string fresh_screen();

// After a second, shows `activity` and the time taken on a terminal's standard error, until the
// object ends. One that starts while another is showing stays silent.
class Waiting {
public:
    explicit Waiting(const std::string& activity);
    ~Waiting();
    Waiting(const Waiting&) = delete;
    Waiting& operator=(const Waiting&) = delete;

private:
    std::mutex mutex_;
    std::condition_variable wake_;
    bool over_ = false;
    std::thread thread_;
};

}  // namespace base
