#include "threads.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

void in_parallel(std::size_t count, void (*work)(std::size_t, std::size_t)) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, 100),
                      [work](const auto& range) { work(range.begin(), range.end()); });
}

int thread_count() {
    return tbb::info::default_concurrency();
}
