#include "core/base/parallel.h"

#include <QScopedValueRollback>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace daub {

namespace {

thread_local bool isInLoop = false;

} // namespace

std::size_t coreCount()
{
    return tbb::this_task_arena::max_concurrency();
}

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
        const QScopedValueRollback inLoop(isInLoop, true);
        for (std::size_t index = next++; index < count && !context.is_group_execution_cancelled(); index = next++)
            body(index);
    };
    const std::size_t cores = std::min(count, coreCount());
    const auto run = [&] { tbb::parallel_for(std::size_t(0), cores, takeItems, context); };
    // A thread that waits in isolation takes no work but this loop's. The outermost one is free to help with any.
    if (isInLoop)
        tbb::this_task_arena::isolate(run);
    else
        run();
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
