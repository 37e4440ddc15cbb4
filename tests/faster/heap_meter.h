// Linking this replaces the program's operator new with one that counts. For one thread only.
#pragma once

#include <cstddef>
#include <functional>

// The most bytes that `work` has allocated at any one time, whether or not it touches them.
std::size_t peak_heap_bytes(const std::function<void()>& work);
