#include "heap_meter.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

std::size_t in_use = 0;
std::size_t peak = 0;

// Goes before each block, since a plain delete is not told the size.
struct alignas(std::max_align_t) Header {
    std::size_t bytes;
};

}  // namespace

void* operator new(std::size_t bytes) {
    auto* const header = static_cast<Header*>(std::malloc(sizeof(Header) + bytes));
    if (header == nullptr) throw std::bad_alloc();
    header->bytes = bytes;
    in_use += bytes;
    peak = std::max(peak, in_use);
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (block == nullptr) return;
    Header* const header = static_cast<Header*>(block) - 1;
    in_use -= header->bytes;
    std::free(header);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}

std::size_t peak_heap_bytes(const std::function<void()>& work) {
    const std::size_t before = in_use;
    peak = in_use;
    work();
    return peak - before;
}
