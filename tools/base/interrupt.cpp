#include "base/interrupt.h"

#include "base/os.h"

namespace base {
namespace {

// Never destroyed, since a signal may come while the program is ending.
auto& undo_mutex = *new std::recursive_mutex;
auto& undo_list = *new std::list<std::function<void()>>;

void undo_everything() {
    undo_mutex.lock();
    for (const auto& undo : undo_list) undo();
}

}  // namespace

std::unique_lock<std::recursive_mutex> defer_interrupts() {
    [[maybe_unused]] static const bool once = (catch_interrupts(undo_everything), true);
    return std::unique_lock(undo_mutex);
}

OnInterrupt::OnInterrupt(std::function<void()> undo) {
    const auto lock = defer_interrupts();
    entry_ = undo_list.insert(undo_list.begin(), std::move(undo));
}

OnInterrupt::~OnInterrupt() {
    const auto lock = defer_interrupts();
    undo_list.erase(entry_);
}

}  // namespace base
