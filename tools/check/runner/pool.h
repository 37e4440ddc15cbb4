// Under AddressSanitizer, most of the time on a large input goes on its many small allocations.
// The pool serves those without the fences around them. An answer meets it only on large inputs,
// and large blocks, globals and the stack keep their fences there too.
#pragma once

#include <cstddef>

namespace runner::pool {

void set_open(bool open);
bool is_open();

// A block, or null if the pool is closed or full, or the block too large for it.
void* take(std::size_t bytes);
// 0 for a block that is not the pool's.
std::size_t size_of(const void* block);
void give_back(void* block);

}  // namespace runner::pool
