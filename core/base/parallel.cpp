#include "core/base/parallel.h"

#include <QScopedValueRollback>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <thread>
#include <vector>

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
        // TBB must not see an exception: to cancel the nested task contexts, it follows every context's parent pointer.
        // Each Embree scene keeps a context whose parent, the loop that built the scene, no longer exists.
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
#ifdef DAUB_SANITIZE_THREADS
    // ThreadSanitizer cannot see how the system's TBB orders its work, and would take every loop for a race.
    const auto run = [&] {
        std::vector<std::jthread> threads;
        for (std::size_t core = 1; core < cores && !isInLoop; ++core)
            threads.emplace_back(takeItems, core);
        takeItems(0);
    };
#else
    const auto run = [&] { tbb::parallel_for(std::size_t(0), cores, takeItems); };
#endif
    // A nested loop is isolated, so its waiting thread takes no other work. The outermost loop may help with any.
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
