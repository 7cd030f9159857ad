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
    // Each core takes the next item as it comes free, and helps with the inner loops of others only when none is left.
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::atomic_flag hasFailed;
    const auto takeItems = [&](std::size_t /*core*/) {
        const QScopedValueRollback inLoop(isInLoop, true);
        // TBB must not see an exception. It would cancel the contexts below this one, and to find them it follows the
        // parents of all. Each of Embree's scenes keeps a context whose parent, the loop that built it, is long gone.
        try {
            for (std::size_t index = next++; index < count; index = next++)
                body(index);
        } catch (...) {
            next = count;
            if (!hasFailed.test_and_set())
                failure = std::current_exception();
        }
    };
    const std::size_t cores = std::min(count, coreCount());
    const auto run = [&] { tbb::parallel_for(std::size_t(0), cores, takeItems); };
    // A thread that waits in isolation takes no work but this loop's. The outermost one is free to help with any.
    if (isInLoop)
        tbb::this_task_arena::isolate(run);
    else
        run();
    if (failure)
        std::rethrow_exception(failure);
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
