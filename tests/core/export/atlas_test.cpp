#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/files/export_project.h"
#include "core/gltf/asset.h"
#include "core/gltf/builder.h"
#include "core/image/mip_chain.h"
#include "core/image/png.h"
#include "core/level/import/level_file.h"
#include "core/paint/brush/fill.h"
#include "tests/support/scripted.h"

#include <QImage>
#include <QRandomGenerator>

namespace daub {

namespace {

constexpr qint64 oneMebibyte = 1 << 20;
const ExportOptions atlasInclude{.mode = ExportMode::Include, .atlas = true};

/// Soft, hard and even paint, and a decal, on a floor with lightmap UVs and on a tower.
void dressYard(Scripted& document)
{
    addLayerTo(document, {.name = "soft", .texture = quadrants(), .softness = 0.5, .sizeMetres = 2});
    addLayerTo(document, {.name = "hard", .color = {1, 0, 0, 1}, .tiling = Tiling::Planar});
    document.run(R"({"fill": "white", "at": [9, 0, 9], "extent": "material", "opacity": 0.8},
                    {"stroke": "soft", "points": [[1.2, 0, 1], [7, 0, 6]], "radius": 2.5, "hardness": 0.1},
                    {"stroke": "hard", "points": [[3, 0, 9], [6, 0, 10]], "radius": 0.2},
                    {"decal": "sign.png", "at": [9, 0, 3], "rotation": 20})");
}

Project bareYard()
{
    Mesh floor = floorOf(12, 12);
    floor.uvSets.push_back({{0, 1}, {1, 1}, {1, 0}, {0, 0}});
    return projectOf({floor, towerOf(1, 2, 0.01)});
}

class AtlasTest : public QObject {
    Q_OBJECT

    /// As any engine sees it.
    LevelPtr exported(const Project& project, const ExportOptions& options)
    {
        m_report = exportProject(project, m_scratch.path("map.glb"), options);
        Warnings warnings;
        return importLevel(m_scratch.path("map.glb"), {}, warnings);
    }

    Scratch m_scratch;
    ExportReport m_report;

private Q_SLOTS:
    void cutsAddNoCrackAndKeepTheLightmap()
    {
        Scripted document(bareYard());
        dressYard(document);
        for (const ExportOptions& options : {atlasInclude, {.atlas = true}}) {
            const LevelPtr result = exported(document.project(), options);
            QVERIFY(result->triangleCount() > document.level().triangleCount() + 20);
            COMPARE_NEAR(openEdgeLength(*result), openEdgeLength(document.level()), 1e-3);
            for (const Surface& surface : result->surfaces())
                for (std::size_t vertex = 0; surface.node == 0 && vertex < surface.mesh->positions.size(); ++vertex)
                    COMPARE_NEAR(glm::distance(surface.mesh->uvSets[1][vertex] * 12.0F,
                                               {surface.mesh->positions[vertex].x, surface.mesh->positions[vertex].z}),
                                 0, 1e-4);

            const QByteArray file = readFile(m_scratch.path("map.glb"));
            withThreadLimit(1, [&] { exportProject(document.project(), m_scratch.path("map.glb"), options); });
            QVERIFY(readFile(m_scratch.path("map.glb")) == file);
        }
    }

    void anAtlasIncludeHasOneRecordAndOpensAsEditablePaint()
    {
        Scripted document(bareYard());
        dressYard(document);
        const Json record =
            exported(document.project(), atlasInclude)->asset().json["materials"].back()["extras"]["poi_splat"][0];
        QCOMPARE(m_report.drawCalls, 2);
        QVERIFY(record["version"] == 2 && record["layers"][0]["weight"] == 0.8 && record["layers"][1]["size"] == 2 &&
                record["layers"][2]["tiling"] == "planar");
        QCOMPARE(m_report.otherFiles.join(' ').remove("map.splat/"),
                 "a0_decal.png a0_layer2_mask.png a0_layer2_tex.png a0_layer3_mask.png");

        const Project reopened = imported(m_scratch.path("map.glb"));
        QCOMPARE(reopened.paint.layers.size(), 3U);
        QVERIFY(reopened.paint.layers[1].name == "soft" && reopened.paint.layers[1].tiling == Tiling::Auto &&
                reopened.paint.layers[1].sizeMetres == 2);
        QVERIFY(reopened.level->materials().size() == 1 && reopened.level->surface({0}).mesh->uvSets.size() == 2);
        QVERIFY(maskBytes(reopened.paint) < maskBytes(document.paint()) * 3);
        QRandomGenerator random(2);
        for (int probe = 0; probe < 6000; ++probe) {
            const glm::dvec3 point = glm::dvec3(random.bounded(3072) + 0.5, -0.2, random.bounded(3072) + 0.5) / 256.0;
            for (int layer = 0; layer < 3; ++layer)
                COMPARE_NEAR(weightAt(reopened, reopened.paint.layers[layer].id, point),
                             document.weightAt(point, layer), 3);
            COMPARE_NEAR(decalColorAt(reopened, point).g, document.decalAt(point).g, 2);
        }
        COMPARE_NEAR(weightAt(reopened, reopened.paint.layers[1].id, {0.8, 0.5, 0.6}),
                     document.weightAt({0.8, 0.5, 0.6}, 1), 3);
    }

    void aReopenedAtlasKeepsTheSizeOfItsLayers()
    {
        // One half of a curved wall has twice the UVs of the other, and only a part of that is painted.
        Mesh tower = towerOf(2, 2, 6);
        for (glm::vec2& uv : tower.uvSets[0])
            uv.x += std::max(uv.x - 3, 0.0F);
        Document document(projectOf({tower}));
        const LayerId layer = addLayerTo(document, {.texture = quadrants(), .sizeMetres = 2, .tiling = Tiling::Uv});
        paintLine(document, layer, {0.3}, {{2, 1, 0}});
        exported(document.project(), atlasInclude);
        saveProject(imported(m_scratch.path("map.glb")), m_scratch.path("again.daub"));
        const Paint reopened = imported(m_scratch.path("again.daub")).paint;
        // The wall has 25 m², and its UVs an area of 9 × 2.
        for (const auto& [face, canvas] : reopened.canvases)
            COMPARE_NEAR(canvas.map->repeatsOf(reopened.layers.at(0)), std::sqrt(25.06 / 18) / 2, 0.002);
        QVERIFY(!reopened.canvases.empty());
    }

    void moreThanEightLayersMakeMoreSets()
    {
        TestLevel level;
        for (int floor = 0; floor < 12; ++floor)
            level.add(floorOf(1, 1), moved({2 * floor, 0, 0}));
        Document document(level.project());
        for (int floor = 0; floor < 12; ++floor)
            paintLine(document, addLayerTo(document, {.name = QString::number(floor)}), {0.2},
                      {{2 * floor + 0.5, 0, 0.5}});
        QCOMPARE(exported(document.project(), atlasInclude)->materials().size(), 1U + 2);
        const Project reopened = imported(m_scratch.path("map.glb"));
        for (int floor = 0; floor < 12; ++floor)
            QCOMPARE(reopened.paint
                         .layerAt(reopened.paint.canvases.at(faceAt(*reopened.level, {2 * floor + 0.5, 0, 0.5})),
                                  {2 * floor + 0.5, 0, 0.5})
                         ->name,
                     QString::number(floor));
    }

    void aBakedAtlasHasTexelsOnlyWherePaintMixes()
    {
        Document document(projectOf({floorOf(24, 24)}));
        fillAt(document,
               addLayerTo(document, {.texture = quadrants(), .roughness = 0.3, .sizeMetres = 4, .offset = {0.5, 0}}),
               {});
        paintLine(document, addLayerTo(document, {.color = {0, 0, 1, 1}, .softness = 1}), {0.5, 0}, {{12.5, 0, 12.5}});
        const LevelPtr result = exported(document.project(), {.atlas = true});
        QVERIFY(m_report.textureBytes < 6 * oneMebibyte);
        QCOMPARE(m_report.drawCalls, 2);
        QCOMPARE(texelAt(*result, {12.5, 0, 12.5}), blue);
        for (const auto& [x, color] : {std::pair(1.0, green), {3, red}, {12.99, green}, {13.5, green}})
            QCOMPARE(texelAt(*result, {x, 0, 12.9}), color);
        QCOMPARE(result->material(surfaceAt(*result, {1, 0, 1}).triangle.surface).roughness, 0.3F);
    }

    void whatPaintDoesNotShowOnKeepsItsMaterial()
    {
        Document document(projectOf({floorOf(6, 6)}));
        paintLine(document, addLayerTo(document), {0.3}, {{3, 0, 3}});
        const LevelPtr result = exported(document.project(), {.atlas = true});
        QCOMPARE(surfaceAt(*result, {3.8, 0, 3}).triangle.surface, surfaceAt(*result, {0.1, 0, 0.1}).triangle.surface);
        QCOMPARE(result->surface(surfaceAt(*result, {3.8, 0, 3}).triangle.surface).material, 0);
        QCOMPARE(texelAt(*result, {3.29, 0, 3}), white);
    }

    void aPiecesRimIsCleanAtMipFour()
    {
        // Translucent layers, so that each floor needs texels.
        TestLevel level;
        for (int floor = 0; floor < 9; ++floor)
            level.add(floorOf(0.3 + floor * 0.037, 0.5 - floor * 0.021), moved({floor, 0, 0}));
        Document document(level.project());
        const std::array layers{addLayerTo(document, {.color = {1, 0, 0, 0.999}}),
                                addLayerTo(document, {.color = {0, 0, 1, 0.999}})};
        for (int floor = 0; floor < 9; ++floor)
            fillAt(document, layers[floor % 2], {floor, 0, 0});
        const LevelPtr result = exported(document.project(), {.atlas = true});
        const MipChain mips(result->material({0}).map(MapRole::BaseColor)->texture->pixels(), TexelKind::Color);
        for (const Surface& surface : result->surfaces())
            for (const glm::vec2 uv : surface.mesh->uvSets[0])
                COMPARE_NEAR(mips.sample(uv, 4, {Wrap::Clamp, Wrap::Clamp}).r, surface.node % 2 == 0 ? 1 : 0, 0.01);
    }

    void anImageThatIsCompressedInPiecesIsOnePng()
    {
        GrayBitmap image({2100, 2100});
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.at(x, y) = std::uint8_t(x * y / 97);
        const QImage read = QImage::fromData(encodePng(image, {}));
        QCOMPARE(read, QImage(image.row(0), 2100, 2100, 2100, QImage::Format_Grayscale8));
    }

    void anExportHasItsOwnDensityOrFitsABudget()
    {
        Document document(projectOf({floorOf(6, 4)}));
        fillAt(document, addLayerTo(document, {.color = {1, 1, 1, 0.5}}), {});
        QVERIFY(exported(document.project(), {.atlas = false, .texelsPerMetre = 100})
                    ->material({0})
                    .map(MapRole::BaseColor)
                    ->texture->size() == glm::ivec2(600, 400));

        // 2 MiB hold 393,216 texels with their mips, which is 128 a metre.
        QCOMPARE(texelAt(*exported(document.project(), {.atlas = true, .fitBytes = 2 * oneMebibyte}), {3, 0, 2}).r,
                 188);
        QVERIFY(m_report.textureBytes <= 2 * oneMebibyte && m_report.texelsPerMetre <= 128 &&
                m_report.texelsPerMetre > 105);
        QCOMPARE(document.paint().settings.texelsPerMetre, 256);
        VERIFY_CONTAINS(errorOf([&] { exported(document.project(), {.atlas = false, .fitBytes = 1000}); }),
                        "the budget is");
    }

    void aDecalAsAMeshIsClippedLiftedAndWhole()
    {
        TestLevel level;
        level.add(floorOf(4, 4), moved({4, 0, 0}, {-1, 2, 1}));
        level.add(quad({2.25, 0, 0}, {0, 0, 4}, {0, 3, 0}));
        Scripted document(level.project());
        document.run(
            R"({"decal": "sign.png", "at": [2, 0, 1], "asMesh": true}, {"decal": "sign.png", "at": [1, 0, 3], "width": 0.4})");
        QCOMPARE(document.decalAt({2, 0, 1}).a, 0);

        const LevelPtr result = exported(document.project(), {.decalsAsMeshes = true});
        QCOMPARE(m_report.pages, 0U);
        const SurfacePoint top = result->rays().pick({{1.8, 1, 0.8}, {0, -1, 0}}).value();
        const Material& material = result->material(top.triangle.surface);
        QVERIFY(material.alphaMode == AlphaMode::Blend &&
                material.map(MapRole::BaseColor)->texture->pixels() == quadrants()->pixels());
        COMPARE_NEAR(top.position.y, 0.004, 1e-5);
        QCOMPARE(texelAt(*result, {1.8, 0.01, 0.8}), red);
        QCOMPARE(texelAt(*result, {1.1, 0.01, 2.9}), green);
        // The wall stops the first after 0.75 m.
        double area = 0;
        for (std::uint32_t triangle = 0; triangle < result->surface(top.triangle.surface).mesh->triangleCount();
             ++triangle)
            area += areaVector(result->corners({top.triangle.surface, triangle})).y / 2;
        COMPARE_NEAR(area, 0.75 + 0.4 * 0.4, 0.02);
    }

    void aWholeLevelKeepsToItsTargets()
    {
        REQUIRE_SHARED_DATA();
        Document document(openShared("zdm2/zdm2.glb"));
        Warnings warnings;
        applyPaintScript(document, sharedPath("dressed/zdm2_1.json"), warnings);
        const ExportReport report = exportProject(document.project(), m_scratch.path("zdm2.glb"), atlasInclude);
        QVERIFY(report.textureBytes < 100 * oneMebibyte);
        QVERIFY(report.drawCalls <= std::ssize(document.level().surfaces()) + 16);
        QVERIFY(report.otherFiles.size() < 29);
    }
};

DAUB_TEST(AtlasTest)

} // namespace

} // namespace daub

#include "atlas_test.moc"
