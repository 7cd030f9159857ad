#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/files/export_project.h"
#include "core/material/packed_maps.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QDateTime>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

const ExportOptions forThree = ExportOptions::usualFor({Engine::ThreeJs});

TexturePtr plainTexture(Rgba8 color)
{
    return makeTexture("plain", ColorBitmap({8, 8}, color));
}

/// A floor with a dab of each texture, a metre apart.
Project dabsOf(const std::vector<TexturePtr>& textures)
{
    Document document(projectOf({floorOf(4, 4)}));
    for (double x = 0; const TexturePtr& texture : textures)
        paintLine(document, addLayerTo(document, {.texture = texture}), {}, {{x += 1, 0, 1}});
    return document.project();
}

/// The names of the files that `work` writes.
QStringList filesWrittenBy(const Scratch& scratch, const std::function<void()>& work)
{
    const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    for (const QString& name : scratch.files())
        if (QFile file(scratch.path(name)); file.open(QIODevice::Append))
            file.setFileTime(longAgo, QFileDevice::FileModificationTime);
    work();
    QStringList names = scratch.files();
    names.removeIf([&](const QString& name) { return QFileInfo(scratch.path(name)).lastModified() == longAgo; });
    return names;
}

class WebExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meshesAreCompressedAndStayWithinATenthOfAMillimetre()
    {
        const Scratch scratch;
        TestLevel level;
        level.add(towerOf(0.0123, 0.0345, 1), moved({5, 0, 0}, glm::dvec3(100)));
        level.add(floorOf(4.4444, 4.4444));
        Document document(level.project());
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {}, {{1, 0, 1}});
        exportProject(document.project(), scratch.path("plain.glb"), {.mode = ExportMode::Include});
        exportProject(document.project(), scratch.path("web.glb"), forThree);
        QVERIFY(parseJson(splitGlb(readFile(scratch.path("web.glb"))).json)["extensionsRequired"] ==
                Json{"EXT_meshopt_compression"});
        const auto dataBytes = [&](const QString& name) {
            const QByteArray file = readFile(scratch.path(name));
            return splitGlb(file).binary.size();
        };
        QCOMPARE_LT(dataBytes("web.glb"), dataBytes("plain.glb") * 2 / 3);

        const Project plain = imported(scratch.path("plain.glb"));
        const Project web = imported(scratch.path("web.glb"));
        QCOMPARE(web.level->triangleCount(), plain.level->triangleCount());
        for (std::size_t index = 0; index < plain.level->surfaces().size(); ++index) {
            const Surface& exact = plain.level->surfaces()[index];
            const Surface& rounded = web.level->surfaces()[index];
            for (std::uint32_t vertex = 0; vertex < exact.mesh->positions.size(); ++vertex) {
                COMPARE_NEAR(glm::distance(rounded.worldPosition(vertex), exact.worldPosition(vertex)), 0, 1e-4);
                COMPARE_NEAR(glm::distance(rounded.worldNormal(vertex), exact.worldNormal(vertex)), 0, 0.002);
            }
        }
        QCOMPARE(weightAt(web, web.paint.layers.at(0).id, {1, 0, 1}), 255);
        QCOMPARE(weightAt(web, web.paint.layers.at(0).id, {3, 0, 3}), 0);
    }

    void levelsShareTheMapsThatTheyBothHave()
    {
        const Scratch scratch;
        ExportOptions options = forThree;
        options.mapsFolder = scratch.path("maps");
        const QString first = scratch.write("one/level.glb", "");
        exportProject(dabsOf({plainTexture(red), plainTexture(green)}), first, options);
        const QString second = scratch.write("two/level.glb", "");
        const QStringList written = filesWrittenBy(
            scratch, [&] { exportProject(dabsOf({plainTexture(blue), plainTexture(red)}), second, options); });
        // Only blue is new, as a PNG, in BC and in ASTC.
        QCOMPARE(written.filter("maps/").size(), 3);

        // A level that no longer needs a map leaves it for the others.
        exportProject(dabsOf({plainTexture(blue)}), second, options);
        const Project reopened = imported(first);
        QCOMPARE(reopened.paint.layers.at(0).texture->pixels().at(0, 0), red);
        QCOMPARE(reopened.paint.layers.at(1).texture->pixels().at(0, 0), green);
    }

    void godotLevelsShareTheirArraysWhateverTheOrderOfTheirLayers()
    {
        const Scratch scratch;
        scratch.write("game/project.godot", "");
        ExportOptions options{.mode = ExportMode::Include, .mapsFolder = scratch.path("game/maps")};
        exportProject(dabsOf({plainTexture(red), plainTexture(green)}), scratch.path("game/one.glb"), options);
        exportProject(dabsOf({plainTexture(green), plainTexture(red)}), scratch.path("game/two.glb"), options);
        QCOMPARE(scratch.files().filter("game/maps/").size(), 2); // The array and its .import.

        options.mapsFolder = scratch.path("maps");
        VERIFY_CONTAINS(errorOf([&] { exportProject(dabsOf({quadrants()}), scratch.path("game/one.glb"), options); }),
                        "outside the Godot project");
    }

#ifdef Q_OS_UNIX // On Windows no relative path leads to another disk.
    void sharedMapsMayLieOnAnotherDisk()
    {
        const Scratch scratch;
        const QTemporaryDir otherDisk(QDir("/dev/shm").exists() ? "/dev/shm/daub" : scratch.path("maps"));
        ExportOptions options = forThree;
        options.mapsFolder = otherDisk.path();
        exportProject(dabsOf({plainTexture(red)}), scratch.path("map.glb"), options);
        QCOMPARE(imported(scratch.path("map.glb")).paint.layers.at(0).texture->pixels().at(0, 0), red);
    }
#endif

    void exportingAgainWritesOnlyWhatHasChanged()
    {
        const Scratch scratch;
        Document document(dabsOf({plainTexture(red)}));
        stampAt(document, quadrants(), {3, 0, 3});
        const auto again = [&] {
            return filesWrittenBy(scratch,
                                  [&] { exportProject(document.project(), scratch.path("map.glb"), forThree); })
                .join(' ');
        };
        again();
        QCOMPARE(again(), "");
        paintLine(document, document.paint().layers[0].id, {}, {{1, 0, 3}});
        QCOMPARE(again(), "map.glb map.splat/a0_masks.png map.splat/underfoot.bin");

        for (const QString name : {"map.splat/maps_color0.png", "map.splat/a0_decal_astc.ktx2"}) {
            const QByteArray whole = readFile(scratch.path(name));
            scratch.write(name, whole.chopped(5));
            QCOMPARE(again(), "map.glb " + name);
            QCOMPARE(readFile(scratch.path(name)), whole);
        }

        std::vector<Layer> layers = document.paint().layers;
        layers[0].texture = plainTexture(green);
        document.edit("texture", {.layers = layers});
        QCOMPARE(again(),
                 "map.glb map.splat/maps_color0.png map.splat/maps_color0_astc.ktx2 map.splat/maps_color0_bc.ktx2");

        exportProject(document.project(), scratch.path("map.glb"));
        QCOMPARE(scratch.files().filter("map.splat"), QStringList());
    }

    void everySettingOfTheMapsChangesTheirDigest()
    {
        const Layer layer{.texture = quadrants(), .normalMap = quadrants(), .roughnessMap = {quadrants()}};
        std::vector<Layer> variants(8, layer);
        variants[1].texture = plainTexture(red);
        variants[2].alphaIs = AlphaMeaning::Height;
        variants[3].normalFormat = NormalFormat::DirectX;
        variants[4].roughnessMap.channel = 1;
        variants[5].roughnessMap.isInverted = true;
        std::swap(variants[6].roughnessMap, variants[6].metallicMap);
        variants[7].heightMap = {quadrants()};
        std::set<QByteArray> digests;
        for (const Layer& variant : variants)
            digests.insert(digestOfMaps(variant));
        QCOMPARE(digests.size(), variants.size());
    }

    void aProjectRemembersItsExportWhereverItMoves()
    {
        const Scratch scratch;
        Project project = dabsOf({});
        const auto setupIn = [&](const QString& folder) {
            return ExportSetup{scratch.path(folder + "/game/map.glb"),
                               {.largeFaces = LargeFaces::Clamp,
                                .mode = ExportMode::Include,
                                .atlas = false,
                                .jpeg = true,
                                .engines = {Engine::Godot, Engine::PlayCanvas},
                                .decalsAsMeshes = true,
                                .texelsPerMetre = 100,
                                .fitBytes = 3 * mebibyte,
                                .mapSide = 300,
                                .mapsFolder = scratch.path(folder + "/game/maps")},
                               true};
        };
        project.exportSetup = setupIn("old");
        saveProject(project, scratch.write("old/art/level.daub", ""));
        QVERIFY(QDir().rename(scratch.path("old"), scratch.path("new")));
        Warnings warnings;
        QVERIFY(loadProject(scratch.path("new/art/level.daub"), warnings).exportSetup == setupIn("new"));
    }
};

DAUB_TEST(WebExportTest)

} // namespace

} // namespace daub

#include "web_test.moc"
