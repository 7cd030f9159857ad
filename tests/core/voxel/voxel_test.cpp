#include "core/base/io/files.h"
#include "core/collision/audit/probe_report.h"
#include "core/collision/build/voxeliser.h"
#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

/// The recorded queries are in single precision.
glm::dvec3 floats(const Json& list)
{
    return glm::vec3(list[0].get<float>(), list[1].get<float>(), list[2].get<float>());
}

/// From voxel to voxel, on a grid of unit voxels that the ray starts in.
std::optional<VoxelHit> plainWalk(const VoxelOccupancy& voxels, const Ray& ray, double maxDistance)
{
    VoxelHit at{ray.origin, -ray.direction, 0, glm::floor(ray.origin)};
    while (at.distance <= maxDistance && at.voxel == glm::clamp(at.voxel, {}, voxels.gridSize() - 1)) {
        if (voxels.isVoxelSolid(at.voxel))
            return at;
        int axis = -1;
        for (int each = 0; each < 3; ++each) {
            const double time =
                (at.voxel[each] + int(ray.direction[each] > 0) - ray.origin[each]) / ray.direction[each];
            if (ray.direction[each] != 0 && (axis < 0 || time <= at.distance)) {
                axis = each;
                at.distance = time;
            }
        }
        at.normal = {};
        at.normal[axis] = -glm::sign(ray.direction[axis]);
        at.voxel -= at.normal;
    }
    return {};
}

class VoxelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itAnswersAsPlayCanvasDoes_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* name :
             {"empty", "far", "large", "legacy_marker", "legacy_small_root", "marker", "one_block", "one_solid_block",
              "playbot", "room", "room_0125", "room_carved", "small_root", "solid_root", "terrain_floor"})
            QTest::newRow(name) << true;
    }

    void itAnswersAsPlayCanvasDoes()
    {
        REQUIRE_SHARED_DATA();
        const QString stem = sharedPath("voxels/") + QTest::currentDataTag();
        const Json expected = parseJson(readFile(stem + ".expected.json"));
        const VoxelsPtr voxels = loadVoxels(stem + ".voxel.bin").voxels;
        QVERIFY(expected["gridSize"] == components(voxels->gridSize()) &&
                expected["solidVoxels"] == voxels->solidVoxels());
        QVERIFY(glm::distance(voxels->bounds().max, JsonField(expected)["bounds"]["max"].vector<3>()) < 1e-9);
        for (const Json& row : expected["isSolid"])
            QCOMPARE(voxels->isSolid(floats(row)), row[3].get<bool>());
        for (const Json& row : expected["readBlock"])
            QCOMPARE(voxels->readBlock(floats(row)), row[3].get<BlockMask>() | row[4].get<BlockMask>() << 32);

        std::uint32_t hash = 0x811C9DC5;
        const glm::ivec3 blocks = voxels->gridSize() / 4;
        for (int index = 0; index < blocks.x * blocks.y * blocks.z; ++index) {
            const BlockMask mask =
                voxels->readBlock({index % blocks.x, index / blocks.x % blocks.y, index / blocks.x / blocks.y});
            hash = ((hash ^ std::uint32_t(mask)) * 16777619 ^ std::uint32_t(mask >> 32)) * 16777619;
        }
        QVERIFY(expected["blockHash"] == hash);

        for (const Json& ray : expected["rays"]) {
            const double reach = ray["maxDistance"].is_null() ? qInf() : ray["maxDistance"].get<float>();
            const std::optional<VoxelHit> hit =
                voxels->raycast({floats(ray["origin"]), floats(ray["direction"])}, reach);
            QCOMPARE(hit.has_value(), ray["hit"].get<bool>());
            QVERIFY(!hit || (glm::distance(hit->point, JsonField(ray)["point"].vector<3>()) < 1e-7 &&
                             hit->normal == floats(ray["normal"])));
        }
    }

    void skippingGivesWhatAPlainWalkGivesEvenOnTies()
    {
        QRandomGenerator random(4);
        int hits = 0;
        for (int round = 0; round < 12; ++round) {
            const glm::ivec3 blocks(1 + random.bounded(14), 1 + random.bounded(9), 1 + random.bounded(14));
            const int rarity = 4 << round;
            const VoxelsPtr voxels = voxelsWhere(blocks, 1, [&](glm::ivec3 voxel) {
                                         return voxel / 8 == glm::ivec3(2, 0, 1) || random.bounded(rarity) == 0;
                                     }).voxels;
            for (int index = 0; index < 6000; ++index) {
                // Two rays in three start on faces, edges or centres, and run along small whole steps.
                const auto place = [&](int side) {
                    return index % 3 != 0 ? random.bounded(side * 8) / 2.0 : random.bounded(side * 4.0);
                };
                const auto way = [&] { return index % 3 != 0 ? random.bounded(-3, 4) : random.bounded(2.0) - 1; };
                const Ray ray{{place(blocks.x), place(blocks.y), place(blocks.z)},
                              unitOr({way(), way(), way()}, {1, 0, 0})};
                const double reach = index % 5 == 0 ? random.bounded(12) : qInf();
                const std::optional<VoxelHit> expected = plainWalk(*voxels, ray, reach);
                const std::optional<VoxelHit> actual = voxels->raycast(ray, reach);
                QCOMPARE(actual.has_value(), expected.has_value());
                QVERIFY(!actual || (actual->voxel == expected->voxel && actual->normal == expected->normal &&
                                    actual->distance == expected->distance));
                hits += int(actual.has_value());
            }
        }
        QVERIFY(hits > 10'000);
    }

    void eachBlockIsFoundInAGridOfAnySize()
    {
        QRandomGenerator random(5);
        for (const int side : {1, 2, 3, 8, 40, 300, 2000, VoxelGrid::maxBlocksPerAxis}) {
            const auto within = [&](int reach) {
                return glm::ivec3{random.bounded(reach), random.bounded(reach), random.bounded(reach)};
            };
            std::map<std::uint64_t, BlockMask> masks;
            std::vector<glm::ivec3> asked;
            // A solid cube makes solid nodes of several levels. Mixed blocks lie near it, and anywhere.
            const int cube = std::min(side / 2, 21);
            const glm::ivec3 corner = within(side - cube) & ~15;
            for (int index = 0; index < cube * cube * cube; ++index)
                masks[keyOf(corner + glm::ivec3(index % cube, index / cube % cube, index / cube / cube))] = fullBlock;
            for (int index = 0; index < 600; ++index) {
                asked.push_back(index % 3 == 0 ? within(side) : glm::min(corner + within(30), side - 1));
                if (index % 2 == 0)
                    masks.try_emplace(keyOf(asked.back()), random.generate64());
            }
            std::vector<BlockPart> parts;
            parts.reserve(masks.size());
            for (const auto& [key, mask] : masks)
                parts.push_back({key, mask});
            const VoxelOccupancy voxels(buildOctree({.blocks = glm::ivec3(side)}, parts));
            for (const glm::ivec3 block : asked) {
                QCOMPARE(voxels.readBlock(block), masks[keyOf(block)]);
                const Ray ray{glm::dvec3(block * blockSide) + 0.5, glm::normalize(glm::dvec3(within(7)) - 3.3)};
                const std::optional<VoxelHit> expected = plainWalk(voxels, ray, 300);
                const std::optional<VoxelHit> actual = voxels.raycast(ray, 300);
                QCOMPARE(actual.has_value(), expected.has_value());
                QVERIFY(!actual || actual->voxel == expected->voxel);
            }
        }
    }

    void nonsenseEndsAtOnce()
    {
        const VoxelsPtr voxels = floorWithBlock().voxels;
        QVERIFY(!voxels->raycast({{1, 1, 1}, {0, 0, 0}}));
        QVERIFY(!voxels->raycast({{1, 1, 1}, {qQNaN(), -1, 0}}));
        QVERIFY(!voxels->raycast({{qQNaN(), 1, 1}, {0, -1, 0}}));
        QVERIFY(!voxels->raycast({{1, qInf(), 1}, {0, -1, 0}}));
        QVERIFY(!voxels->raycast({{1, 1, 1}, {0, -1, 0}}, qQNaN()));
        QVERIFY(!voxels->isSolid({1, qQNaN(), 1}) && !voxels->isSolid({1e300, 0, 0}));
    }

    void aDamagedFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QList<quint32>>("words");
        const auto row = [](const char* cause, const QByteArray& changes, const QList<quint32>& words) {
            QTest::newRow(cause) << changes << words;
        };
        const QList<quint32> good{0x03000001, 0xFF000000, 0, 1, 1};
        row("a.voxel.json: the voxel format version 2.0 is newer", R"({"version": "2.0"})", good);
        row("leaf size is 8", R"({"leafSize": 8})", good);
        row("voxelResolution", R"({"voxelResolution": 0})", good);
        row("gridBounds", R"({"voxelResolution": 1e-6})", good);
        row("a.voxel.bin: the file is truncated", "{}", good.mid(1));
        row("a.voxel.bin: the file does not exist", "{}", {});
        row("beyond the last node", "{}", {0x03000002, 0xFF000000, 0, 1, 1});
        row("beyond the leaf data", "{}", {0x03000001, 0xFF000000, 1, 1, 1});
        row("its own ancestor", R"({"treeDepth": 5})", {0x01000000, 0xFF000000, 0, 1, 1});
        row("two parents", R"({"treeDepth": 2, "nodeCount": 5, "leafDataCount": 0})",
            {0x03000001, 0x01000003, 0x01000003, 0xFF000000, 0xFF000000});
        row("above the tree's depth", R"({"treeDepth": 2})", good);
        row("below the tree's depth", R"({"treeDepth": 0})", good);
    }

    void aDamagedFileIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, changes);
        QFETCH(const QList<quint32>, words);
        Json header =
            Json::parse(R"({"version": "1.1", "gridBounds": {"min": [0, 0, 0], "max": [8, 4, 4]}, "voxelResolution": 1,
                                      "leafSize": 4, "treeDepth": 1, "nodeCount": 3, "leafDataCount": 2})");
        header.update(parseJson(changes));
        const Scratch scratch;
        if (!words.isEmpty())
            scratch.write("a.voxel.bin", {reinterpret_cast<const char*>(words.data()), words.size() * 4});
        VERIFY_CONTAINS(errorOf([&] { loadVoxels(scratch.write("a.voxel.json", dumpJson(header))); }),
                        QTest::currentDataTag());
    }

    void theWriterGivesSplatTransformsBytes()
    {
        REQUIRE_SHARED_DATA();
        const VoxelsPtr read = loadVoxels(sharedPath("voxels/room_carved.voxel.json")).voxels;
        const VoxelFile rebuilt =
            voxelsWhere(read->gridSize() / 4, 0.05, [&](glm::ivec3 voxel) { return read->isVoxelSolid(voxel); });
        QVERIFY(encodeVoxels(rebuilt).data == readFile(sharedPath("voxels/room_carved.voxel.bin")));
    }

    void bothMarkersLineUpWithTheirMesh()
    {
        REQUIRE_SHARED_DATA();
        const LevelPtr mesh = imported(sharedPath("voxels/marker.collision.glb")).level;
        for (const char* name : {"voxels/marker.voxel.json", "voxels/legacy_marker.voxel.json"}) {
            const PlacedVoxels voxels = imported(sharedPath(name)).collision.placed();
            for (std::uint32_t triangle = 0; triangle < mesh->triangleCount(); ++triangle) {
                const Triangle3 corners = mesh->corners({{0}, triangle});
                const glm::dvec3 point = interpolate(corners, {0.31, 0.327, 0.363});
                const glm::dvec3 out = glm::normalize(areaVector(corners)) * 0.01;
                QVERIFY(voxels.isSolid(point - out) && !voxels.isSolid(point + out));
            }
        }
    }

    void everyVoxelThatATriangleTouchesIsSolidAndNoOtherIs()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 20; ++round) {
            Mesh mesh{.indices = {0, 1, 2}};
            for (int corner = 0; corner < 3; ++corner)
                mesh.positions.emplace_back(random.bounded(3.0), random.bounded(3.0) - 9, random.bounded(3.0));
            const LevelPtr level = projectOf({mesh}).level;
            const Triangle3 corners = level->corners({});
            const VoxelsPtr voxels = voxelise(*level, 0.1).voxels;
            for (int sample = 0; sample < 3000; ++sample) {
                const glm::dvec3 weights(random.bounded(1.0), random.bounded(1.0), sample % 2 * random.bounded(1.0));
                const glm::dvec3 point = interpolate(corners, weights / (weights.x + weights.y + weights.z));
                QVERIFY(voxels->isSolid(point));
                const glm::dvec3 centre = (glm::floor(point * 10.0) + 0.5 +
                                           glm::dvec3(sample % 3 - 1, sample / 3 % 3 - 1, sample / 9 % 3 - 1)) /
                                          10.0;
                QVERIFY(!voxels->isSolid(centre) ||
                        glm::distance(centre, closestPointOnTriangle(centre, corners)) < 0.0867);
            }
        }
    }

    void tooManyVoxelsAreRefusedWithASizeThatFits()
    {
        const LevelPtr level = projectOf({floorOf(2048, 2048)}).level;
        VERIFY_CONTAINS(errorOf([&] { voxelise(*level, 0.05); }), "try a voxel size of 0.3 m");
    }

    void voxelsAndProbesAreSavedWithoutALevel()
    {
        const Scratch scratch;
        Project project;
        project.collision = {floorWithBlock(),
                             scratch.path("a.voxel.json"),
                             {true, 2, {0, 90, 0}, {1, 2, 3}},
                             {{"=1+1", {0, 0, 0}, {0, 1, 0}, 7}}};
        saveProject(project, scratch.path("a.daub"));
        Collision opened = imported(scratch.path("a.daub")).collision;
        QCOMPARE(std::exchange(opened.file, project.collision.file).voxels->solidVoxels(), 16U * 16 * 2 + 8 * 8 * 4);
        QVERIFY(sameProbes(std::exchange(opened.probes, project.collision.probes), project.collision.probes));
        QVERIFY(opened == project.collision);
    }

    void aProbeGivesTheGapToTheMeshAndItsNameStaysText()
    {
        Project project = projectOf({floorOf(4, 4)});
        project.collision = {floorWithBlock(),
                             {},
                             {},
                             {{"=cmd|\"x\", y", {1.1, 3, 1.1}, {1.1, 0, 1.1}}, {"short", {1, 3, 1}, {1, 0, 1}, 2}}};
        const QStringList rows = probesAsCsv(project).split("\r\n");
        QCOMPARE(rows[1], "\"'=cmd|\"\"x\"\", y\",1.1,3,1.1,1.1,0,1.1,,hit,2.5,1.1,0.5,1.1,0,1,0,4,1,4,3,0.5,,,none");
        QCOMPARE(rows[2], "\"short\",1,3,1,1,0,1,2,miss,,,,,,,,,,,,,,,none");
    }

    void theCommandLineTurnsAVersionOneZeroFile()
    {
        const Scratch scratch;
        const QString path = scratch.path("a.voxel.json");
        saveVoxels({floorWithBlock().voxels, "1.0"}, path);
        const QString queries =
            scratch.write("q.json", R"({"points": [[1, 0.1, 1], [-1, -0.1, 1]], "blocks": [[0, 0, 0]],
                                                           "rays": [{"origin": [-1.1, -3, 1.1], "direction": [0, 5, 0]}]})");
        const Json turned = CliRun({"voxel", "query", path, queries}).json();
        QVERIFY(turned["points"] == Json({false, true}) && turned["blocks"][0] == Json({0x00FF00FF, 0x00FF00FF}));
        QVERIFY(turned["rays"][0]["distance"] == 2.5 && turned["rays"][0]["normal"] == Json({0, -1, 0}));
        const Json own = CliRun({"voxel", "query", path, queries, "--file-space"}).json();
        QVERIFY(own["points"] == Json({true, false}) && own["rays"][0]["hit"] == false);
        QVERIFY(CliRun({"voxel", "info", path, "--json"}).json()["gridSize"] == Json({16, 8, 16}));
    }
};

DAUB_TEST(VoxelTest)

} // namespace

} // namespace daub

#include "voxel_test.moc"
