#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/export/bake/page_image.h"
#include "core/files/export_project.h"
#include "core/gltf/builder.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

Rgba8 grey(std::uint8_t value)
{
    return {value, value, value, 255};
}

std::multiset<std::pair<int, int>> imageSizes(const Level& level)
{
    std::multiset<std::pair<int, int>> sizes;
    for (const Surface& surface : level.surfaces())
        if (const MaterialMap* map = level.materials()[surface.material].map(MapRole::BaseColor))
            sizes.insert(std::minmax({map->texture->size().x, map->texture->size().y}));
    return sizes;
}

class BakeTest : public QObject {
    Q_OBJECT

    LevelPtr baked(const Document& document, const ExportOptions& options = perFace)
    {
        m_report = exportProject(document.project(), m_scratch.path("out.glb"), options);
        return imported(m_scratch.path("out.glb")).level;
    }

    Scratch m_scratch;
    ExportReport m_report;

private Q_SLOTS:
    void texelsFollowTheRecipe_data()
    {
        QTest::addColumn<int>("weight");
        QTest::addColumn<double>("softness");
        QTest::addColumn<double>("alpha");
        QTest::addColumn<int>("expected");
        // White over black: sRGB of smoothstep(0.5 - e, 0.5 + e, weight / 255) × alpha.
        QTest::newRow("full") << 255 << 0.0 << 1.0 << 255;
        QTest::newRow("half alpha") << 255 << 0.0 << 0.5 << 188;
        QTest::newRow("under the edge") << 120 << 0.0 << 1.0 << 0;
        QTest::newRow("over the edge") << 135 << 0.0 << 1.0 << 255;
        QTest::newRow("in the edge") << 130 << 0.0 << 1.0 << 236; // t = 0.745, k = 0.838
        QTest::newRow("soft") << 64 << 1.0 << 1.0 << 110;         // t = 0.251, k = 0.157
    }

    void texelsFollowTheRecipe()
    {
        QFETCH(const int, weight);
        QFETCH(const double, softness);
        QFETCH(const double, alpha);
        QFETCH(const int, expected);
        Document document(projectOf({floorOf(1, 1)}));
        fillAt(document, addLayerTo(document, {.color = {1, 1, 1, alpha}, .softness = softness}), {}, {weight / 255.0});
        QCOMPARE(texelAt(*baked(document), {0.5, 0, 0.5}), grey(expected));
    }

    void baseLayersAndDecalBlendInOrder()
    {
        TestLevel level;
        Json material = plainMaterial("base", {1, 0.5, 1, 1}, 0.2);
        material["pbrMetallicRoughness"]["metallicFactor"] = 1;
        material["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
            level.asset.addTexture("q", quadrants()->bytes, {});
        Mesh floor = floorOf(4, 4);
        floor.colors.assign(4, {0.5, 1, 1, 1});
        level.add(floor, glm::dmat4(1), level.asset.add("materials", material));
        Document document(level.project());
        const LayerId low = addLayerTo(document, {.texture = quadrants(), .roughness = 1, .scale = 0.5});
        const LayerId high = addLayerTo(document, {.color = {0, 0, 1, 0.5}, .roughness = 0.6});
        paintLine(document, high, {0.2}, {{2.5, 0, 2.5}});
        paintLine(document, low, {0.7}, {{2.5, 0, 2.5}, {3.5, 0, 2.5}});
        stampAt(document, textureOf(1, {{0, 0, 0, 128}}), {3.5, 0, 2.5}, {0.2});

        const LevelPtr result = baked(document);
        QCOMPARE(texelAt(*result, {1.25, 0, 0.25}), Rgba8(188, 0, 0, 255)); // The vertex colour tints the base,
        QCOMPARE(texelAt(*result, {1.75, 0, 0.25}), Rgba8(0, 188, 0, 255)); // and so does the factor,
        QCOMPARE(texelAt(*result, {2.5, 0, 2.1}), red);                     // but neither tints the paint.
        QCOMPARE(texelAt(*result, {2.5, 0, 2.5}), Rgba8(188, 0, 188, 255));
        QCOMPARE(texelAt(*result, {3.5, 0, 2.5}), Rgba8(0, 187, 0, 255));
        QCOMPARE(texelAt(*result, {1, 0, 1}, MapRole::MetallicRoughness), Rgba8(255, 51, 255, 255));
        QCOMPARE(texelAt(*result, {2.5, 0, 2.5}, MapRole::MetallicRoughness), Rgba8(255, 204, 0, 255));
        QVERIFY(result->surfaces().at(0).mesh->colors.empty());
        QVERIFY(result->material({0}).baseColor == glm::vec4(1));
    }

    void normalsAreTurnedIntoThePagesFrame()
    {
        // The UVs are mirrored, so the map's +X leans to the world's -X.
        TestLevel level;
        Json material = plainMaterial("bumpy", {1, 1, 1, 1}, 0.8);
        material["normalTexture"]["index"] =
            level.asset.addTexture("n", textureOf(1, {{204, 128, 230, 255}})->bytes, {});
        Mesh floor = floorOf(1, 1);
        for (glm::vec2& uv : floor.uvSets[0])
            uv.x = -uv.x;
        level.add(floor, glm::dmat4(1), level.asset.add("materials", material));
        Document document(level.project());
        fillAt(document, addLayerTo(document), {});

        QVERIFY(glm::distance(mappedNormalAt(*baked(document), {0.5, 0, 0.5}), {-0.6, 0.8, 0}) < 0.02);
    }

    void imageSidesFollowTheSizeRule()
    {
        using Sizes = std::multiset<std::pair<int, int>>;
        const auto sizesFor = [&](double metres, LargeFaces largeFaces = LargeFaces::Pages) {
            Document document(projectOf({floorOf(metres, 2)}));
            fillAt(document, addLayerTo(document), {});
            return imageSizes(*baked(document, {.largeFaces = largeFaces, .atlas = false}));
        };
        QVERIFY(sizesFor(0.5) == Sizes({{256, 512}}));
        QVERIFY(sizesFor(3) == Sizes({{512, 768}}));
        QVERIFY(sizesFor(8) == Sizes({{512, 2048}}));
        QVERIFY(sizesFor(20) == Sizes({{512, 2044}, {512, 2048}, {512, 1044}}));
        QVERIFY(sizesFor(20, LargeFaces::Clamp) == Sizes({{512, 2048}}));
    }

    void aPageGivesItsRowsFromWhereItLiesOnTheCanvas()
    {
        const auto valueAt = [](int x, int y) { return std::uint8_t(x + 7 * y); };
        Mask mask;
        forEachTileIn({{0, 0}, {256, 256}}, [&](TileIndex index) {
            Mask::Tile tile{};
            const Rect texels = index.texels();
            for (int y = texels.min.y; y < texels.max.y; ++y)
                for (int x = texels.min.x; x < texels.max.x; ++x)
                    tile[index.offsetOf(x, y)] = valueAt(x, y);
            mask.setTile(index, mask.share(tile));
        });
        ExportPage page{.imageSize = {100, 90}};
        page.page.texels = {{30, 50}, {130, 140}};
        const PageImage image(mask, page);
        for (const int begin : {-1, 63}) {
            const PageRows rows = image.rows(begin, begin + 66);
            for (int y = begin; y < begin + 66; ++y)
                for (const int x : {0, 41, 99})
                    QCOMPARE(rows.row(y)[x], valueAt(30 + x, 50 + std::clamp(y, 0, 89)));
        }
    }

    void onlyPaintedPagesAreCutOutAndTheyLeaveNoCrack()
    {
        // A floor and a wall in one mesh; the cuts of the floor's pages end on the wall's edge.
        Mesh mesh = floorOf(20, 20);
        mesh.positions.insert(mesh.positions.end(), {{20, 3, 0}, {0, 3, 0}});
        mesh.normals.clear();
        mesh.uvSets.clear();
        mesh.indices.insert(mesh.indices.end(), {3, 2, 4, 3, 4, 5});
        Document document(projectOf({mesh}));
        paintLine(document, addLayerTo(document), {}, {{7, 0, 1}, {9, 0, 1}});
        const LevelPtr result = baked(document);
        QCOMPARE(m_report.pages, 2U);
        COMPARE_NEAR(openEdgeLength(*result), 2 * 20 + 2 * 23, 1e-4);
        for (int step = 0; step < 200; ++step)
            QCOMPARE(texelAt(*result, {7 + step * 0.01, 0, 1}), white);
        QCOMPARE(texelAt(*result, {7, 0, 2}), black);
        QCOMPARE(result->material(surfaceAt(*result, {18, 0, 18}).triangle.surface).name, "black");
    }

    void whatPaintDoesNotTouchComesThrough()
    {
        TestLevel level;
        Mesh floor = floorOf(2, 2);
        floor.uvSets.push_back({{0.1, 0.2}, {0.3, 0.4}, {0.5, 0.6}, {0.7, 0.8}});
        level.add(floor);
        addMeshNode(level.asset, "copy", 0, moved({5, 0, 0}));
        Json& json = level.asset.json;
        const Json extras = Json::parse(R"({"list": [], "object": {}, "nothing": null, "big": 9007199254740993})");
        json["extras"] = json["nodes"][0]["extras"] = json["materials"][0]["extras"] = extras;
        json["nodes"][0]["extensions"]["ACME_physics"] =
            json["accessors"][0]["extensions"]["ACME_physics"] = {{"mass", 2}};
        json["extensionsUsed"] = {"ACME_physics"};
        Document document(imported(m_scratch.write("in.glb", toGlb(level.asset).join())));
        fillAt(document, addLayerTo(document), {1, 0, 1});

        const LevelPtr result = baked(document);
        const Json& out = result->asset().json;
        for (const char* place : {"/extras", "/extensionsUsed", "/nodes/0/extras", "/nodes/0/extensions",
                                  "/nodes/0/name", "/nodes/1", "/meshes/0", "/materials/0", "/accessors/0"})
            QVERIFY2(out.at(Json::json_pointer(place)) == json.at(Json::json_pointer(place)), place);
        const Surface& painted = result->surface(*result->findSurface(0, 0));
        QVERIFY(out["materials"][painted.material]["extras"] == extras);
        for (std::size_t vertex = 0; vertex < painted.mesh->positions.size(); ++vertex) {
            const auto original =
                std::ranges::find(floor.positions, painted.mesh->positions[vertex]) - floor.positions.begin();
            QVERIFY(painted.mesh->uvSets.at(1)[vertex] == floor.uvSets[1].at(original));
        }
        QVERIFY(result->surface(*result->findSurface(1, 0)).mesh->uvSets == floor.uvSets);
        VERIFY_CONTAINS(errorOf([&] { exportProject(document.project(), m_scratch.path("in.glb")); }), "came from");
    }

    void wrongBoundsAreMeasuredAndRightOnesKept()
    {
        TestLevel level;
        level.add(floorOf(0.1, 3));
        Json& json = level.asset.json;
        const int positions = json["meshes"][0]["primitives"][0]["attributes"]["POSITION"];
        json["accessors"][positions].erase("min");
        json["accessors"][positions]["max"] = {0.1, 0, 3};
        const int bytes = level.asset.add("accessors", Json::parse(R"({"type": "VEC2", "count": 2,
            "componentType": 5121, "normalized": true, "max": [1, 1]})"));
        json["accessors"][bytes]["bufferView"] = level.asset.addView("\x07\xff\x09\x02");

        const Json accessors = baked(Document(level.project()))->asset().json["accessors"];
        QVERIFY(accessors[positions]["min"] == Json({0, 0, 0}));
        QVERIFY(accessors[positions]["max"] == Json({0.1, 0, 3}));
        QVERIFY(accessors[bytes]["max"] == Json({9, 255}));
        QVERIFY(!accessors[bytes].contains("min"));
    }

    void aCutOutWhoseTextureCannotBeReadKeepsItsHoles()
    {
        TestLevel level;
        const int texture = level.asset.addTexture("fence", quadrants()->bytes, {});
        level.asset.binary.replace("IHDR", "JUNK");
        level.asset.json["materials"][0] = {{"alphaMode", "MASK"},
                                            {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}};
        level.add(floorOf(1, 1));
        Document document(level.project());
        fillAt(document, addLayerTo(document), {});
        baked(document, {});
        QVERIFY(m_report.pages == 0 && m_report.skipped.size() == 1);
    }

    void paintOnAFaceThatIsNotOpaqueKeepsItsAlpha_data()
    {
        QTest::addColumn<AlphaMode>("mode");
        QTest::addColumn<bool>("atlas");
        for (const bool atlas : {false, true}) {
            QTest::addRow("cut out, atlas %d", atlas) << AlphaMode::Mask << atlas;
            QTest::addRow("blended, atlas %d", atlas) << AlphaMode::Blend << atlas;
        }
    }

    void paintOnAFaceThatIsNotOpaqueKeepsItsAlpha()
    {
        QFETCH(AlphaMode, mode);
        QFETCH(bool, atlas);
        std::vector<Rgba8> pixels(64, red);
        std::fill_n(pixels.begin(), 32, Rgba8{255, 0, 0, 0});
        TestLevel level;
        const int texture = level.asset.addTexture("fence", textureOf(64, pixels)->bytes, {});
        level.asset.json["materials"][0] = {
            {"alphaMode", mode == AlphaMode::Mask ? "MASK" : "BLEND"},
            {"pbrMetallicRoughness",
             {{"baseColorFactor", {1, 1, 1, 0.8}}, {"baseColorTexture", {{"index", texture}}}}}};
        level.add(floorOf(1, 1));
        Document document(level.project());
        const auto alphaAt = [](const Level& own, glm::dvec3 point) {
            return texelAt(own, point).a * own.material(faceAt(own, point).surface).baseColor.a;
        };
        fillAt(document, addLayerTo(document, {.color = {0, 1, 0, 1}}), {});

        const LevelPtr result = baked(document, {.atlas = atlas});
        std::multiset<int> alphas;
        for (const glm::dvec3 point : {glm::dvec3(0.25, 0, 0.25), glm::dvec3(0.75, 0, 0.75)}) {
            QCOMPARE(result->material(faceAt(*result, point).surface).alphaMode, mode);
            COMPARE_NEAR(alphaAt(*result, point), alphaAt(document.level(), point), 1);
            QCOMPARE(texelAt(*result, point).g, 255);
            alphas.insert(qRound(alphaAt(*result, point)));
        }
        QCOMPARE(alphas, std::multiset({0, 204}));
    }

    void noMeshHasMoreThan256Primitives()
    {
        Mesh strips;
        for (std::uint32_t strip = 0; strip < 300; ++strip) {
            strips.positions.insert(strips.positions.end(), {{strip, 0, 0}, {strip, 0, 0.1}, {strip + 0.1, 0, 0}});
            strips.indices.insert(strips.indices.end(), {3 * strip, 3 * strip + 1, 3 * strip + 2});
        }
        Document document(projectOf({strips}));
        document.edit("settings", {.settings = PaintSettings{.minImageSide = 4}});
        const LayerId layer = addLayerTo(document);
        for (int strip = 0; strip < 300; ++strip)
            fillAt(document, layer, {strip, 0, 0});
        const LevelPtr result = baked(document);
        QCOMPARE(result->triangleCount(), 300U);
        for (const JsonField& mesh : result->asset()["meshes"].items())
            QVERIFY(mesh["primitives"].size() <= 256);
    }

    void anExportBeyondTheBudgetIsRefused()
    {
        Document document(projectOf({floorOf(2048, 2048)}));
        fillAt(document, addLayerTo(document), {});
        const QString path = m_scratch.write("out.glb", "earlier");
        const QString message = errorOf([&] { baked(document); });
        VERIFY_CONTAINS(message, "node0");
        VERIFY_CONTAINS(message, "the budget is 8");
        QCOMPARE(readFile(path), "earlier");
        QCOMPARE(texelAt(*baked(document, {.largeFaces = LargeFaces::Clamp, .atlas = false}), {1000, 0, 1000}), white);
    }

    void theBytesAreTheSameAtAnyThreadCount()
    {
        Document document(projectOf({floorOf(10, 2), quad({0, 0, 0}, {3, 0, 0}, {0, 2, 0})}));
        paintLine(document, addLayerTo(document, {.texture = quadrants(), .softness = 0.5}), {0.8, 0.2},
                  {{1, 0, 0.3}, {9, 0, 1}});
        baked(document);
        withThreadLimit(1, [&] { exportProject(document.project(), m_scratch.path("one.glb"), perFace); });
        QVERIFY(readFile(m_scratch.path("one.glb")) == readFile(m_scratch.path("out.glb")));
    }
};

DAUB_TEST(BakeTest)

} // namespace

} // namespace daub

#include "bake_test.moc"
