#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

namespace daub {

/// The one way to work in the background. A job runs one piece of work at a time, on a thread of its own, and hands
/// the result to the thread that owns it. Its destructor waits, so work may use only what outlives the job.
class Job : public QObject {
public:
    using Failure = std::function<void(const QString& message)>;

    Job() { m_pool.setMaxThreadCount(1); }
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    /// Cancels any earlier work, and queues `work(progress)` behind it. Then `take` gets the result, or `fail` the
    /// error message. Cancelled work still runs until it notices, but calls neither.
    template <class Work, class Take>
    void start(Work work, Take take, Failure fail)
    {
        const auto workAndHandOver = [work = std::move(work), take = std::move(take)](const Progress& progress) {
            return std::function([take, result = work(progress)] { take(result); });
        };
        launch(workAndHandOver, std::move(fail));
    }
    /// Starts work that has no result, and whose failure does not matter.
    void start(const std::function<void(const Progress&)>& work);
    void cancel();
    void cancelAndWait();

    /// True from start() until the result is handed over or the work is cancelled.
    bool isRunning() const { return m_isRunning; }
    double fraction() const { return m_progress.fraction(); }

private:
    /// `work` returns what is to be done on the owner's thread.
    void launch(std::function<std::function<void()>(const Progress&)> work, Failure fail);

    Progress m_progress;
    bool m_isRunning = false;
    QThreadPool m_pool;
};

} // namespace daub
