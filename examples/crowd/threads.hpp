// oneTBB, in a file of its own: its library is not built for ThreadSanitizer, so its headers must not be either.
#pragma once

#include <cstddef>

/// Calls `work(first, end)` for ranges that together make up 0 to `count`, on all threads.
void in_parallel(std::size_t count, void (*work)(std::size_t, std::size_t));

int thread_count();
