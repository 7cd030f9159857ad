#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/support/harness.h"

#include <tbb/parallel_for.h>

#include <thread>

namespace daub {

namespace {

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThreadInOneOuterItemStartsNoOther()
    {
        constexpr std::size_t side = 12;
        std::vector<std::atomic<int>> visits(side * side * side);
        std::atomic<int> startedWithinAnother = 0;
        parallelFor(side, [&](std::size_t outer) {
            thread_local int depth = 0;
            if (++depth > 1)
                ++startedWithinAnother;
            parallelFor(side, [&](std::size_t middle) {
                parallelFor(side, [&](std::size_t inner) {
                    ++visits[(outer * side + middle) * side + inner];
                    std::this_thread::yield();
                });
            });
            --depth;
        });
        QCOMPARE(startedWithinAnother.load(), 0);
        QCOMPARE(std::ranges::count(visits, 1, [](const auto& count) { return count.load(); }), std::ssize(visits));
    }

    void anInnerFailureComesOut()
    {
        const auto failAtFive = [](std::size_t index) {
            if (index == 5)
                throw Error("five");
        };
        QVERIFY_THROWS_EXCEPTION(Error, parallelFor(4, [&](std::size_t) { parallelFor(8, failAtFive); }));
    }

    void aFailureDoesNotReachALibrarysContext()
    {
        // As each of Embree's scenes has one.
        tbb::task_group_context outliving;
        const auto buildAndFail = [&](std::size_t index) {
            if (index > 0)
                return;
            tbb::parallel_for(0, 2, [](int) {}, outliving);
            throw Error("failed");
        };
        QVERIFY_THROWS_EXCEPTION(Error, parallelFor(2, buildAndFail));
        QVERIFY(!outliving.is_group_execution_cancelled());
    }
};

DAUB_TEST(ParallelTest)

} // namespace

} // namespace daub

#include "parallel_test.moc"
