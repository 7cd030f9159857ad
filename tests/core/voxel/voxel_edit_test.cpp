#include "core/base/io/files.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/edits/carving.h"
#include "core/collision/edits/islands.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRandomGenerator>

#include <nlohmann/json.hpp>

namespace daub {
namespace {

glm::dvec3 anywhereIn(const Box3& box, QRandomGenerator& random)
{
    return box.min + box.size() * glm::dvec3{random.generateDouble(), random.generateDouble(), random.generateDouble()};
}

bool holdsPoint(const VoxelEdit& edit, glm::dvec3 point)
{
    const auto* ball = std::get_if<Ball>(&edit.shape);
    return ball ? glm::distance(point, ball->centre) <= ball->radius : edit.bounds().distanceTo(point) == 0;
}

class VoxelEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editedVoxelsAnswerAsIfTheyHadBeenBuiltSo()
    {
        QRandomGenerator random(5);
        const auto original = [](glm::ivec3 voxel) {
            return voxel.x < 32 ? voxel.y < 32 : (voxel.x + voxel.y * 3 + voxel.z * 7) % 97 == 0;
        };
        Collision collision{voxelsWhere({17, 9, 8}, 1, original)};
        const Box3 bounds = collision.placed().bounds();
        for (int count = 0; count < 14; ++count) {
            const Ball ball{anywhereIn(bounds.grown(-7), random), 1 + random.bounded(6.0)};
            collision.addEdits(
                {count % 3 == 0 ? VoxelEdit{ball, count % 2 == 0}
                                : VoxelEdit{Box3{ball.centre, ball.centre + anywhereIn({{}, glm::dvec3(7)}, random)},
                                            count % 2 == 0}});
        }
        const VoxelsPtr expected = voxelsWhere({17, 9, 8}, 1, [&](glm::ivec3 voxel) {
                                       bool isSolid = original(voxel);
                                       for (const VoxelEdit& edit : collision.edits)
                                           isSolid = holdsPoint(edit, glm::dvec3(voxel) + 0.5) ? edit.fills : isSolid;
                                       return isSolid;
                                   }).voxels;
        const VoxelOccupancy& actual = *collision.voxels();
        QVERIFY(actual.chunksApartFrom(*collision.file.voxels).has_value());
        QVERIFY(actual.toOctree(actual.allBlocks()) == expected->baseTree());
        QCOMPARE(actual.solidVoxels(), expected->solidVoxels());
        for (int count = 0; count < 2000; ++count) {
            const Ray ray{anywhereIn(bounds.grown(5), random),
                          glm::normalize(anywhereIn(Box3{{}, {}}.grown(1), random))};
            QCOMPARE(actual.isSolid(ray.origin), expected->isSolid(ray.origin));
            QVERIFY(actual.raycast(ray).value_or(VoxelHit{.voxel = glm::ivec3(-1)}).voxel ==
                    expected->raycast(ray).value_or(VoxelHit{.voxel = glm::ivec3(-1)}).voxel);
        }
    }

    void anEditIsBoundedByTheVoxelsThatItChanges()
    {
        Collision collision{voxelsWhere({9, 9, 9}, 1, [](glm::ivec3 voxel) { return voxel.y < 14; })};
        const auto changedBy = [&](const VoxelEdit& edit) {
            const PlacedVoxels before = collision.placed();
            collision.addEdits({edit});
            return collision.placed().boundsApartFrom(before).value();
        };
        QVERIFY(changedBy({Box3{{5, 3, 15}, {18, 19, 17}}, true}) == Box3({5, 14, 15}, {18, 19, 17}));
        QVERIFY(changedBy({Box3{{30, 11, 2}, {40, 30, 3}}, false}) == Box3({30, 11, 2}, {36, 14, 3}));
        QVERIFY(changedBy({Box3{{1, 1, 1}, {9, 9, 9}}, true}).isEmpty());
    }

    void aPreviewLeavesOutWhatIsSoAlready()
    {
        const VoxelFile file = voxelsWhere({9, 9, 9}, 1, [](glm::ivec3 voxel) { return voxel.y < 14; });
        const Ball ball{{3, 30, 3}, 2};
        const VoxelEdits edits{{Box3{{5, 3, 15}, {18, 19, 17}}, true},
                               {Box3{{30, 11, 2}, {40, 30, 3}}, false},
                               {Box3{{1, 1, 1}, {9, 9, 9}}, true},
                               {Box3{{1, 14, 1}, {9, 20, 9}}, false},
                               {ball}};
        const VoxelEdits shown{
            {Box3{{5, 14, 15}, {18, 19, 17}}, true}, {Box3{{30, 11, 2}, {36, 14, 3}}, false}, {ball}};
        QVERIFY(shrunkToChange(*file.voxels, edits) == shown);
    }

    void aTriangleOnASideOfTheGridTouchesTheVoxelsOnBothSides()
    {
        Collision collision{floorWithBlock()};
        const auto at = [](double height) {
            return Triangle3{{{0.6, height, 0.6}, {1.4, height, 0.6}, {0.6, height, 1.4}}};
        };
        collision.addEdits({{at(0)}, {at(2), true}});
        QVERIFY(!collision.placed().isSolid({0.8, 0.1, 0.8}) && collision.placed().isSolid({0.8, 0.4, 0.8}));
        QVERIFY(collision.placed().isSolid({0.8, 1.9, 0.8}) && collision.placed().isSolid({0.8, 2.1, 0.8}));
    }

    void aFillBeyondTheGridGrowsItAndAVastOneIsRefused()
    {
        Collision collision{floorWithBlock()};
        collision.addEdits({{Box3{{-1, 0, 0}, {0, 3, 1}}, true}, {Box3{glm::dvec3(50), glm::dvec3(1e9)}}});
        QVERIFY(collision.placed().bounds() == Box3({-1, 0, 0}, {4, 3, 4}));
        QCOMPARE(collision.voxels()->solidVoxels(), floorWithBlock().voxels->solidVoxels() + 192);
        const Collision before = collision;
        VERIFY_CONTAINS(errorOf([&] { collision.addEdits({{Ball{{}, 1e6}, true}}); }), "limit of 16");
        VERIFY_CONTAINS(errorOf([&] { collision.addEdits({{Ball{glm::dvec3(3e5), 1}, true}}); }),
                        "grid would be longer");
        VERIFY_CONTAINS(errorOf([&] { collision.addEdits({{Triangle3{{{}, {1e5, 0, 0}, {0, 1e5, 0}}}, true}}); }),
                        "limit of 16");
        QVERIFY(collision == before);
    }

    void emptySpaceCountsTowardsNoLimit()
    {
        // 4,000 blocks along each axis.
        Collision collision{floorWithBlock()};
        collision.addEdits({{Box3{glm::dvec3(3999), glm::dvec3(4000)}, true}});
        const std::uint64_t floor = floorWithBlock().voxels->solidVoxels();
        collision.placement.isTurned = true;
        const VoxelFile turned = worldVoxels(collision);
        QCOMPARE(turned.voxels->solidVoxels(), floor + 64);
        QVERIFY(turned.voxels->isSolid({-3999.5, -3999.5, 3999.5}));
        const Scratch scratch;
        Warnings warnings;
        exportVoxels(collision, scratch.path("a.glb"), warnings);
        const LevelPtr mesh = imported(scratch.path("a.glb")).level;
        QVERIFY(mesh->rays().nearest({-3999.5, -3999.5, 4000}, 0.25, {}) && mesh->rays().nearest({-1, 0, 1}, 0.25, {}));

        Collision carved{turned};
        carved.addEdits({{Box3{{-4000, -4000, 10}, {0, 0, 4000}}}});
        QCOMPARE(carved.voxels()->solidVoxels(), floor);
    }

    void aVastSolidIsNeitherTurnedNorMeshed()
    {
        const Collision collision{.file = {std::make_shared<VoxelOccupancy>(
                                      Octree{{.blocks = glm::ivec3(1 << 14)}, 14, {{OctreeNode::solidWord}}})},
                                  .placement = {true}};
        const Scratch scratch;
        Warnings warnings;
        for (const char* name : {"a.voxel.json", "a.glb"})
            VERIFY_CONTAINS(errorOf([&] { exportVoxels(collision, scratch.path(name), warnings); }), "limit of 134");
    }

    void anIslandGoesAndTheGroundStays()
    {
        // The two floaters touch only along an edge.
        Collision collision =
            TestRoom().add({1, 1, 1}, {1.5, 1.3, 1.4}).add({1.5, 1.3, 1}, {1.8, 1.6, 1.4}).collision();
        const std::uint64_t before = collision.voxels()->solidVoxels();
        collision.addEdits(
            {{IslandSeed{collision.placed().toFile({1.21, 1.11, 1.11})}}, {IslandSeed{{0.01, 0.01, 0.01}}}});
        QCOMPARE(before - collision.voxels()->solidVoxels(), 10U * 6 * 8);
    }

    void aLaterFillDoesNotMakeTheGroundAnIsland()
    {
        Collision collision{floorWithBlock()};
        collision.addEdits({{IslandSeed{{0.01, 0.01, 0.01}}}, {Box3{{20, 0, 20}, {21, 1, 21}}, true}});
        QVERIFY(collision.placed().isSolid({0.01, 0.01, 0.01}));
    }

    void aVastSolidIsWrittenWithoutListingItsBlocks()
    {
        Collision collision{
            {std::make_shared<VoxelOccupancy>(Octree{{.blocks = glm::ivec3(512)}, 9, {{OctreeNode::solidWord}}})}};
        collision.addEdits({{Box3{{}, glm::dvec3(1)}}});
        const VoxelsPtr written = worldVoxels(collision).voxels;
        QCOMPARE(written->solidVoxels(), (1ULL << 33) - 1);
        QCOMPARE(written->baseTree().nodes.size(), 1U + 9 * 8);
    }

    void editsAreSavedAndOutliveAReloadButNotAnotherFile()
    {
        const Scratch scratch;
        Project project;
        project.collision.setVoxels(floorWithBlock(), scratch.path("a.voxel.json"));
        project.collision.addEdits({{Ball{{1, 0.25, 3}, 0.5}},
                                    {Box3{{0, 1, 0}, {1, 2, 1}}, true},
                                    {IslandSeed{{9, 9, 9}}},
                                    {Triangle3{{{3, 1, 3}, {4, 1, 3}, {3, 2, 4}}}, true}});
        project.collision.scanPath = scratch.path("scans/a.ply");
        saveProject(project, scratch.path("a.daub"));
        Collision loaded = imported(scratch.path("a.daub")).collision;
        QVERIFY(loaded.edits == project.collision.edits && loaded.scanPath == project.collision.scanPath);
        loaded.setVoxels(voxelsWhere({8, 4, 8}, 0.125, [](glm::ivec3 voxel) { return voxel.y < 3; }),
                         scratch.path("a.voxel.bin"));
        QVERIFY(!loaded.placed().isSolid({1, 0.2, 3}) && loaded.placed().isSolid({3, 0.2, 3}) &&
                loaded.placed().isSolid({0.5, 1.5, 0.5}));
        loaded.setVoxels(floorWithBlock(), scratch.path("b.voxel.json"));
        QVERIFY(loaded.edits.empty() && loaded.placed().isSolid({1, 0.2, 3}));
    }

    void anExportLiesWhereTheVoxelsArePlacedAndKeepsTheHeader()
    {
        const Scratch scratch;
        VoxelBytes bytes = encodeVoxels(floorWithBlock());
        bytes.header.replace("\"1.1\"", R"("1.0", "studio": {"take": 7})");
        Collision collision{decodeVoxels(bytes)};
        collision.addEdits({{Ball{{2, 1.5, 2}, 0.8}}});
        QRandomGenerator random(2);
        for (const auto& [degrees, mostWrong] : {std::pair(0, 0), {90, 0}, {30, 100}}) {
            collision.placement = {degrees > 0, 2, {0, degrees, 0}, {100, 5, -7}};
            Warnings warnings;
            exportVoxels(collision, scratch.path("out.voxel.json"), warnings);
            QCOMPARE(warnings.size(), degrees == 30 ? 1 : 0);
            const VoxelFile file = loadVoxels(scratch.path("out.voxel.json"));
            QVERIFY(file.version == "1.1" && parseJson(file.header)["studio"]["take"] == 7);
            int wrong = 0;
            for (int count = 0; count < 4000; ++count) {
                const glm::dvec3 point = anywhereIn(collision.placed().bounds(), random);
                wrong += int(file.voxels->isSolid(point) != collision.placed().isSolid(point));
            }
            QVERIFY2(wrong <= mostWrong, qPrintable(QString::number(wrong)));
        }
    }

    void theCollisionMeshIsClosedSmoothAndWithinAVoxel()
    {
        // A ball that spans several of the mesher's chunks, and a pole of single voxels.
        const glm::dvec3 centre(60, 50, 60);
        const Collision collision{.file = voxelsWhere({28, 24, 28}, 1,
                                                      [&](glm::ivec3 voxel) {
                                                          return glm::distance(glm::dvec3(voxel) + 0.5, centre) < 40 ||
                                                                 (voxel.x == 3 && voxel.z == 3);
                                                      }),
                                  .placement = {true, 2, {0, 30, 0}, {7, 0, 0}}};
        const Scratch scratch;
        Warnings warnings;
        exportVoxels(collision, scratch.path("a.glb"), warnings);
        QVERIFY(warnings.isEmpty());
        const LevelPtr level = imported(scratch.path("a.glb")).level;
        QCOMPARE(openEdgeLength(*level), 0);
        QVERIFY(level->triangleCount() < 3000);
        const PlacedVoxels placed = collision.placed();
        double area = 0;
        double areaFacingOut = 0;
        for (std::uint32_t triangle = 0; triangle < level->triangleCount(); ++triangle) {
            const Triangle3 corners = level->corners({{0}, triangle});
            const glm::dvec3 middle = placed.toGrid(middleOf(corners));
            if (middle.x < 10)
                continue;
            COMPARE_NEAR(glm::distance(middle, centre), 40, 1);
            const glm::dvec3 outwards = glm::normalize(areaVector(corners)) * placed.rotation();
            area += daub::areaOf(corners);
            areaFacingOut += daub::areaOf(corners) * glm::dot(outwards, glm::normalize(middle - centre));
        }
        // The cubes' own faces would give two thirds.
        QVERIFY(areaFacingOut > 0.98 * area);
        for (const double height : {5, 48, 64, 90})
            QVERIFY(level->rays().nearest(transformPoint(placed.worldFromGrid(), {3.5, height, 3.5}), 2, {}));
    }

    void aBuildPrefersCollisionMeshesAndLeavesObjectsOut()
    {
        TestLevel scene;
        const auto addAt = [&](const QString& name, double x, double y) {
            scene.name(scene.add(floorOf(4, 4), moved({x, y, 0})), name);
        };
        addAt("Rock", 0, 0.5);
        addAt("UCX_Rock_01", 0, 0.9);
        addAt("Ground", 5, 0);
        addAt("Fence-colonly", 10, 0);
        addAt("Paths-navmesh", 15, 0);
        const LevelPtr level = scene.project().level;
        const auto solids = [&](const std::set<SurfaceId>& leftOut) {
            const VoxelsPtr voxels = voxelise(*level, 0.1, {}, leftOut).voxels;
            QString found;
            for (const glm::dvec2& at : {glm::dvec2(2, 0.5), {2, 0.9}, {7, 0}, {12, 0}, {17, 0}})
                found += voxels->isSolid({at.x, at.y + 0.01, 2}) ? '#' : '.';
            return found;
        };
        QCOMPARE(solids({}), ".###.");
        QCOMPARE(solids({{0}}), "..##.");
        QCOMPARE(solids({{1}, {2}}), "#..#.");
    }

    void onlyClosedVoxelsNeedASliceToLookInto()
    {
        QVERIFY(!heightToLookInto(Collision{floorWithBlock()}.placed()));
        COMPARE_NEAR(heightToLookInto(TestRoom().collision().placed()).value_or(-9), 1.8, 0.3);
    }
};

DAUB_TEST(VoxelEditTest)

} // namespace

} // namespace daub

#include "voxel_edit_test.moc"
