#include "core/base/job.h"
#include "tests/support/harness.h"

#include <QSemaphore>

namespace daub {

namespace {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheNewestWorkIsHeardOfAndNothingWaitsForTheOld()
    {
        QSemaphore gate;
        QStringList heard;
        Job job;
        const auto take = [&](const QString& result) { heard << result; };
        job.start(
            [&](const Progress&) {
                gate.acquire();
                return QString("old");
            },
            take, take);
        job.start([](const Progress&) { return QString("new"); }, take, take);
        const bool wasRunning = job.isRunning();
        gate.release();
        QTRY_VERIFY(wasRunning && !job.isRunning());
        QCOMPARE(heard, {"new"});
    }

    void aFailureComesAsItsMessage()
    {
        QString failure;
        Job job;
        job.start([](const Progress&) -> int { throw Error("no luck", "a.png"); }, [](int) {},
                  [&](const QString& message) { failure = message; });
        QTRY_COMPARE(failure, "a.png: no luck");
    }
};

DAUB_TEST(JobTest)

} // namespace

} // namespace daub

#include "job_test.moc"
