#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace daub {

/// How many items of a loop run at once.
std::size_t coreCount();

/// Calls `body(0)` to `body(count - 1)` on all cores, and rethrows the first exception. Loops may nest: a thread
/// that waits for an inner loop starts no further outer item, so at most one outer item per core is in memory.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same, reporting each finished item and stopping when cancelled.
void parallelFor(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& body);

/// Runs `work` with its parallel loops confined to `threads` threads.
void withThreadLimit(int threads, const std::function<void()>& work);

} // namespace daub
