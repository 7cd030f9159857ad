#include "core/base/io/files.h"
#include "core/files/export_project.h"
#include "core/files/open_project.h"
#include "core/gltf/builder.h"
#include "core/image/png.h"
#include "core/paint/edits/density.h"
#include "core/sample/sample.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QImage>

namespace daub {

namespace {

const ExportOptions include{.mode = ExportMode::Include, .atlas = false};

Json recordIn(const QString& glb, int material)
{
    return parseJson(splitGlb(readFile(glb)).json).at("materials").at(material).at("extras").at("poi_splat").at(0);
}

/// A metre square at each of x = 0, 2, 4…, each with a material of its own that holds `records`, as PoiBuilder writes
/// them: with mask coordinates in TEXCOORD_2 and no TEXCOORD_1.
QString foreignFile(const Scratch& scratch, const QByteArrayList& records, float maskScale = 1)
{
    TestLevel level;
    for (const QByteArray& list : records) {
        Json material = plainMaterial("painted", {0, 0, 0, 1}, 1);
        material["extras"]["poi_splat"] = parseJson(list);
        Mesh floor = floorOf(1, 1);
        floor.uvSets.resize(3, floor.uvSets[0]);
        for (glm::vec2& uv : floor.uvSets[2])
            uv *= maskScale;
        const int node =
            level.add(floor, moved({2 * level.asset["nodes"].size(), 0, 0}), level.asset.add("materials", material));
        level.asset.json["meshes"][node]["primitives"][0]["attributes"].erase("TEXCOORD_1");
    }
    scratch.write("in/m.splat/q.png", quadrants()->bytes);
    scratch.write("in/m.splat/full.png", textureOf(8, std::vector(64, white))->bytes);
    return scratch.write("in/m.glb", toGlb(level.asset).join());
}

QByteArray record(const QByteArray& fields)
{
    return R"([{"version": 1, "face": 0, "mask_uv": "TEXCOORD_2", )" + fields + "}]";
}

QByteArray tinted(const char* color)
{
    return R"({"slot": 5, "texture": "", "mask": "m.splat/full.png", "roughness": 0.8, "color": )" + QByteArray(color) +
           "}";
}

class IncludeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defaultPaintIsExactlyVersionOne()
    {
        const Scratch scratch;
        Document document(projectOf({floorOf(2, 1), quad({3, 0, 1}, {1, 0, 0}, {0, 0, -1})}));
        addLayerTo(document, {.name = "unused"});
        const LayerId layer = addLayerTo(document, {.texture = quadrants()});
        paintLine(document, layer, {0.2}, {{0.5, 0, 0.25}});
        fillAt(document, layer, {3.5, 0, 0.5});
        stampAt(document, textureOf(1, {red}), {1.5, 0, 0.5}, {0.2});
        const QString path = scratch.path("map.glb");
        QCOMPARE(exportProject(document.project(), path, include).notes, QStringList());

        QCOMPARE(scratch.files().join(' '), "map.glb map.splat/f0_decal.png map.splat/f0_layer1_mask.png "
                                            "map.splat/f0_layer1_tex.png map.splat/f1_layer1_mask.png");
        QVERIFY(recordIn(path, 1) ==
                Json::parse(R"({"version": 1, "face": 0, "mask_uv": "TEXCOORD_2", "decal": "map.splat/f0_decal.png",
            "layers": [{"slot": 1, "texture": "map.splat/f0_layer1_tex.png", "mask": "map.splat/f0_layer1_mask.png",
                        "color": [1, 1, 1, 1], "roughness": 0.8}]})"));
        QVERIFY(recordIn(path, 2)["layers"][0]["texture"] == "map.splat/f0_layer1_tex.png");

        Warnings warnings;
        const LevelPtr level = importLevel(path, {}, warnings);
        const Mesh& mesh = *level->surfaces().at(0).mesh;
        const QImage mask(scratch.path("map.splat/f0_layer1_mask.png"));
        QCOMPARE(mask.format(), QImage::Format_Grayscale8);
        QCOMPARE(mask.size(), QSize(512, 256));
        QCOMPARE(qGray(mask.pixel(128, 64)), 255);
        QCOMPARE(qGray(mask.pixel(128, 192)), 0);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const glm::vec2 metres(mesh.positions[vertex].x, mesh.positions[vertex].z);
            QVERIFY(mesh.uvSets.at(0)[vertex] == metres && mesh.uvSets.at(1)[vertex] == metres);
            QVERIFY(mesh.uvSets.at(2)[vertex] == metres / glm::vec2(2, 1));
        }
        QCOMPARE(QImage(scratch.path("map.splat/f0_decal.png")).pixel(0, 0), qRgba(255, 0, 0, 0));
    }

    void optionalFieldsAreWrittenAndReported()
    {
        const Scratch scratch;
        Mesh floor = floorOf(4, 2);
        floor.uvSets.resize(3, floor.uvSets[0]);
        Document document(projectOf({floor}));
        fillAt(document, addLayerTo(document, {.name = "moss", .softness = 0.5, .scale = 2, .tiling = Tiling::Planar}),
               {});
        const QString path = scratch.path("map.glb");
        exportProject(document.project(), path, include);
        const Json written = recordIn(path, 1);
        QVERIFY(written["mask_uv"] == "TEXCOORD_3" && written["layers"][0]["softness"] == 0.5 &&
                written["layers"][0]["uv_scale"] == 2);
        QVERIFY(written["layers"][0]["planar_uv"] == Json::parse("[[4, 0, 0], [0, 2, 0]]"));
        QVERIFY(imported(path).paint.layers == document.paint().layers);
    }

    void exportingAgainRemovesOnlyItsOwnStaleFiles()
    {
        const Scratch scratch;
        Document document(projectOf({floorOf(1, 1)}));
        fillAt(document, addLayerTo(document), {});
        stampAt(document, quadrants(), {0.5, 0, 0.5});
        const QString path = scratch.path("map.glb");
        exportProject(document.project(), path, include);
        scratch.write("map.splat/f7_decal.png", "the user's");
        document.history().undo();
        exportProject(document.project(), path, include);
        QCOMPARE(scratch.files().join(' '),
                 "map.glb map.splat/f0_layer1_mask.png map.splat/f0_layer1_tex.png map.splat/f7_decal.png");
        exportProject(document.project(), path);
        QCOMPARE(scratch.files().join(' '), "map.glb map.splat/f7_decal.png");
    }

    void aFailedOrCancelledExportLeavesTheEarlierPair()
    {
        const Scratch scratch;
        Document document(projectOf({floorOf(1, 1)}));
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {0.1}, {{0.5, 0, 0.5}});
        const QString path = scratch.path("map.glb");
        exportProject(document.project(), path, include);
        const auto contents = [&] {
            QByteArray all;
            for (const QString& name : scratch.files())
                all += name.toUtf8() + readFile(scratch.path(name));
            return all;
        };
        // The second layer's mask cannot be written, which shows only after the first one's has been replaced.
        scratch.write("map.splat/f0_layer2_mask.png/in the way", "x");
        const QByteArray before = contents();
        fillAt(document, layer, {});
        fillAt(document, addLayerTo(document), {});
        VERIFY_CONTAINS(errorOf([&] { exportProject(document.project(), path, include); }), "f0_layer2_mask.png");
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportProject(document.project(), path, include, cancelled));
        QVERIFY(contents() == before);
    }

    void theRoundTripKeepsLayersMasksAndTheBake()
    {
        const Scratch first;
        const Scratch second;
        Project original = makeSample();
        applyEdit(original.paint, changeDensity(*original.level, original.paint, 64));
        original.paint.layers[1].tiling = Tiling::Planar;
        exportProject(original, first.path("map.glb"), include);
        saveProject(imported(first.path("map.glb")), second.path("reopened.daub"));
        const Project reopened = imported(second.path("reopened.daub"));
        QCOMPARE(reopened.level->materials().size(), original.level->materials().size());
        QCOMPARE(reopened.paint.layers.size(), original.paint.layers.size());
        QVERIFY(!dumpJson(reopened.level->asset().json).contains("TEXCOORD_2"));
        for (const QString& name : exportProject(reopened, second.path("map.glb"), include).otherFiles)
            QVERIFY2(readFile(first.path(name)) == readFile(second.path(name)), qPrintable(name));
        QCOMPARE(second.files().size(), first.files().size() + 1);

        exportProject(original, first.path("baked.glb"), perFace);
        exportProject(reopened, second.path("baked.glb"), perFace);
        const LevelPtr expected = imported(first.path("baked.glb")).level;
        const LevelPtr actual = imported(second.path("baked.glb")).level;
        double difference = 0;
        for (int probe = 0; probe < 4000; ++probe) {
            const glm::dvec3 point(std::fmod(probe * 0.7549, 12) - 6, std::fmod(probe * 0.3217, 3),
                                   std::fmod(probe * 0.5698, 10) - 5);
            difference += std::abs(texelAt(*actual, point).g - texelAt(*expected, point).g) / 4000.0;
        }
        QVERIFY2(difference < 0.5, qPrintable(QString::number(difference)));
    }

    void itReadsWhatPoiBuilderWrites()
    {
        const Scratch scratch;
        const QByteArray first = record(R"("decal": "m.splat/q.png", "decal_rect": [0.5, 0, 0.5, 0.5], "layers": [
            {"slot": 2, "texture": "m.splat/q.png", "mask": "m.splat/q.png", "color": [1, 1, 1, 1], "roughness": 0.3},
            {"slot": 4, "texture": "", "mask": "", "color": [1, 1, 1, 1], "roughness": 0.8}])");
        Warnings warnings;
        const Project project =
            openProject(foreignFile(scratch, {first.chopped(1) + R"(, {"version": 1}])"}, 2), {}, warnings);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], "first of several");
        QCOMPARE(project.paint.layers.size(), 1U);
        // The masks cover a quarter of the face. An RGB one counts by its red.
        const LayerId layer = project.paint.layers[0].id;
        QCOMPARE(weightAt(project, layer, {0.1, 0, 0.1}), 255);
        QCOMPARE(weightAt(project, layer, {0.4, 0, 0.1}), 0);
        QCOMPARE(weightAt(project, layer, {0.4, 0, 0.4}), 255);
        QCOMPARE(weightAt(project, layer, {0.6, 0, 0.6}), 0);
        QCOMPARE(decalColorAt(project, {0.3, 0, 0.2}), blue);
        QCOMPARE(decalColorAt(project, {0.2, 0, 0.2}).a, 0);
    }

    void equalLayersMergeOnlyWhereOrderSurvives()
    {
        const Scratch scratch;
        const auto both = [](const char* low, const char* high) {
            return record(R"("layers": [)" + tinted(low) + ',' + tinted(high) + ']');
        };
        const Project project = imported(foreignFile(
            scratch, {both("[1,0,0,1]", "[0,0,1,1]"), both("[0,0,1,1]", "[1,0,0,1]"), both("[1,0,0,1]", "[0,0,1,1]")}));
        QCOMPARE(project.paint.layers.size(), 3U);
        exportProject(project, scratch.path("baked.glb"), perFace);
        const LevelPtr baked = imported(scratch.path("baked.glb")).level;
        QCOMPARE(texelAt(*baked, {0.5, 0, 0.5}), blue);
        QCOMPARE(texelAt(*baked, {2.5, 0, 0.5}), red);
    }

    void aRecordThatCannotBeFollowedIsInert_data()
    {
        QTest::addColumn<QByteArray>("records");
        QTest::newRow("m.splat/gone.png") << record(R"("decal": "m.splat/gone.png")");
        QTest::newRow("version 4") << QByteArray(R"([{"version": 4}])");
        QTest::newRow("has no TEXCOORD_3") << QByteArray(
            R"([{"version": 2, "planar_uv": "TEXCOORD_3", "tiling_uv": "TEXCOORD_2", "texels_per_metre": 64}])");
        QTest::newRow("has no TEXCOORD_5")
            << QByteArray(R"([{"version": 1, "mask_uv": "TEXCOORD_5", "decal": "m.splat/q.png"}])");
        QTest::newRow("\"../outside.png\" leads outside") << record(R"("decal": "../outside.png")");
#ifdef Q_OS_UNIX // On Windows, QFile::link makes only a shortcut.
        QTest::newRow("\"link.png\" leads outside") << record(R"("decal": "link.png")");
#endif
        QTest::newRow("layers[0].roughness") << record(R"("layers": [{"roughness": "high"}])");
    }

    void aRecordThatCannotBeFollowedIsInert()
    {
        QFETCH(const QByteArray, records);
        const Scratch scratch;
        const QString path = foreignFile(scratch, {records});
        QFile::link(scratch.write("outside.png", quadrants()->bytes), scratch.path("in/link.png"));
        Warnings warnings;
        const Project project = openProject(path, {}, warnings);
        VERIFY_CONTAINS(warnings.join(' '), QTest::currentDataTag());
        QVERIFY(project.paint.canvases.empty());
        QCOMPARE(project.level->triangleCount(), 2U);
    }

#ifndef DAUB_SANITIZE // There, baking a whole level twice takes minutes.
    void anAtlasOfBridgesIsFarSmallerAndLooksTheSame()
    {
        REQUIRE_SHARED_DATA();
        const Scratch scratch;
        Document document(openShared("bridges/bridges.glb"));
        const LayerId layer =
            addLayerTo(document, {.texture = textureOf(2, {red, green, blue, white}), .color = {1, 1, 1, 0.5}});
        PaintEdit everything;
        for (const FaceId face : document.level().faces()) {
            everything.canvases[face] = document.paint().canvasFor(document.level(), face).value();
            everything.canvases[face].masks[layer] = Mask(255);
        }
        document.edit("fill", everything);
        const auto texels = [](const ExportPlan& plan) {
            double sum = 0;
            for (const Sheet& sheet : plan.sheets)
                sum += double(sheet.size.x) * sheet.size.y;
            return sum;
        };
        const ExportPlan ofFaces = planExport(document.level(), document.paint(), perFace);
        exportProject(document.project(), scratch.path("atlas.glb"), {.atlas = true});
        const LevelPtr atlas = imported(scratch.path("atlas.glb")).level;
        const double atlasTexels = texels(planExport(document.level(), document.paint(), {.atlas = true}));
        qInfo("texels: %.0f against %.0f; materials: %zu against %zu", atlasTexels, texels(ofFaces),
              atlas->materials().size(), ofFaces.sheets.size());
        QVERIFY(atlasTexels < texels(ofFaces) / 2);
        QVERIFY(atlas->materials().size() < ofFaces.sheets.size() / 10);
        std::set<std::pair<int, int>> draws;
        for (const Surface& surface : atlas->surfaces())
            QVERIFY2(draws.emplace(surface.node, surface.material).second,
                     "primitives that share a texture are merged");

        exportProject(document.project(), scratch.path("faces.glb"), perFace);
        const LevelPtr faces = imported(scratch.path("faces.glb")).level;
        double difference = 0;
        for (const FaceId face : document.level().faces()) {
            const glm::dvec3 point =
                interpolate(document.level().corners({face.surface, face.firstTriangle}), glm::dvec3(1.0 / 3));
            difference += std::abs(texelAt(*atlas, point).g - texelAt(*faces, point).g);
        }
        COMPARE_NEAR(difference / double(ofFaces.pages.size()), 0, 2);
    }
#endif

    void bakedColourCanBeJpeg()
    {
        const Scratch scratch;
        Document document(projectOf({floorOf(1, 1)}));
        fillAt(document, addLayerTo(document, {.color = {1, 1, 1, 0.5}}), {});
        exportProject(document.project(), scratch.path("a.glb"), {.atlas = false, .jpeg = true});
        const LevelPtr level = imported(scratch.path("a.glb")).level;
        QVERIFY(level->asset().json["images"][0]["mimeType"] == "image/jpeg");
        COMPARE_NEAR(texelAt(*level, {0.5, 0, 0.5}).r, 188, 1);
    }
};

DAUB_TEST(IncludeTest)

} // namespace

} // namespace daub

#include "include_test.moc"
