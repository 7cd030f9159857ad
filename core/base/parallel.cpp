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
    // Each core takes the next item as it comes free, and helps with the inner loops of others only when none is left.
    std::atomic<std::size_t> next = 0;
    const auto takeItems = [&](std::size_t /*core*/) {
        for (std::size_t index = next++; index < count && !context.is_group_execution_cancelled(); index = next++)
            body(index);
    };
    const std::size_t cores = std::min<std::size_t>(count, tbb::this_task_arena::max_concurrency());
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t(0), cores, takeItems, context); });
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
