#include "runner/pool.h"

#include <atomic>
#include <cstdint>

namespace runner::pool {
namespace {

// Each page is cut into blocks of one size, which is a number of grains.
constexpr std::size_t grain_bytes = 16;
constexpr std::size_t most_grains = 32;
constexpr std::size_t page_bytes = 1 << 14;
constexpr std::size_t page_count = 1 << 13;

struct FreeBlock {
    FreeBlock* next;
};

bool opened = false;
// Not from the heap, where a sanitizer would write through 16 MB of its own to mark it as ours.
alignas(grain_bytes) char pages[page_count * page_bytes];
std::size_t pages_used = 0;
unsigned char grains_on_page[page_count];
FreeBlock* free_blocks[most_grains + 1];

// An answer may have threads.
std::atomic<bool> in_use{false};
struct Turn {
    Turn() {
        while (in_use.exchange(true, std::memory_order_acquire)) {
        }
    }
    ~Turn() { in_use.store(false, std::memory_order_release); }
};

void add_free_block(void* place, std::size_t grains) {
    auto* block = static_cast<FreeBlock*>(place);
    block->next = free_blocks[grains];
    free_blocks[grains] = block;
}

void cut_page(std::size_t grains) {
    char* const page = pages + pages_used * page_bytes;
    grains_on_page[pages_used++] = static_cast<unsigned char>(grains);
    const std::size_t bytes = grains * grain_bytes;
    for (std::size_t i = page_bytes / bytes; i-- > 0;) add_free_block(page + i * bytes, grains);
}

}  // namespace

void set_open(bool open) {
    opened = open;
}

bool is_open() {
    return opened;
}

void* take(std::size_t bytes) {
    if (!opened || bytes == 0 || bytes > most_grains * grain_bytes) return nullptr;
    const std::size_t grains = (bytes + grain_bytes - 1) / grain_bytes;
    const Turn turn;
    if (free_blocks[grains] == nullptr && pages_used < page_count) cut_page(grains);
    FreeBlock* const block = free_blocks[grains];
    if (block != nullptr) free_blocks[grains] = block->next;
    return block;
}

std::size_t size_of(const void* block) {
    const std::size_t page =
        (reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(pages)) /
        page_bytes;
    return page < pages_used ? grains_on_page[page] * grain_bytes : 0;
}

void give_back(void* block) {
    const Turn turn;
    add_free_block(block, size_of(block) / grain_bytes);
}

}  // namespace runner::pool
