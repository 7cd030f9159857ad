#include "core/collision/audit/probe_report.h"
#include "core/collision/build/voxeliser.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

class ProbeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingASurfaceWithEitherEndIsNoHit()
    {
        QRandomGenerator random(7);
        Project project{.collision = TestRoom().collision()};
        const glm::dvec3 room(6, 3, 4);
        const auto inTheAir = [&] {
            return 0.1 +
                   (room - 0.2) * glm::dvec3{random.generateDouble(), random.generateDouble(), random.generateDouble()};
        };
        for (const double degrees : {0.0, 90.0, 33.0}) {
            project.collision.placement = {.rotationDegrees = {0, degrees, 0}, .offset = {100.3, -7.1, 0.7}};
            const glm::dmat4 worldFromFile = project.collision.placement.worldFromFile();
            const auto hits = [&](glm::dvec3 from, glm::dvec3 to) {
                const Probe probe{.origin = transformPoint(worldFromFile, from + 0.2),
                                  .target = transformPoint(worldFromFile, to + 0.2),
                                  .expectation = Expectation::Clear};
                return answer(project, probe).voxel.has_value();
            };
            const auto onSide = [&](int side, double depth = 0) {
                glm::dvec3 point = inTheAir();
                point[side % 3] = side < 3 ? -depth : room[side % 3] + depth;
                return point;
            };
            for (int count = 0; count < 360; ++count) {
                const int side = count % 6;
                QVERIFY(!hits(inTheAir(), onSide(side)));
                QVERIFY(!hits(onSide(side), inTheAir()));
                QVERIFY(!hits(onSide(side), onSide(count / 6 % 6)));
                QVERIFY(hits(inTheAir(), onSide(side, 0.001)));
                QVERIFY(hits(onSide(side), onSide(side, 0.001)));
            }
            QVERIFY(!hits(inTheAir(), {0, 0, 0}) && !hits(room, inTheAir()));
        }
    }

    void aRayThatGoesOnHitsTheSurfaceAtItsTarget()
    {
        const Project project{.collision = TestRoom().collision()};
        COMPARE_NEAR(answer(project, {"", {1, 1.3, 1}, {1, 0, 1}}).voxel.value().distance, 1.3, 1e-12);
        const VoxelHit fromTheFloor = answer(project, {"", {1, 0, 1}, {1, 1, 1}}).voxel.value();
        QVERIFY(!fromTheFloor.startsInside);
        COMPARE_NEAR(fromTheFloor.distance, 3, 1e-4);
    }

    void theGapIsToTheMeshThatCollidesFromEitherSide()
    {
        TestLevel level;
        level.add(floorOf(4, 4));
        level.add(quad({0, 3.02, 0}, {4, 0, 0}, {0, 0, 4})); // A ceiling, which faces down.
        level.name(level.add(floorOf(4, 4), moved({0, 5, 0})), "Paths-navmesh");
        Project project = level.project();
        project.collision.file = voxelise(*project.level, 0.1);
        const ProbeResult fromAbove = answer(project, {"", {2, 9, 1}, {2, 0, 1}});
        COMPARE_NEAR(fromAbove.meshDistance, 9 - 3.02, 1e-5);
        COMPARE_NEAR(fromAbove.gap().value(), 3.1 - 3.02, 1e-5);

        QRandomGenerator random(3);
        for (int count = 0; count < 200; ++count) {
            const glm::dvec3 origin{1 + random.bounded(2.0), 1 + random.bounded(1.0), 2};
            QVERIFY(answer(project, {.origin = origin, .target = {2, 0, 1}, .expectation = Expectation::Clear}).mesh);
        }
    }
};

DAUB_TEST(ProbeTest)

} // namespace

} // namespace daub

#include "probe_test.moc"
