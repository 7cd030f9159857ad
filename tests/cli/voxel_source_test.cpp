#include "core/base/io/files.h"
#include "core/collision/build/voxeliser.h"
#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

/// A floor of 4 × 4 m at `height`, and a tree beside it.
QByteArray yardAt(double height)
{
    TestLevel level;
    level.name(level.add(floorOf(4, 4), moved({0, height, 0})), "Floor");
    level.name(level.add(floorOf(1, 1), moved({6, 0, 0})), "Tree");
    return toGlb(level.asset).join();
}

VoxelFile slabOf(int layers)
{
    return voxelsWhere({4, 2, 4}, 0.25, [&](glm::ivec3 voxel) { return voxel.y < layers; });
}

/// A project's voxels follow their source, and keep their edits.
class VoxelSourceTest : public QObject {
    Q_OBJECT

    /// Null if it fails.
    static VoxelsPtr exported(const QString& project)
    {
        const QString path = project + ".voxel.json";
        return CliRun({"voxel", "export", project, "-o", path}).status == 0 ? loadVoxels(path).voxels : nullptr;
    }

private Q_SLOTS:
    void commandsUseTheFileAsItIsNowAndTheCopyOnlyWhenItIsGone()
    {
        const Scratch scratch;
        const QString source = scratch.path("v.voxel.json");
        const QString path = scratch.path("p.daub");
        Project project = projectOf({floorOf(4, 4)});
        project.collision.setVoxels(slabOf(1), source);
        project.collision.placement.offset.x = 10;
        project.collision.addEdits({{Box3{{0, 0, 0}, {1, 2, 1}}}});
        saveProject(project, path);

        saveVoxels(slabOf(4), source);
        const VoxelsPtr fresh = exported(path);
        QVERIFY(fresh && fresh->isSolid({12, 0.9, 2}) && !fresh->isSolid({10.5, 0.9, 0.5}));
        QVERIFY(CliRun({"voxel", "info", path, "--json"}).json()["solidVoxels"] == (16 * 16 - 4 * 4) * 4);
        QVERIFY(imported(path).collision.placed().isSolid({12, 0.9, 2}));

        scratch.write("v.voxel.bin", "cut");
        const CliRun damaged({"voxel", "export", path, "-o", scratch.path("out.voxel.json")});
        QVERIFY(damaged.status == 1 && damaged.errors.contains("v.voxel.bin: the file is truncated"));
        QCOMPARE(CliRun({"info", path}).status, 0);

        QVERIFY(QFile::remove(source));
        const VoxelsPtr stored = exported(path);
        QVERIFY(stored && stored->isSolid({12, 0.1, 2}) && !stored->isSolid({12, 0.9, 2}));
        VERIFY_CONTAINS(CliRun({"voxel", "info", path}).errors, "v.voxel.json is gone");
    }

    void builtVoxelsFollowTheLevel_data()
    {
        QTest::addColumn<bool>("isBuiltByCommand");
        QTest::newRow("built in the project") << false;
        QTest::newRow("built by the command and opened") << true;
    }

    void builtVoxelsFollowTheLevel()
    {
        QFETCH(const bool, isBuiltByCommand);
        const Scratch scratch;
        const QString level = scratch.write("yard.glb", yardAt(0));
        const QString source = scratch.path("v.voxel.json");
        const QString path = scratch.path("p.daub");
        Project project = imported(level);
        if (isBuiltByCommand) {
            QCOMPARE(CliRun({"voxel", "build", level, "--voxel-size", "0.1", "--exclude", "Tr*", "-o", source}).status,
                     0);
            project.collision.setVoxels(loadVoxels(source), source);
        } else {
            const std::set<SurfaceId> tree{{1}};
            project.collision.setBuiltVoxels(voxelise(*project.level, 0.1, {}, tree), source, {tree});
            saveVoxels(project.collision.file, source);
        }
        project.collision.addEdits({{Box3{{1, 3, 1}, {2, 4, 2}}, true}});
        saveProject(project, path);

        scratch.write("yard.glb", yardAt(0.5));
        const VoxelsPtr beforeReimport = exported(path);
        QVERIFY(beforeReimport->isSolid({2, 0.51, 2}) && beforeReimport->isSolid({1.5, 3.5, 1.5}));
        VERIFY_CONTAINS(CliRun({"voxel", "info", path}).errors, "yard.glb has changed");

        for (const double height : {1.0, 2.0}) {
            QCOMPARE(CliRun({"reimport", path, scratch.write("yard.glb", yardAt(height)), "-o", path}).status, 0);
            const VoxelsPtr voxels = exported(path);
            QVERIFY(voxels && voxels->voxelSize() == 0.1);
            QVERIFY(voxels->isSolid({2, height + 0.01, 2}) && !voxels->isSolid({2, height - 0.99, 2}));
            QVERIFY(voxels->isSolid({1.5, 3.5, 1.5}) && !voxels->isSolid({6.5, 0.01, 0.5}));
        }
    }

    void voxelsFromElsewhereOutliveAReimport()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.daub");
        Project project = imported(scratch.write("yard.glb", yardAt(0)));
        project.collision.setVoxels(slabOf(2), scratch.path("v.voxel.json"));
        saveVoxels(project.collision.file, project.collision.sourcePath);
        saveProject(project, path);
        QCOMPARE(CliRun({"reimport", path, scratch.write("yard.glb", yardAt(1)), "-o", path}).status, 0);
        const Collision after = imported(path).collision;
        QVERIFY(after.file.hasSameVoxelsAs(slabOf(2)) && after.sourcePath == project.collision.sourcePath);
    }

    void buildingFromAProjectKeepsItsEdits()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.daub");
        const QString source = scratch.path("v.voxel.json");
        Project project = projectOf({floorOf(4, 4)});
        project.collision.setVoxels(slabOf(2), source);
        project.collision.addEdits({{Box3{{1, 1, 1}, {2, 2, 2}}, true}});
        saveProject(project, path);
        QCOMPARE(CliRun({"voxel", "build", path, "-o", scratch.path("other.voxel.json")}).status, 0);
        QVERIFY(loadVoxels(scratch.path("other.voxel.json")).voxels->isSolid({1.5, 1.5, 1.5}));
        // The project repeats the edits on its own file, so that stays without them.
        QCOMPARE(CliRun({"voxel", "build", path, "-o", source}).status, 0);
        QVERIFY(!loadVoxels(source).voxels->isSolid({1.5, 1.5, 1.5}));
        const VoxelsPtr voxels = exported(path);
        QVERIFY(voxels && voxels->voxelSize() == 0.05 && voxels->isSolid({1.5, 1.5, 1.5}));
    }

    void editsStayWhereTheyAreWhenPlacedVoxelsAreBuiltAnew()
    {
        const auto emptyAir = [](double size) {
            return voxelsWhere({1, 1, 1}, size, [](glm::ivec3) { return false; });
        };
        const Box3 box{{0, 0, 0}, {2, 1, 0.5}};
        const Ball ball{{3, 0.5, 0}, 0.5};
        QRandomGenerator random(4);
        for (const glm::dvec3& degrees : {glm::dvec3(0), {0, 90, 0}, {0, 30, 0}, {20, 50, 70}}) {
            Collision collision{.file = emptyAir(0.1), .placement = {true, 2, degrees, {5, 1, -3}}};
            collision.addEdits({{box, true}, {ball, true}});
            const PlacedVoxels before = collision.placed();
            collision.setBuiltVoxels(emptyAir(0.125), {}, {});
            QVERIFY(collision.placement == VoxelPlacement());
            const VoxelOccupancy& after = *collision.voxels();
            int solid = 0;
            for (int count = 0; count < 5000; ++count) {
                const glm::ivec3 size = after.gridSize();
                const glm::ivec3 voxel{random.bounded(size.x), random.bounded(size.y), random.bounded(size.z)};
                const glm::dvec3 inOldFile = before.toFile(after.bounds().min + (glm::dvec3(voxel) + 0.5) * 0.125);
                QCOMPARE(after.isVoxelSolid(voxel),
                         box.distanceTo(inOldFile) == 0 || glm::distance(inOldFile, ball.centre) <= ball.radius);
                solid += int(after.isVoxelSolid(voxel));
            }
            QCOMPARE_GT(solid, 20);
        }
    }

    void aThinPlugOutlivesCoarserVoxels()
    {
        Collision collision{voxelsWhere({8, 8, 8}, 0.05, [](glm::ivec3) { return false; })};
        collision.addEdits({{Box3{{0, 0.5, 0}, {1, 0.55, 1}}, true}});
        collision.setBuiltVoxels(voxelsWhere({2, 2, 2}, 0.25, [](glm::ivec3) { return false; }), {}, {});
        QVERIFY(collision.placed().isSolid({0.5, 0.52, 0.5}));
        QCOMPARE(collision.voxels()->solidVoxels(), 16U);
    }

    void aFileThatHasMovedKeepsItsEditsAndPlacement()
    {
        const Scratch scratch;
        Collision own;
        own.setVoxels(slabOf(2), scratch.path("v.voxel.json"));
        own.placement.offset.y = 3;
        own.addEdits({{Ball{{1, 0, 1}, 0.5}}});
        Collision moved = own;
        moved.setVoxels(slabOf(2), scratch.path("renamed.voxel.bin"));
        QVERIFY(moved.edits == own.edits && moved.placement == own.placement);
        QCOMPARE(moved.sourcePath, scratch.path("renamed.voxel.json"));
        // Other voxels under the same name may be an export, which has both in it.
        own.setVoxels(slabOf(3), scratch.path("dist/v.voxel.json"));
        QVERIFY(own.edits.empty() && own.placement == VoxelPlacement());
    }

    void aScanAloneKeepsItsPlacement()
    {
        const Scratch scratch;
        const VoxelPlacement placement{false, 2, {10, 20, 30}, {1, 2, 3}};
        saveProject({.collision = {.placement = placement, .scanPath = scratch.path("a.ply")}}, scratch.path("p.daub"));
        Collision collision = imported(scratch.path("p.daub")).collision;
        QVERIFY(collision.placement == placement);
        collision.setVoxels(slabOf(1), scratch.path("v.voxel.json"));
        QVERIFY(collision.placement == placement);
        collision.startWithVoxels({}, {});
        QVERIFY(collision.placement == placement);
    }
};

DAUB_TEST(VoxelSourceTest)

} // namespace

} // namespace daub

#include "voxel_source_test.moc"
