// The files in tests/data stand for those that users have, so they are never saved again or edited. Each project uses
// every field that its version of the format has. Version 2's is version 1's with more done to it.

#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/material/layer_file.h"
#include "core/material/packed_maps.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

class ReleasedFormatTest : public QObject {
    Q_OBJECT

    void expectLevel(const Project& project) const
    {
        QCOMPARE(project.level->triangleCount(), 6U);
        QVERIFY(project.level->bounds() == Box3({0, 0, 0}, {4, 2, 2}));
        QCOMPARE(texelAt(*project.level, {0.25, 0.75, 0}), red);
        QCOMPARE(project.source.path, m_scratch.path("art/étage.fbx"));
        QVERIFY(project.source.placement == Placement({0.01, UpAxis::Z}));
        QVERIFY(project.paint.settings == PaintSettings({64, 32, 1024}));
    }

    void expectLayersAndMasks(const Project& project) const
    {
        const TexturePtr texture = project.paint.layers.at(0).texture;
        QVERIFY(texture->pixels() == quadrants()->pixels());
        QCOMPARE(texture->name, "quadrants.png");
        QCOMPARE(texture->path, m_scratch.path("art/quadrants.png"));
        const std::vector<Layer> layers{{.id = {7},
                                         .name = "Möhre",
                                         .texture = texture,
                                         .color = {1, 0.5, 0.25, 0.75},
                                         .roughness = 0.25,
                                         .softness = 0.5,
                                         .scale = 2,
                                         .tiling = Tiling::Planar},
                                        {.id = {2},
                                         .name = "hidden",
                                         .color = {0, 0, 1, 1},
                                         .roughness = 1,
                                         .tiling = Tiling::Uv,
                                         .isHidden = true},
                                        {.id = {4}, .name = "locked", .color = {1, 1, 0, 1}, .isLocked = true}};
        QVERIFY(project.paint.layers == layers);

        // A dab of 0.25 m, a fill of 40%, and a full fill with a hole of 0.25 m.
        QCOMPARE(project.paint.canvases.size(), 3U);
        QCOMPARE(weightAt(project, {7}, {0.7, 0, 1.5}), 255);
        QCOMPARE(weightAt(project, {7}, {0.8, 0, 1.5}), 0);
        QCOMPARE(weightAt(project, {2}, {1, 0, 1}), 102);
        QCOMPARE(weightAt(project, {4}, {3.2, 0, 1.5}), 255);
        QCOMPARE(weightAt(project, {4}, {3.3, 0, 1.5}), 0);
        const CanvasFrame& frame = project.paint.canvases.at(faceAt(*project.level, {3, 0, 1})).map->frame();
        QVERIFY(frame.size == glm::ivec2(128) && frame.planarFromTexel == glm::dmat3x2(0.5, 0, 0, 0.25, 3, 4));
    }

    static void expectDecals(const Project& project)
    {
        const std::vector<Decal>& decals = project.paint.decals;
        QCOMPARE(decals.size(), 2U);
        QVERIFY(decals[0] == Decal({decals[0].image,
                                    0,
                                    {1.9, 0, 0.6},
                                    {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                    {0.8, 0.8},
                                    0.25,
                                    45,
                                    1,
                                    false,
                                    {SurfaceId{1}},
                                    DecalReach::Facing,
                                    {},
                                    {},
                                    false,
                                    {},
                                    {},
                                    decals[0].id}));
        QVERIFY(decals[1] == Decal({decals[1].image,
                                    2,
                                    {1, 1, 0},
                                    {{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
                                    {0.5, 0.5},
                                    0.3,
                                    65,
                                    0.6,
                                    true,
                                    {},
                                    DecalReach::Facing,
                                    {},
                                    {},
                                    false,
                                    {},
                                    {},
                                    decals[1].id}));
        QCOMPARE(decalColorAt(project, {1.7, 0, 0.4}), red);
        QCOMPARE(decalColorAt(project, {2.1, 0, 0.4}).a, 0); // That floor is spared.
        QCOMPARE(decalColorAt(project, {1, 1, 0}), Rgba8({0, 0, 255, 153}));
        QCOMPARE(decalColorAt(project, {1.25, 0, 1.6}), green); // Loose pixels.
    }

    /// It is the first floor's paint, 5 m higher.
    static void expectOrphan(const Paint& paint)
    {
        QCOMPARE(paint.orphans.size(), 1U);
        const Patch& orphan = paint.orphans[0];
        QCOMPARE(orphan.object, "loft");
        QVERIFY(orphan.bounds() == Box3({0, 5, 0}, {2, 5, 2}) && orphan.area() == 4 && orphan.size == glm::ivec2(128));
        const auto texelOf = [&](double x, double z) {
            return glm::ivec2(orphan.texelFromWorld * glm::dvec4(x, 5, z, 1));
        };
        QCOMPARE(orphan.masks.at({7}).at(texelOf(0.7, 1.5)), 255);
        QCOMPARE(orphan.masks.at({2}).at(texelOf(1, 1)), 102);
        QCOMPARE(orphan.decalPixels.at(texelOf(1.25, 1.6)), green);
    }

    void expectCollision(const Collision& collision) const
    {
        QCOMPARE(collision.file.version, "1.0");
        QCOMPARE(collision.file.voxels->solidVoxels(), 16U * 2 * 16 + 8 * 4 * 8);
        QVERIFY(collision.file.voxels->bounds() == Box3({0, 0, 0}, {4, 2, 4}));
        QCOMPARE(collision.sourcePath, m_scratch.path("art/scan.voxel.json"));
        QVERIFY(collision.placement == VoxelPlacement({true, 2, {0, 90, 0}, {1, 2, 3}}));
        const std::vector<Probe> probes{{"ray", {1, 2, 3}, {4, 5, 6}, 7.5, {}, Expectation::Hit},
                                        {"Tür", {0, 1, 0}, {2, 1, 0}, {}, Capsule{0.3, 1.5}, Expectation::Clear},
                                        {"plain", {0, 9, 0}, {0, 0, 0}}};
        QVERIFY(sameProbes(collision.probes, probes));
        QVERIFY(collision.audit ==
                AuditSetup({{{0.25, 1.8}, 0.4}, glm::dvec3(1), {{{2, 1, 1}}, {{3, 1, 1}}}, 0.2, false, false}));
    }

    static Json descriptionOf(const QString& path)
    {
        Json json = parseJson(ZipReader(readFile(path)).read("project.json"));
        json.erase("generator");
        json.erase("version");
        json.erase("tileParts"); // A writer may cut the tiles into parts where it likes.
        // These came with version 3.
        for (Json& layer : json["layers"])
            for (const char* key : {"blend", "channels", "hue", "saturation", "brightness", "contrast",
                                    "roughnessRange", "emission", "emissionStrength", "overDecals"})
                layer.erase(key);
        for (Json& line : json["paths"])
            line.erase("color");
        Json& collision = json["collision"];
        collision.erase("notes");
        collision["audit"].erase("flaws");
        collision["audit"]["player"].erase("hovers");
        for (Json& accepted : collision["accepted"])
            accepted.erase("reason");
        return json;
    }

    static void expectDressing(const Project& project)
    {
        const Layer& stone = project.paint.layers.at(3);
        QVERIFY(stone.texture->size() == glm::ivec2(8, 16)); // It is stored on its side.
        QCOMPARE(stone.normalMap->pixels().at(0, 0), Rgba8({160, 96, 240, 255}));
        QVERIFY(stone.roughnessMap.channel == 1 && stone.roughnessMap.isInverted && stone.sizeMetres == 1.5);
        QVERIFY(stone.rules.size() == 9 && stone.rules[6].seed == 3 && stone.rules[2].needsFloor);
        // A smoothstep over 2 m is at a half after 1 m, and at 27/32 after 0.5 m.
        COMPARE_NEAR(weightAt(project, stone.id, {1.5, 0, 1}), 255 * 27 / 32.0, 3);
        const Path& road = project.paint.paths.at(0);
        QVERIFY(road.name == "Straße" && road.isClosed && road.points.size() == 3 && project.paint.paths.at(1).ribbon);
        QCOMPARE(project.paint.canvases.at(faceAt(*project.level, {3, 0, 1})).erasures.at(road.layer).at({102, 25}),
                 255);
        QCOMPARE(decalColorAt(project, {0.4, 0, 0.4}), Rgba8({40, 120, 200, 255}));
        QCOMPARE(project.paint.canvases.at(faceAt(*project.level, {1, 0, 1}))
                     .reliefPixels.planes[DecalRelief::Roughness]
                     .at({25, 25}),
                 64);
        QVERIFY(project.paint.decals.at(3).asMesh &&
                project.paint.decals[3].text == Lettering({"Tür", "DejaVu Serif", true, true}));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void versionTwoOpensWholeAlsoAfterItIsSavedAgain()
    {
        const QByteArray bytes = readFile(":/data/version2.daub");
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex(),
                 "aad36479e27b7c80bdc1cd5c70f6344c83e27db7");
        const QString path = m_scratch.write("projects/version2.daub", bytes);
        const Json description = descriptionOf(path);
        for (int round = 0; round < 2; ++round) {
            const Project project = imported(path);
            expectLevel(project);
            expectOrphan(project.paint);
            expectDressing(project);
            QVERIFY(project.collision.audit.player == Player({{0.25, 1.8}, 0.4, 1.25, 45, 3}));
            QVERIFY(project.collision.voxels()->isSolid({0.1, 1.9, 0.1}) &&
                    project.collision.voxels()->isSolid({1.3, 1.9, 3.3}) &&
                    !project.collision.voxels()->isSolid({3.9, 0.1, 3.9}));
            QVERIFY(project.outlook == Outlook({{{2, 9, 1}, 0.5, -1.5, 6}, {{2}}, {{1}}, 1.5, true}));
            saveProject(project, path);
            // What is written again was read.
            QCOMPARE(dumpJson(descriptionOf(path)), dumpJson(description));
        }
    }

    void anIncludeExportOfReleaseOneOpensAsPaint()
    {
        const Project project = imported(DAUB_TEST_DATA "/release1_export/release1.glb");
        QCOMPARE(project.paint.layers.size(), 2U);
        const Layer& first = project.paint.layers[0];
        QVERIFY(first.texture->pixels() == quadrants()->pixels() && first.scale == 2 && first.softness == 0.5);
        QCOMPARE(weightAt(project, first.id, {0.7, 0, 1.5}), 255);
        QCOMPARE(weightAt(project, first.id, {0.8, 0, 1.5}), 0);
        QCOMPARE(weightAt(project, project.paint.layers[1].id, {3.2, 0, 1.5}), 255);
        QCOMPARE(weightAt(project, project.paint.layers[1].id, {3.3, 0, 1.5}), 0);
        QCOMPARE(decalColorAt(project, {1.7, 0, 0.4}), red);
    }

    void anIncludeExportAndALayerOfReleaseTwoOpenWhole()
    {
        const Project project = imported(DAUB_TEST_DATA "/release2_export/release2.glb");
        QCOMPARE(project.paint.layers.size(), 2U);
        QCOMPARE(weightAt(project, project.paint.layers[0].id, {1.9, 0, 0.1}), 255);
        QCOMPARE(weightAt(project, project.paint.layers[1].id, {0.7, 0, 0.5}), 255);
        QCOMPARE(weightAt(project, project.paint.layers[1].id, {0.8, 0, 0.5}), 0);
        QCOMPARE(decalColorAt(project, {1.5, 0, 1.5}), blue);

        const Layer saved = loadLayer(DAUB_TEST_DATA "/release2.daublayer");
        QVERIFY(saved.rules.size() == 1 && saved.rules[0].kind == RuleKind::Height &&
                saved.rules[0].range == glm::dvec2(5, 6));
        for (const Layer& layer : {project.paint.layers[1], saved}) {
            QCOMPARE(layer.name, "Möhre");
            QVERIFY(layer.sizeMetres == 2 && layer.rotationDegrees == 30 && layer.softness == 0.5 &&
                    layer.heightBlend == 0.25 && layer.tiling == Tiling::Planar);
            const PackedMaps maps = packMaps(layer);
            QCOMPARE(maps.color->pixels().at(0, 0), Rgba8({200, 40, 10, 255}));
            QCOMPARE(maps.relief->pixels().at(0, 0), Rgba8({100, 150, 180, 255}));
            QCOMPARE(maps.finish->pixels().at(0, 0), Rgba8({255, 70, 255, 255}));
        }
    }

    void versionOneOpensWholeAlsoAfterItIsSavedAgain()
    {
        const QByteArray bytes = readFile(releasedProjectPath);
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex(),
                 "54f681b22c33671b68a949e00436475480673692");
        const QString path = m_scratch.write("projects/version1.daub", bytes);
        for (int round = 0; round < 2; ++round) {
            Warnings warnings;
            const Project project = loadProject(path, warnings);
            QCOMPARE(warnings, Warnings());
            expectLevel(project);
            expectLayersAndMasks(project);
            expectDecals(project);
            expectOrphan(project.paint);
            expectCollision(project.collision);
            saveProject(project, path);
        }
    }
};

DAUB_TEST(ReleasedFormatTest)

} // namespace

} // namespace daub

#include "released_format_test.moc"
