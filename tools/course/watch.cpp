// Watches by reading the files five times a second. That is cheap for files this small, and it
// works with every editor and every file system.
#include <chrono>
#include <iostream>
#include <thread>

#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/display.h"
#include "course/hints.h"
#include "read/tokens.h"

namespace course {
namespace {

constexpr int milliseconds_between_looks = 200;

// A file that cannot be read is empty here: an editor may be halfway through replacing it.
std::string text_of(const std::filesystem::path& file) {
    try {
        return base::read_file(file);
    } catch (const base::UserError&) {
        return "";
    }
}

// A file, and then the files beside it that it includes, however indirectly.
std::string with_helpers(const std::filesystem::path& file, int depth = 0) {
    const std::string text = text_of(file);
    std::string all = text;
    for (const readers::Include& each : readers::includes_in(text)) {
        if (depth < 4 && !each.is_standard)
            all += with_helpers(file.parent_path() / each.name, depth + 1);
    }
    return all;
}

// For each exercise, all that its verdict depends on and that a learner may edit.
Strings read_answers() {
    Strings texts;
    for (const project::Exercise& exercise : project::exercises())
        texts.push_back(with_helpers(exercise.answer()) + text_of(exercise.test_file()));
    return texts;
}

class Watcher {
public:
    Watcher() : judged_(read_answers()), seen_(judged_), progress_(learners_progress()) {
        const Standing* next = next_to_do(progress_);
        current_ = next == nullptr ? progress_.size() - 1 : next - progress_.data();
        show_verdict();
    }

    // A save counts once the file has stayed the same for two looks.
    void look() {
        const Strings texts = read_answers();
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i] == judged_[i] || texts[i] != seen_[i]) continue;
            judged_[i] = texts[i];
            current_ = i;
            std::cout << "Checking " << project::exercises()[i].name << "..." << std::endl;
            progress_[i].verdict = {};
            progress_[i].verdict.explanation = {"The check failed. Save to try again."};
            progress_[i] = learners_standing(project::exercises()[i]);
            show_verdict();
        }
        seen_ = texts;
    }

    void press(int key) {
        if (key == 'h') {
            const std::string hint = next_hint(progress_[current_]);
            show(verdict_text(progress_[current_]) + '\n' + hint);
        }
        if (key == 'l') show(list_text(progress_));
        if (key != 'n') return;
        for (std::size_t step = 1; step <= progress_.size(); ++step) {
            const std::size_t i = (current_ + step) % progress_.size();
            if (progress_[i].solved()) continue;
            current_ = i;
            break;
        }
        show_verdict();
    }

private:
    void show_verdict() {
        std::cout << base::fresh_screen();
        progress_[current_] = print_verdict(progress_[current_]);
        if (next_to_do(progress_) == nullptr) {
            std::cout << '\n' << next_text(progress_);
        } else if (progress_[current_].solved()) {
            std::cout << "\nPress n when you are ready for the next one.\n";
        }
        show_keys();
    }

    void show(const std::string& text) const {
        std::cout << base::fresh_screen() << text;
        show_keys();
    }

    void show_keys() const {
        std::cout << '\n'
                  << progress_text(progress_)
                  << "Save to check again.  h hint   l list   n next   q quit" << std::endl;
    }

    Strings judged_;
    Strings seen_;
    Progress progress_;
    std::size_t current_ = 0;
};

}  // namespace

int watch(const Strings& words) {
    base::Arguments(words).rest(0);
    base::Keyboard keyboard;
    Watcher watcher;
    constexpr int control_d = 4;
    for (int key = base::Keyboard::no_key; key != 'q' && key != control_d;) {
        try {
            watcher.press(key);
            watcher.look();
        } catch (const base::UserError& error) {
            std::cout << base::printable(error.what()) << std::endl;
        }
        key = keyboard.wait_for_key(milliseconds_between_looks);
        if (key == base::Keyboard::closed)
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds_between_looks));
    }
    return 0;
}

}  // namespace course
