#include "core/collision/build/scan_voxeliser.h"
#include "core/collision/scan/levelling.h"
#include "core/collision/scan/scan_file.h"
#include "core/document/file/project_file.h"
#include "core/document/voxel_source.h"
#include "tests/support/harness.h"
#include "tests/support/scan_files.h"
#include "tests/support/scenes.h"

namespace daub {
namespace {

/// A lump of 5 × 5 × 5 splats.
void addLump(std::vector<TestSplat>& splats, glm::vec3 centre, float opacity)
{
    BlockRange{glm::ivec3(-2), glm::ivec3(3)}.forEach(
        [&](glm::ivec3 step) { splats.push_back({centre + glm::vec3(step) * 0.05F, glm::vec3(1), 0.02F, opacity}); });
}

/// A level square of `count` × `count` flat splats around `centre`.
void addSheet(std::vector<TestSplat>& splats, glm::vec3 centre, float side, int count)
{
    const float spacing = side / float(count);
    BlockRange{{}, {count, 1, count}}.forEach([&](glm::ivec3 step) {
        const glm::vec3 position = centre + glm::vec3(step) * spacing - glm::vec3(side, 0, side) / 2.0F;
        splats.push_back({position, glm::vec3(1), spacing * 0.6F, 0.9F, {0, 1, 0}});
    });
}

class ScanVoxelsTest : public QObject {
    Q_OBJECT

    ScanPtr scanOf(const std::vector<TestSplat>& splats) const
    {
        return loadScan(m_scratch.write("scan.ply", plyOf(splats)));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void theFloorIsFoundAndTheWallsAreSquared()
    {
        for (const glm::dvec3 degrees :
             {glm::dvec3(3, 27, 4), glm::dvec3(-25, -40, 10), glm::dvec3(0, 0, 42), glm::dvec3(0)}) {
            const glm::dmat4 capture = VoxelPlacement{false, 0.4, degrees, {3, -2, 1}}.worldFromFile();
            const glm::dmat4 left =
                levelled(*scanOf(movedSplats(scannedRoom(), capture)), {.scale = 2.5}).worldFromFile() * capture;
            COMPARE_NEAR(glm::degrees(std::acos(std::min(left[1].y, 1.0))), 0, 0.05);
            COMPARE_NEAR(glm::degrees(std::asin(left[0].x * left[0].z)), 0, 0.05);
            COMPARE_NEAR(left[3].y, 0, 0.002);
        }
    }

    void aScanWithoutFloorIsRefused()
    {
        std::vector<TestSplat> wall = scannedRoom();
        std::erase_if(wall, [](const TestSplat& splat) { return splat.normal.y != 0; });
        VERIFY_CONTAINS(errorOf([&] { levelled(*scanOf(wall), {}); }), "no floor");
    }

    void threePointsLevelAndALengthScales()
    {
        const VoxelPlacement placed = scaledBy(levelledThrough({}, {{{0, 1, 0}, {1, 2, 0}, {0, 1, 1}}}, {0, -5, 0}), 2);
        COMPARE_NEAR(transformPoint(placed.worldFromFile(), {4, 5, -3}).y, 0, 1e-3);
        COMPARE_NEAR(transformPoint(placed.worldFromFile(), {1, 0, 0}).y, 2 * std::sqrt(2.0), 1e-3);
        VERIFY_CONTAINS(errorOf([] { levelledThrough({}, {{{0, 0, 0}, {1, 0, 0}, {2, 0, 0.01}}}, {}); }), "line");
    }

    void aFileNameStaysOneWordOfTheCommand()
    {
        QCOMPARE(placingCommand("-it's $(x).ply", {false, 2, {1, 2, 3}, {4, 5, 6}}),
                 R"(splat-transform './-it'\''s $(x).ply' -r 1,2,3 -s 2 -t 4,5,6 './-it'\''s $(x)_placed.ply')");
    }

    void floatersGoAndALampStays()
    {
        std::vector<TestSplat> splats = scannedRoom();
        addLump(splats, {1, 1.5, 1}, 0.3F);
        addLump(splats, {3, 1.5, 1}, 0.85F);
        splats.push_back({{2, 1, 2}});
        splats.push_back({.position = {2, 1, 1}, .size = 30});
        splats.push_back({{4000, 0, 0}});
        const ScanPtr scan = scanOf(splats);
        const VoxelsPtr clean = voxelise(*scan, {}).voxels;
        QVERIFY(!clean->isSolid({1, 1.5, 1}) && !clean->isSolid({2, 1, 2}) && !clean->isSolid({2, 1, 1}));
        QVERIFY(clean->isSolid({3, 1.5, 1}) && clean->isSolid({2, 0, 1}));
        QVERIFY(clean->bounds().size().x < 5);
        const VoxelsPtr raw = voxelise(*scan, {.keepsFloaters = true}).voxels;
        QVERIFY(raw->isSolid({1, 1.5, 1}) && raw->isSolid({2, 1, 2}));
    }

    void sealingClosesAWindowAndLeavesTheRoom()
    {
        const ScanPtr scan = scanOf(scannedRoom());
        const Ray throughWindow{{1.5, 1.5, 1}, {0, 0, 1}};
        QVERIFY(!voxelise(*scan, {}).voxels->raycast(throughWindow));
        const VoxelsPtr sealed = voxelise(*scan, {.seals = true}).voxels;
        COMPARE_NEAR(sealed->raycast(throughWindow).value_or(VoxelHit()).distance, 2, 0.11);
        QVERIFY(sealed->isSolid({2, -0.25, 1}) && !sealed->isSolid({0.3, 0.3, 0.3}));
    }

    void outdoorsOnlyTheGroundIsSealed()
    {
        std::vector<TestSplat> yard = scannedRoom();
        std::erase_if(yard, [](const TestSplat& splat) { return splat.position.y > 2.4; });
        const VoxelsPtr sealed = voxelise(*scanOf(yard), {.seals = true, .inside = {{2, 0, 1}}}).voxels;
        QVERIFY(sealed->isSolid({2, -0.25, 1}));
        QVERIFY(!sealed->raycast({{2, 0.2, 1}, {0, 1, 0}}));
    }

    void aFinelyScannedTableIsNeitherTheFloorNorTheWholeScan()
    {
        std::vector<TestSplat> splats;
        addSheet(splats, {}, 6, 20);
        addSheet(splats, {0, 0.75, 0}, 2, 160);
        const ScanPtr scan = scanOf(splats);
        COMPARE_NEAR(levelled(*scan, {}).offset.y, 0, 0.002);
        QVERIFY(voxelise(*scan, {}).voxels->isSolid({-2.9, 0, -2.9}));
    }

    void aCanopyDoesNotMakeAGardenARoom()
    {
        std::vector<TestSplat> garden;
        addSheet(garden, {}, 10, 100);
        addSheet(garden, {0, 2.5, 0}, 3, 30);
        QVERIFY(!voxelise(*scanOf(garden), {.seals = true}).voxels->isSolid({4, 1, 4}));
    }

    void aProjectFollowsItsScanAndKeepsItsEdits()
    {
        Project project;
        Collision& collision = project.collision;
        collision.scanPath = m_scratch.path("scan.ply");
        const ScanPtr scan = scanOf(scannedRoom());
        collision.setScanVoxels(voxelise(*scan, {}), {});
        collision.addEdits({{Ball{{1, 1, 1}, 0.2}, true}});
        const ScanRecipe raised{.placement = {.scale = 2, .offset = {0, 1, 0}}, .voxelSize = 0.1};
        collision.audit.goals = {{{1, 0, 1}}};
        collision.setScanVoxels(voxelise(*scan, raised), raised);
        COMPARE_NEAR(glm::distance(collision.audit.goals[0].position, {2, 1, 2}), 0, 1e-9);
        QVERIFY(collision.placed().isSolid({2, 3, 2}) && collision.placed().isSolid({4, 1, 2}));
        saveProject(project, m_scratch.path("a.daub"));

        std::vector<TestSplat> furnished = scannedRoom();
        addLump(furnished, {3, 1.5, 1}, 0.85F);
        scanOf(furnished);
        Collision later = imported(m_scratch.path("a.daub")).collision;
        QVERIFY(later.placed().isSolid({2, 3, 2}) && later.placed().isSolid({6, 4, 2}));
        QCOMPARE(refreshVoxels(later), VoxelRefresh::Unchanged);
        QVERIFY(QFile::remove(collision.scanPath));
        QCOMPARE(refreshVoxels(later), VoxelRefresh::FileIsGone);
    }
};

DAUB_TEST(ScanVoxelsTest)

} // namespace
} // namespace daub

#include "scan_voxels_test.moc"
