#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace daub {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    if (count == 1) {
        body(0);
        return;
    }
    // A context of its own keeps a failure in an outer loop from silently cutting this one short.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t(0), count, body, context); });
}

void parallelFor(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& body)
{
    std::atomic<std::size_t> done = 0;
    parallelFor(count, [&](std::size_t index) {
        progress.throwIfCancelled();
        body(index);
        progress.report(++done, count);
    });
}

void withThreadLimit(int threads, const std::function<void()>& work)
{
    tbb::task_arena(threads).execute(work);
}

} // namespace daub
