#include "core/base/io/files.h"
#include "core/files/export_project.h"
#include "core/material/packed_maps.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

const ExportOptions forGodot = ExportOptions::usualFor({Engine::Godot});

/// Four by four pixels, no two channels of which are alike.
TexturePtr gradientFrom(int start, bool isOpaque = true)
{
    std::vector<Rgba8> pixels(16);
    for (int value = start; Rgba8 & pixel : pixels) {
        const auto next = [&] { return std::uint8_t(value += 3); };
        pixel = {next(), next(), next(), isOpaque ? std::uint8_t(255) : next()};
    }
    return textureOf(4, pixels);
}

Project floorPaintedWith(const Layer& layer)
{
    Document document(projectOf({floorOf(4, 4)}));
    paintLine(document, addLayerTo(document, layer), {}, {{1, 0, 1}});
    return document.project();
}

class GodotExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMapComesBackFromTheArrays()
    {
        const Layer set{.texture = gradientFrom(0),
                        .normalMap = gradientFrom(10),
                        .roughnessMap = {gradientFrom(20)},
                        .occlusionMap = {gradientFrom(30), 1},
                        .heightMap = {gradientFrom(40), 2}};
        Layer metal = set;
        metal.metallicMap = {gradientFrom(50)};
        Layer clear = set;
        clear.texture = gradientFrom(60, false);
        for (const auto& [layer, dataSlices] : {std::pair(set, 1), {metal, 2}, {clear, 2}}) {
            const Scratch scratch;
            const Project project = floorPaintedWith(layer);
            exportProject(project, scratch.path("map.glb"), forGodot);
            QCOMPARE(QImage(scratch.path("map.splat/maps_data.png")).size(), QSize(4, 4 * dataSlices));

            const Project reopened = imported(scratch.path("map.glb"));
            const PackedMaps expected = packMaps(layer);
            const PackedMaps actual = packMaps(reopened.paint.layers.at(0));
            QVERIFY(actual.color->pixels() == expected.color->pixels());
            QVERIFY(actual.relief->pixels() == expected.relief->pixels());
            QVERIFY(actual.finish->pixels() == expected.finish->pixels());
            QCOMPARE(weightAt(reopened, reopened.paint.layers.at(0).id, {1, 0, 1}), 255);
            QCOMPARE(weightAt(reopened, reopened.paint.layers.at(0).id, {3, 0, 3}), 0);
        }
    }

    void aProjectGetsOneLoaderAndNoStaleFiles()
    {
        const Scratch scratch;
        scratch.write("project.godot", "");
        scratch.write("backup/.gdignore", "");
        scratch.write("backup/daub_splat.gd", "old");
        scratch.write("scripts/daub_splat.gd", "old");
        const QString path = scratch.write("maps/map.glb", "");
        const Project project = floorPaintedWith({.texture = quadrants()});
        exportProject(project, path, {.mode = ExportMode::Include});
        VERIFY_CONTAINS(QString(readFile(scratch.path("scripts/daub_splat.gd"))), "class_name DaubSplat");
        QCOMPARE(scratch.files().filter("daub_splat.gd").size(), 2);
        QCOMPARE(readFile(scratch.path("backup/daub_splat.gd")), "old");
        QCOMPARE(scratch.files().filter("maps_color").size(), 2);

        exportProject(project, path);
        QCOMPARE(scratch.files().filter(".png"),
                 QStringList({"maps/map.splat/baked0.png", "maps/map.splat/baked0.png.import"}));
        QCOMPARE(texelAt(*imported(path).level, {1, 0, 1}).a, 255);
    }

    void aBakeThatIsTheLevelIsNotWrittenOver()
    {
        const Scratch scratch;
        const QString path = scratch.path("map.glb");
        exportProject(floorPaintedWith({}), path, {.engines = {Engine::Godot}});
        VERIFY_CONTAINS(errorOf([&] { exportProject(imported(path), path); }), "export under another name");
    }

    void mapsAreShrunkToTheSizeThatSuitsTheEngine()
    {
        const Scratch scratch;
        const Project project = floorPaintedWith({.texture = makeTexture("wide", ColorBitmap({4096, 8}, red))});
        const auto widthWith = [&](const ExportOptions& options, const QString& name) {
            exportProject(project, scratch.path("map.glb"), options);
            return QImage(scratch.path("map.splat/" + name)).width();
        };
        QCOMPARE(widthWith(forGodot, "maps_color.png"), 2048);
        QCOMPARE(widthWith(ExportOptions::usualFor({Engine::ThreeJs}), "maps_color0.png"), 1024);
        QCOMPARE(widthWith({.mode = ExportMode::Include, .mapSide = 256}, "a0_layer1_tex.png"), 256);
    }

    void theReportCountsTheTrianglesThatAreWritten()
    {
        const Scratch scratch;
        Document document(floorPaintedWith({}));
        stampAt(document, quadrants(), {3, 0, 3}, {.asMesh = true});
        const ExportReport report = exportProject(document.project(), scratch.path("map.glb"), forGodot);
        QCOMPARE_GT(report.triangles, 4);
        QCOMPARE(report.triangles, qint64(imported(scratch.path("map.glb")).level->triangleCount()));
    }
};

DAUB_TEST(GodotExportTest)

} // namespace

} // namespace daub

#include "godot_test.moc"
