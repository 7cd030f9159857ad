#include "core/collision/player/shape_queries.h"
#include "tests/support/harness.h"
#include "tests/support/voxel_scenes.h"

#include <random>

namespace daub {

namespace {

/// From the capsule's spine to the nearest voxel, by trying every voxel and a hundred points of the spine.
double slowDistance(const PlacedVoxels& voxels, const std::vector<glm::ivec3>& solid, const Capsule& capsule,
                    glm::dvec3 centre)
{
    double nearest = 1e9;
    for (int part = -50; part <= 50; ++part) {
        const glm::dvec3 point = voxels.toGrid(centre + glm::dvec3(0, capsule.halfSpine() * part / 50, 0));
        for (const glm::ivec3& voxel : solid)
            nearest = std::min(nearest, Box3{voxel, voxel + 1}.distanceTo(point));
    }
    return nearest * voxels.voxelMetres();
}

class ShapeQueryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingIsNotOverlapping()
    {
        const PlacedVoxels voxels(floorWithBlock().voxels, {});
        QVERIFY(!overlaps(voxels, Capsule::sphere(0.3), {1, 0.8, 3}));
        QVERIFY(overlaps(voxels, Capsule::sphere(0.3), {1, 0.799, 3}));
        QVERIFY(!overlaps(voxels, {0.2, 1.7}, {1.8, 1.35, 1}));
        QVERIFY(overlaps(voxels, {0.2, 1.7}, {1.801, 1.35, 1}));
        // The block's corner at (2, 1.5, 2) is 0.3 × √3 = 0.5196 away.
        QVERIFY(!overlaps(voxels, Capsule::sphere(0.519), {1.7, 1.8, 2.3}));
        QVERIFY(overlaps(voxels, Capsule::sphere(0.52), {1.7, 1.8, 2.3}));
    }

    void aCapsuleSlidesOnTheFloorUpToAWall()
    {
        const PlacedVoxels voxels(floorWithBlock().voxels, {});
        const Ray way{{0.3, 1.35, 1.1}, {1, 0, 0}};
        const std::optional<VoxelHit> hit = sweep(voxels, {0.2, 1.7}, way);
        QVERIFY(hit && !hit->startsInside);
        COMPARE_NEAR(hit->distance, 1.5, 1e-5);
        COMPARE_NEAR(hit->point.x, 2, 1e-9);
        COMPARE_NEAR(hit->normal.x, -1, 1e-4);
        QVERIFY(!sweep(voxels, {0.2, 1.7}, way, 1.49));
        QVERIFY(!sweep(voxels, {0.2, 1.7}, {way.origin, {0, 0, 1}}));
        QVERIFY(sweep(voxels, {0.2, 1.7}, {{0.3, 1.3, 1}, {0, 1, 0}})->startsInside);
    }

    void aSphereFromAfarMeetsAnEdge()
    {
        // It passes 0.3 beside the block, so a radius of 0.5 touches the edge 0.4 above it.
        const PlacedVoxels voxels(floorWithBlock().voxels, {});
        const std::optional<VoxelHit> hit = sweep(voxels, Capsule::sphere(0.5), {{1.7, 1000, 1.1}, {0, -1, 0}});
        COMPARE_NEAR(hit->distance, 1000 - 1.9, 1e-5);
        QVERIFY(glm::distance(hit->normal, {-0.6, 0.8, 0}) < 1e-5);
        QCOMPARE(hit->voxel, glm::ivec3(8, 5, 4));
    }

    void sweepsOnTurnedVoxelsAgreeWithTryingEveryVoxel()
    {
        std::mt19937 random(6);
        std::vector<glm::ivec3> solid;
        const VoxelFile file = voxelsWhere({4, 4, 4}, 0.2, [&](glm::ivec3 voxel) {
            const bool isSolid = voxel / 4 == glm::ivec3(1, 2, 1) || random() % 150 == 0;
            if (isSolid)
                solid.push_back(voxel);
            return isSolid;
        });
        const PlacedVoxels voxels(file.voxels, {.scale = 1.5, .rotationDegrees = {20, 35, 50}, .offset = {3, -1, 2}});
        std::uniform_real_distribution<double> spread(-1, 1);
        const auto anyPoint = [&] {
            return voxels.bounds().centre() + glm::dvec3{spread(random), spread(random), spread(random)} * 3.0;
        };
        int hits = 0;
        for (int round = 0; round < 60; ++round) {
            const Capsule capsule{0.2 + spread(random) * 0.15, 0.8 + spread(random) * 0.7};
            const glm::dvec3 origin = anyPoint();
            const Ray ray{origin, glm::normalize(anyPoint() - origin)};
            const std::optional<VoxelHit> hit = sweep(voxels, capsule, ray, 6);
            const auto gapAt = [&](double distance) {
                return slowDistance(voxels, solid, capsule, ray.at(distance)) - capsule.radius;
            };
            QCOMPARE(overlaps(voxels, capsule, origin), gapAt(0) < 0);
            QCOMPARE(hit && hit->startsInside, gapAt(0) < 0);
            if (hit && hit->startsInside)
                continue;
            for (int part = 0; part <= 30; ++part)
                QVERIFY(gapAt((hit ? hit->distance : 6) * part / 30) > -1e-5);
            if (hit)
                COMPARE_NEAR(gapAt(hit->distance), 0, 1e-3);
            hits += hit ? 1 : 0;
        }
        QVERIFY(hits > 10);
    }
};

DAUB_TEST(ShapeQueryTest)

} // namespace

} // namespace daub

#include "shape_query_test.moc"
