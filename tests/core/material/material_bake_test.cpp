#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/files/export_project.h"
#include "core/paint/brush/fill.h"
#include "core/paint/decal/decal_edits.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/builtin_textures.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace daub {

namespace {

// Each leans by 0.6, to the image's right or to its top.
constexpr Rgba8 leansRight{204, 128, 230, 255};
constexpr Rgba8 leansUp{128, 204, 230, 255};

TexturePtr plain(Rgba8 pixel)
{
    return textureOf(1, {pixel});
}

ChannelMap plainMap(std::uint8_t value)
{
    return {plain({value, 0, 0, 255})};
}

void fillAll(Document& document, const Layer& layer, double weight = 1)
{
    const LayerId id = addLayerTo(document, layer);
    document.edit("fill", fillFaces(document.level(), document.paint(), document.level().faces(), id, {weight}).edit);
}

/// It changes slowly in both directions, and repeats without a seam.
TexturePtr waves()
{
    std::vector<Rgba8> pixels;
    const auto wave = [](int texel) { return std::uint8_t(128 + 100 * std::sin(texel * std::numbers::pi / 32)); };
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            pixels.push_back({wave(x), wave(y), wave(x + y + 16), 255});
    return textureOf(64, pixels);
}

/// How many edges of `level` have other colours just to their left and right in `baked`.
int jumpsAtEdges(const Level& level, const Level& baked)
{
    int jumps = 0;
    for (const FaceId face : level.faces()) {
        for (const Triangle3& corners : level.cornersOf(face)) {
            const glm::dvec3 centre = interpolate(corners, glm::dvec3(1.0 / 3));
            for (int edge = 0; edge < 3; ++edge) {
                const glm::dvec3 middle = (corners[edge] + corners[(edge + 1) % 3]) / 2.0;
                const glm::dvec3 step = glm::normalize(centre - middle) * 0.003;
                const Rgba8 inner = texelAt(baked, middle + step);
                const Rgba8 outer = texelAt(baked, middle - step);
                jumps += int(std::max({std::abs(inner.r - outer.r), std::abs(inner.g - outer.g),
                                       std::abs(inner.b - outer.b)}) > 24);
            }
        }
    }
    return jumps;
}

class MaterialBakeTest : public QObject {
    Q_OBJECT

    LevelPtr baked(const Project& project)
    {
        exportProject(project, m_scratch.path("out.glb"), perFace);
        return imported(m_scratch.path("out.glb")).level;
    }

    LevelPtr filledFloor(const Layer& layer, const glm::dmat4& place = glm::dmat4(1))
    {
        TestLevel level;
        level.add(floorOf(1, 1), place);
        Document document(level.project());
        fillAll(document, layer);
        return baked(document.project());
    }

    Scratch m_scratch;

private Q_SLOTS:
    void sandLiesBetweenCobblesAtHalfWeightAndOverThemAtFull()
    {
        // The left half of the cobbles is high. The sand's weight becomes 0.5 ± 0.5 × 2 × 0.5.
        std::vector<Rgba8> heights(64, black);
        std::fill_n(heights.begin(), 32, white);
        for (const auto& [weight, onCobbles] : {std::pair(0.5, red), {1, green}}) {
            Document document(projectOf({floorOf(1, 1)}));
            fillAll(document, {.color = {1, 0, 0, 1}, .heightMap = {textureOf(64, heights)}});
            fillAll(document, {.color = {0, 1, 0, 1}, .heightBlend = 1, .heightMap = plainMap(128)}, weight);
            const LevelPtr result = baked(document.project());
            QCOMPARE(texelAt(*result, {0.25, 0, 0.5}), onCobbles);
            QCOMPARE(texelAt(*result, {0.75, 0, 0.5}), green);
        }
    }

    void withoutHeightMapsHalfWeightBreaksUpIntoPatches()
    {
        Document document(projectOf({floorOf(2, 2)}));
        fillAll(document, {.heightBlend = 1}, 0.5);
        const std::vector<Rgba8> pixels =
            baked(document.project())->material({0}).map(MapRole::BaseColor)->texture->pixels().pixels();
        for (const Rgba8 color : {black, white})
            COMPARE_NEAR(double(std::ranges::count(pixels, color)) / double(pixels.size()), 0.45, 0.15);
    }

    void normalsFollowTheImageOnAnyObject_data()
    {
        QTest::addColumn<Layer>("layer");
        QTest::addColumn<glm::dmat4>("place");
        QTest::addColumn<glm::dvec3>("expected");
        const glm::dmat4 asItIs(1);
        const auto turn = [&](glm::dvec3 axis) { return glm::rotate(asItIs, glm::radians(90.0), axis); };
        const Layer right{.normalMap = plain(leansRight)};
        // On the floor the image's right is +X, and its top is -Z.
        QTest::newRow("right") << right << asItIs << glm::dvec3(0.6, 0.8, 0);
        QTest::newRow("OpenGL") << Layer{.normalMap = plain(leansUp)} << asItIs << glm::dvec3(0, 0.8, -0.6);
        QTest::newRow("DirectX") << Layer{.normalMap = plain(leansUp), .normalFormat = NormalFormat::DirectX} << asItIs
                                 << glm::dvec3(0, 0.8, 0.6);
        QTest::newRow("half strength") << Layer{.normalMap = plain(leansRight), .normalStrength = 0.5} << asItIs
                                       << glm::dvec3(0.351, 0.936, 0);
        QTest::newRow("turned layer") << Layer{.normalMap = plain(leansRight), .rotationDegrees = 90} << asItIs
                                      << glm::dvec3(0, 0.8, -0.6);
        QTest::newRow("mirrored object") << right << moved({}, {-1, 1, 1}) << glm::dvec3(-0.6, 0.8, 0);
        QTest::newRow("turned object") << right << turn({0, 1, 0}) << glm::dvec3(0, 0.8, -0.6);
        // The floor is stood up to face -X, from where +Z is to the right.
        const Layer triplanar{.normalMap = plain(leansRight), .tiling = Tiling::Triplanar};
        QTest::newRow("triplanar wall") << triplanar << turn({0, 0, 1}) << glm::dvec3(-0.8, 0, 0.6);
        QTest::newRow("triplanar, mirrored") << triplanar << moved({}, {-1, 1, 1}) << glm::dvec3(0.6, 0.8, 0);
    }

    void normalsFollowTheImageOnAnyObject()
    {
        QFETCH(const Layer, layer);
        QFETCH(const glm::dmat4, place);
        QFETCH(const glm::dvec3, expected);
        COMPARE_NEAR(
            glm::distance(mappedNormalAt(*filledFloor(layer, place), transformPoint(place, {0.5, 0, 0.5})), expected),
            0, 0.02);
    }

    void onlyALayerWithANormalMapHidesTheReliefUnderIt()
    {
        Document document(projectOf({floorOf(2, 1)}));
        fillAll(document, {.normalMap = plain(leansRight)});
        paintLine(document, addLayerTo(document), {0.2}, {{0.5, 0, 0.5}});
        paintLine(document, addLayerTo(document, {.normalMap = plain(leansUp)}), {0.2}, {{1.5, 0, 0.5}});
        const LevelPtr result = baked(document.project());
        COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {0.5, 0, 0.5}), {0.6, 0.8, 0}), 0, 0.02);
        COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {1.5, 0, 0.5}), {0, 0.8, -0.6}), 0, 0.02);
    }

    void factorsMultiplyTheirMapsAndOpacityFadesThemAll()
    {
        // Half way from the base's (1, 0.8, 0) to (0.2, 0.5 × 0.8, 0.5 × 0.8).
        const LevelPtr result = filledFloor({.opacity = 0.5,
                                             .roughness = 0.5,
                                             .metallic = 0.5,
                                             .roughnessMap = plainMap(204),
                                             .metallicMap = {plain({0, 51, 0, 255}), 1, true},
                                             .occlusionMap = plainMap(51)});
        QCOMPARE(texelAt(*result, {0.5, 0, 0.5}).r, 188);
        QCOMPARE(texelAt(*result, {0.5, 0, 0.5}, MapRole::MetallicRoughness), Rgba8(153, 153, 51, 255));
        QCOMPARE(texelAt(*result, {0.5, 0, 0.5}, MapRole::Occlusion).r, 153);
    }

    void colourIsBlendedAndAdjusted_data()
    {
        QTest::addColumn<Layer>("top");
        QTest::addColumn<Rgba8>("expected");
        // In linear light, 137 is a quarter, 188 a half and 225 three quarters. The base is (3/4, 1/4, 1).
        const glm::dvec4 half(glm::dvec3(188 / 255.0), 1);
        const glm::dvec4 quarter(glm::dvec3(137 / 255.0), 1);
        const glm::dvec4 pureRed(1, 0, 0, 1);
        QTest::newRow("multiply") << Layer{.color = half, .blend = BlendMode::Multiply} << Rgba8(165, 99, 188, 255);
        QTest::newRow("overlay") << Layer{.color = quarter, .blend = BlendMode::Overlay} << Rgba8(207, 99, 255, 255);
        QTest::newRow("no colour") << Layer{.color = half, .channels = channelsOf({LayerChannel::Roughness})}
                                   << Rgba8(225, 137, 255, 255);
        QTest::newRow("hue") << Layer{.color = pureRed, .hueDegrees = 120} << Rgba8(0, 255, 0, 255);
        QTest::newRow("saturation") << Layer{.color = pureRed, .saturation = 0} << Rgba8(127, 127, 127, 255);
        QTest::newRow("brightness") << Layer{.color = quarter, .brightness = 3} << Rgba8(225, 225, 225, 255);
        QTest::newRow("contrast") << Layer{.color = pureRed, .contrast = 0} << Rgba8(127, 127, 127, 255);
    }

    void colourIsBlendedAndAdjusted()
    {
        QFETCH(const Layer, top);
        QFETCH(const Rgba8, expected);
        Document document(projectOf({floorOf(1, 1)}));
        fillAll(document, {.texture = plain({225, 137, 255, 255})});
        fillAll(document, top);
        for (const bool atlas : {false, true}) {
            exportProject(document.project(), m_scratch.path("out.glb"), {.atlas = atlas});
            const LevelPtr result = imported(m_scratch.path("out.glb")).level;
            const Material& material = result->material(SurfaceId());
            const Rgba8 actual = material.map(MapRole::BaseColor) ? texelAt(*result, {0.5, 0, 0.5})
                                                                  : encode(material.baseColor, Encoding::Srgb);
            COMPARE_NEAR(
                glm::distance(glm::vec3(actual.r, actual.g, actual.b), glm::vec3(expected.r, expected.g, expected.b)),
                0, 2);
        }
    }

    void anAdjustedFillOnlyRepeatsItsTexture()
    {
        Document document(projectOf({floorOf(40, 40)}));
        fillAll(document, {.texture = plain(red),
                           .roughness = 1,
                           .roughnessMap = plainMap(51),
                           .hueDegrees = 120,
                           .roughnessRange = {0.5, 1}});
        exportProject(document.project(), m_scratch.path("out.glb"), {});
        const LevelPtr result = imported(m_scratch.path("out.glb")).level;
        QCOMPARE(result->material(SurfaceId()).map(MapRole::BaseColor)->texture->size(), glm::ivec2(1));
        QCOMPARE(texelAt(*result, {5, 0, 5}), green);
        QCOMPARE(texelAt(*result, {5, 0, 5}, MapRole::MetallicRoughness).g, 153);
    }

    void aLayerChangesOnlyItsChannelsWithinItsRangeOfRoughness()
    {
        Document document(projectOf({floorOf(1, 1)}));
        fillAll(document, {.metallic = 1, .normalMap = plain(leansRight), .metallicMap = plainMap(51)});
        const glm::dvec3 normal = mappedNormalAt(*baked(document.project()), {0.5, 0, 0.5});
        fillAll(document, {.roughness = 1,
                           .normalMap = plain(leansUp),
                           .roughnessMap = plainMap(51),
                           .occlusionMap = plainMap(0),
                           .channels = channelsOf({LayerChannel::Roughness}),
                           .roughnessRange = {0.5, 1}});
        const LevelPtr result = baked(document.project());
        COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {0.5, 0, 0.5}), normal), 0, 1e-6);
        const Material& material = result->material(SurfaceId());
        COMPARE_NEAR(material.roughness, 0.6, 1e-3);
        COMPARE_NEAR(material.metallic, 0.2, 1e-3);
    }

    void glowIsBakedAndCoveredByADecalUnlessItLiesOverIt()
    {
        for (const bool liesOver : {false, true}) {
            Document document(projectOf({floorOf(1, 1)}));
            fillAll(document, {.texture = plain(green),
                               .emission = {1, 1, 0, 1},
                               .emissionMap = plain({255, 137, 255, 255}),
                               .emissionStrength = 4,
                               .liesOverDecals = liesOver});
            stampAt(document, plain(red), {0.7, 0, 0.7}, {.widthMetres = 0.2});
            for (const bool atlas : {false, true}) {
                exportProject(document.project(), m_scratch.path("data.glb"),
                              {.mode = ExportMode::Include, .atlas = atlas});
                const LevelPtr result = baked(imported(m_scratch.path("data.glb")));
                QCOMPARE(result->material(SurfaceId()).emissive, glm::vec3(4));
                QCOMPARE(texelAt(*result, {0.2, 0, 0.2}, MapRole::Emissive), Rgba8(255, 137, 0, 255));
                QCOMPARE(texelAt(*result, {0.7, 0, 0.7}, MapRole::Emissive).r, liesOver ? 255 : 0);
                QCOMPARE(texelAt(*result, {0.7, 0, 0.7}), liesOver ? green : red);
            }
        }
    }

    void aDecalFlattensTheReliefUnderItInEveryFile()
    {
        Document document(projectOf({floorOf(2, 1)}));
        fillAll(document, {.normalMap = plain(leansRight), .occlusionMap = plainMap(51)});
        stampAt(document, plain(red), {0.5, 0, 0.5}, {.widthMetres = 0.3, .finish = {.flatten = 1}});
        stampAt(document, plain(red), {1.5, 0, 0.5}, {.widthMetres = 0.3});
        stampAt(document, plain(blue), {0.5, 0, 0.5}, {.widthMetres = 0.1}); // A sticker on the poster.
        const auto check = [&](const Project& project) {
            const LevelPtr result = baked(project);
            COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {0.5, 0, 0.5}), {0, 1, 0}), 0, 0.02);
            COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {1.5, 0, 0.5}), {0.6, 0.8, 0}), 0, 0.02);
            QCOMPARE(texelAt(*result, {0.5, 0, 0.5}, MapRole::Occlusion).r, 255);
            QCOMPARE(texelAt(*result, {1.5, 0, 0.5}, MapRole::Occlusion).r, 51);
        };
        for (const bool isMerged : {false, true}) {
            if (isMerged)
                document.edit("merge", mergeDecal(document.level(), document.paint(), 0));
            saveProject(document.project(), m_scratch.path("poster.daub"));
            check(imported(m_scratch.path("poster.daub")));
        }
        for (const bool atlas : {false, true}) {
            exportProject(document.project(), m_scratch.path("data.glb"),
                          {.mode = ExportMode::Include, .atlas = atlas});
            check(imported(m_scratch.path("data.glb")));
        }
    }

    void aGlowingDecalIsAMeshThatShinesAlsoAfterSaving()
    {
        Document document(projectOf({floorOf(1, 1)}));
        stampAt(document, plain(red), {0.5, 0, 0.5},
                {.finish = {.emission = {1, 0, 1, 1}, .emissionMap = plain(blue), .emissionStrength = 3}});
        saveProject(document.project(), m_scratch.path("neon.daub"));
        const LevelPtr result = baked(imported(m_scratch.path("neon.daub")));
        const Material& sign = result->material(SurfaceId{1});
        QCOMPARE(sign.emissive, glm::vec3(3, 0, 3));
        QCOMPARE(sign.map(MapRole::Emissive)->texture->pixels().at(0, 0), blue);
    }

    void theDecalsStayOneRowOfTheStack()
    {
        Paint paint;
        for (const bool liesOver : {false, false, true, false})
            applyEdit(paint, addLayer(paint, {.liesOverDecals = liesOver}));
        const auto stack = [&] {
            QString rows;
            for (const Layer& layer : paint.layers)
                rows += layer.liesOverDecals ? 'o' : 'u';
            return rows;
        };
        QCOMPARE(stack(), "uuoo");
        applyEdit(paint, moveLayer(paint, paint.layers[3].id, 0));
        QCOMPARE(stack(), "uuuo");
        Layer second = paint.layers[1];
        second.liesOverDecals = true;
        applyEdit(paint, changeLayer(paint, second));
        QCOMPARE(stack(), "uooo");
        applyEdit(paint, addLayersFrom(paint, {{.liesOverDecals = true}}));
        QCOMPARE(stack(), "uooo");
    }

    void alphaThatIsNotOpacityLetsNothingThrough()
    {
        for (const AlphaMeaning meaning : {AlphaMeaning::Height, AlphaMeaning::Unused})
            QCOMPARE(texelAt(*filledFloor({.texture = plain({60, 160, 40, 30}), .alphaIs = meaning}), {0.5, 0, 0.5}),
                     Rgba8(60, 160, 40, 255));
    }

    void sizeAndOffsetPlaceTheTexture()
    {
        // One repeat is 4 m, although the UVs repeat every half metre, and it starts half way across.
        TestLevel level;
        level.add(floorOf(8, 8), moved({}, glm::dvec3(0.5)));
        Document document(level.project());
        fillAll(document, {.texture = quadrants(), .sizeMetres = 4, .offset = {0.5, 0}});
        const LevelPtr result = baked(document.project());
        QCOMPARE(texelAt(*result, {1.8, 0, 1.8}), green);
        QCOMPARE(texelAt(*result, {2.2, 0, 1.8}), red);
        QCOMPARE(texelAt(*result, {2.2, 0, 2.2}), blue);
    }

    void variationHidesTheGrid()
    {
        for (const auto& [variation, least, most] : {std::tuple(0.0, 100, 100), {1, 0, 35}}) {
            Document document(projectOf({floorOf(6, 6)}));
            fillAll(document, {.texture = waves(), .sizeMetres = 0.25, .variation = variation});
            const LevelPtr result = baked(document.project());
            int alike = 0;
            for (int probe = 0; probe < 100; ++probe) {
                const glm::dvec3 point(0.1 + probe % 10 * 0.49, 0, 0.1 + probe * 0.057);
                alike += int(std::abs(texelAt(*result, point).r - texelAt(*result, point + glm::dvec3(1, 0, 0)).r) < 8);
            }
            QVERIFY2(alike >= least && alike <= most, qPrintable(QString::number(alike)));
        }
    }

    void aTowerShowsNoJumpWhateverItsUvs()
    {
        for (const auto& [turns, tiling, jumps] : {std::tuple(6.0, Tiling::Auto, false),
                                                   {6.5, Tiling::Auto, false},
                                                   {0.01, Tiling::Auto, false},
                                                   {6, Tiling::Planar, true}}) {
            Document document(projectOf({towerOf(1, 1.3, turns)}));
            fillAll(document, {.texture = waves(), .tiling = tiling});
            QCOMPARE(jumpsAtEdges(document.level(), *baked(document.project())) > 0, jumps);
        }
    }

    void aHillShowsNoJump()
    {
        REQUIRE_SHARED_DATA();
        Document document(imported(sharedPath("faults/curved/hill.glb")));
        fillAll(document, {.texture = loadTexture(sharedPath("faults/curved/wave.png"))});
        QCOMPARE(jumpsAtEdges(document.level(), *baked(document.project())), 0);
    }

    void theGrassOfTruckTownHasOneScale()
    {
        REQUIRE_SHARED_DATA();
        const Project project = openShared("truck_town/town_model.gltf");
        std::set<std::pair<bool, double>> tilings;
        for (const FaceId face : project.level->faces()) {
            if (project.level->surface(face.surface).name != "GrassMesh")
                continue;
            // A planar and a triplanar projection have the same scale.
            const FaceMapPtr map = project.paint.canvasFor(*project.level, face).value().map;
            tilings.emplace(map->projectionOf({}) == Projection::Uv, map->repeatsOf({}));
        }
        QCOMPARE(tilings.size(), 1U);
    }

    void aDecalHasATintANormalMapAndARoughness()
    {
        Document document(projectOf({floorOf(1, 1)}));
        stampAt(document, plain(white), {0.5, 0, 0.5},
                {.widthMetres = 0.4,
                 .rotationDegrees = 90,
                 .finish = {.color = {0, 0, 1, 1}, .normalMap = plain(leansRight), .roughness = 0.2}});
        for (const bool isMerged : {false, true}) {
            if (isMerged)
                document.edit("merge", mergeDecal(document.level(), document.paint(), 0));
            saveProject(document.project(), m_scratch.path("decal.daub"));
            const LevelPtr result = baked(imported(m_scratch.path("decal.daub")));
            QCOMPARE(texelAt(*result, {0.5, 0, 0.5}), blue);
            QCOMPARE(texelAt(*result, {0.5, 0, 0.5}, MapRole::MetallicRoughness).g, 51);
            QCOMPARE(texelAt(*result, {0.1, 0, 0.1}, MapRole::MetallicRoughness).g, 204);
            // The normal map's tilt of 0.6 is added to the floor's normal.
            COMPARE_NEAR(glm::distance(mappedNormalAt(*result, {0.5, 0, 0.5}), glm::normalize(glm::dvec3(0, 1, -0.6))),
                         0, 0.02);
        }
    }

    void everyPropertySurvivesSavingAndTheRoundTrip()
    {
        Document document(projectOf({towerOf(0.5, 1, 0.01), floorOf(1, 1)}));
        Layer layer = builtin(BuiltinTexture::Cobbles);
        layer.metallicMap = {waves(), 2, true};
        layer.occlusionMap = {waves(), 1};
        layer.normalFormat = NormalFormat::DirectX;
        layer.offset = {0.2, 0.3};
        std::tie(layer.opacity, layer.metallic, layer.heightBlend, layer.normalStrength, layer.sizeMetres,
                 layer.rotationDegrees, layer.variation) = std::tuple(0.9, 0.7, 0.6, 1.5, 1.25, 20, 0.5);
        fillAll(document, layer, 0.55);
        stampAt(document, plain(red), {0.7, 0, 0.7},
                {.widthMetres = 0.2, .finish = {.normalMap = waves(), .roughness = 0.1}});
        const LevelPtr expected = baked(document.project());
        const QByteArray file = readFile(m_scratch.path("out.glb"));

        saveProject(document.project(), m_scratch.path("all.daub"));
        baked(imported(m_scratch.path("all.daub")));
        QVERIFY(readFile(m_scratch.path("out.glb")) == file);

        exportProject(document.project(), m_scratch.path("data.glb"), {.mode = ExportMode::Include, .atlas = false});
        const Project reopened = imported(m_scratch.path("data.glb"));
        QCOMPARE(reopened.paint.layers.size(), 1U);
        const LevelPtr actual = baked(reopened);
        for (const MapRole role : {MapRole::BaseColor, MapRole::Normal, MapRole::MetallicRoughness}) {
            double difference = 0;
            for (int probe = 0; probe < 500; ++probe) {
                const glm::dvec3 point(std::fmod(probe * 0.7549, 1), std::fmod(probe * 0.3217, 0.5),
                                       std::fmod(probe * 0.5698, 1));
                difference += std::abs(texelAt(*actual, point, role).g - texelAt(*expected, point, role).g) / 500.0;
            }
            COMPARE_NEAR(difference, 0, 2);
        }
    }
};

DAUB_TEST(MaterialBakeTest)

} // namespace

} // namespace daub

#include "material_bake_test.moc"
