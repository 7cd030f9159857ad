#include "core/base/job.h"

#include <Qt>

namespace daub {

Job::~Job()
{
    cancelAndWait();
}

void Job::cancelAndWait()
{
    cancel();
    m_pool.waitForDone();
}

void Job::start(const std::function<void(const Progress&)>& work)
{
    const auto workAndDoNothing = [work](const Progress& progress) {
        work(progress);
        return [] {};
    };
    launch(workAndDoNothing, [](const QString&) {});
}

void Job::cancel()
{
    m_progress.cancel();
    m_isRunning = false;
}

void Job::launch(std::function<std::function<void()>(const Progress&)> work, Failure fail)
{
    cancel();
    m_progress = {};
    m_isRunning = true;
    m_pool.start([this, work = std::move(work), fail = std::move(fail), progress = m_progress] {
        std::function<void()> finish;
        try {
            finish = work(progress);
        } catch (const std::exception& exception) {
            finish = [fail, message = describe(exception)] { fail(message); };
        }
        QMetaObject::invokeMethod(
            this,
            [this, progress, finish] {
                if (progress.isCancelled())
                    return;
                m_isRunning = false;
                finish();
            },
            Qt::QueuedConnection);
    });
}

} // namespace daub
