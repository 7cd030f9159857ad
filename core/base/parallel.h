#pragma once

#include "core/base/progress.h"

#include <algorithm>
#include <cstddef>
#include <functional>

namespace daub {

/// How many items of a loop run at once.
std::size_t coreCount();

/// Calls `body(0)` to `body(count - 1)` on all cores, and rethrows the first exception. Loops may nest: a thread
/// that waits for an inner loop starts no further outer item, so at most one outer item per core is in memory.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// A parallelFor that reports each finished item to `progress`, and stops when cancelled.
void parallelFor(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& body);

/// A parallelFor for items too small to schedule one by one. A core takes `batch` of them at a time.
template <class Body>
void parallelForBatches(std::size_t count, std::size_t batch, const Progress& progress, const Body& body)
{
    parallelFor((count + batch - 1) / batch, progress, [&](std::size_t number) {
        for (std::size_t index = number * batch; index < std::min((number + 1) * batch, count); ++index)
            body(index);
    });
}

/// Runs `work` with its parallel loops confined to `threads` threads.
void withThreadLimit(int threads, const std::function<void()>& work);

} // namespace daub
