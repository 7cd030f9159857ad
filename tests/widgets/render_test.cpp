#include "core/files/export_project.h"
#include "core/gltf/builder.h"
#include "core/paint/brush/fill.h"
#include "core/sample/builtin_decals.h"
#include "core/sample/builtin_textures.h"
#include "core/sample/sample.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"
#include "widgets/render/offscreen.h"

namespace daub {

namespace {

const Display albedo{{Shading::Albedo}};

/// Straight on to the surface at `point`, at one texel a pixel.
View viewOf(glm::dvec3 point, glm::dvec3 normal = {0, 1, 0}, int side = 512)
{
    View view{.size = {side, side}};
    view.camera = Camera::lookingAt(point + normal / (256 * view.metresPerPixelAtDepth(1)), point);
    return view;
}

QImage picture(const Project& project, const View& view, const Display& display = albedo)
{
    const Document document(project);
    return OffscreenRenderer(document).render(view, display, 0);
}

Project greyLevelOf(std::initializer_list<Mesh> meshes)
{
    TestLevel level;
    const int grey = level.asset.add("materials", plainMaterial("grey", {0.5, 0.5, 0.5, 1}, 0.8));
    for (const Mesh& mesh : meshes)
        level.add(mesh, glm::dmat4(1), grey);
    return level.project();
}

/// Per channel, from 0 to 255.
struct Difference {
    double mean = 0;  ///< Over the pixels that have paint.
    double worst = 0; ///< The mean of the worst square of 8 pixels, where a seam would show.
};

/// A pixel has paint if `painted` or `other` differs there from `bare`.
Difference differenceOf(const QImage& painted, const QImage& other, const QImage& bare)
{
    constexpr int side = 8;
    Bitmap<int> squares({painted.width() / side + 1, painted.height() / side + 1});
    int count = 0;
    for (int y = 0; y < painted.height(); ++y) {
        for (int x = 0; x < painted.width(); ++x) {
            const QRgb a = painted.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            squares.at(x / side, y / side) +=
                std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
            count += a == bare.pixel(x, y) && b == bare.pixel(x, y) ? 0 : 3;
        }
    }
    const double sum = std::accumulate(squares.pixels().begin(), squares.pixels().end(), 0.0);
    return {count > 10'000 ? sum / count : qQNaN(), std::ranges::max(squares.pixels()) / (3.0 * side * side)};
}

class RenderTest : public QObject {
    Q_OBJECT

    void compareWithBake(const Project& project, const std::vector<View>& views, const Display& display = albedo,
                         const ExportOptions& options = perFace)
    {
        exportProject(project, m_scratch.path("baked.glb"), options);
        const Project baked = imported(m_scratch.path("baked.glb"));
        for (const View& view : views) {
            const QImage live = picture(project, view, display);
            const QImage bare = picture({project.level}, view, display);
            const auto [mean, worst] = differenceOf(live, picture(baked, view, display), bare);
            qInfo("mean difference: %.2f/255, at worst %.1f", mean, worst);
            QVERIFY(mean < 2 && worst < 16);
            QVERIFY(differenceOf(live, bare, bare).mean > 2);
        }
    }

    Scratch m_scratch;

private Q_SLOTS:
    void theSampleLooksLikeItsBake()
    {
        compareWithBake(makeSample(), {viewOf({1.5, 0, 2}), viewOf({-4, 0, 3}), viewOf({0.2, 2.8, -4.5}, {0, 0, 1})});
    }

    void eightLayersOfEveryKindLookLikeTheirBakeAcrossPages()
    {
        TestLevel level;
        Mesh floor = floorOf(10, 3);
        floor.colors = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}};
        level.add(floor, moved({4000, 0, 0}), level.asset.add("materials", plainMaterial("white", {1, 1, 1, 1}, 0.8)));
        Document document(level.project());
        fillAt(document, addLayerTo(document, {.color = {0.2, 0.4, 0.9, 0.3}}), {4001, 0, 1});
        for (int index = 0; index < 7; ++index) {
            const Layer layer{.texture = builtinTextures()[index],
                              .color = {1, 0.9, 0.8, 1 - index % 2 * 0.3},
                              .softness = index / 6.0,
                              .scale = 0.25 + 0.25 * (index % 2),
                              .tiling = Tiling(index % 3)};
            paintLine(document, addLayerTo(document, layer), {0.3, 0.3},
                      {{4007, 0, 0.6 + index * 0.3}, {4009, 0, 2.4 - index * 0.2}});
        }
        stampAt(document, builtin(BuiltinDecal::Sun), {4008, 0, 1.5}, {0.7, 30, 0.8});
        compareWithBake(document.project(), {viewOf({4008, 0, 1.5})});
    }

    void materialsLookLikeTheirBakeOnAFloorAndAMirroredTower()
    {
        TestLevel level;
        level.add(floorOf(4, 4), moved({-2, 0, -2}));
        level.add(towerOf(0.5, 1, 0.01), moved({}, {-1, 1, 1}));
        // A narrow face that is stretched to a square image needs anisotropic filtering, which software OpenGL lacks.
        Project project = level.project();
        project.paint.settings.minImageSide = 16;
        Document document(project);
        Layer cobbles = builtin(BuiltinTexture::Cobbles);
        std::tie(cobbles.sizeMetres, cobbles.rotationDegrees, cobbles.variation) = std::tuple(6, 25, 0.6);
        const LayerId lowest = addLayerTo(document, cobbles);
        document.edit("fill", fillFaces(document.level(), document.paint(), document.level().faces(), lowest, {}).edit);
        const Layer water{
            .color = {0.1, 0.2, 0.4, 1}, .roughness = 0.1, .softness = 0.4, .heightBlend = 1, .sizeMetres = 2};
        paintLine(document, addLayerTo(document, water), {0.7, 0}, {{0.4, 0.1, 0.4}});
        stampAt(document, quadrants(), {0, 0, 0.8},
                {0.4, 30, 0.8, false, {.normalMap = cobbles.normalMap, .roughness = 0.3}});
        for (const Shading shading : {Shading::Albedo, Shading::Normals, Shading::Roughness})
            compareWithBake(document.project(), {viewOf({0.3, 0.2, 0.5}, glm::normalize(glm::dvec3(0.5, 1, 1)))},
                            {{shading}});
    }

    void thePlainPartsOfABakedAtlasLookLikeTheirLayer()
    {
        Document document(projectOf({quad({-2, 0, 2}, {4, 0, 0}, {0, 0, -4}), towerOf(0.5, 1, 0.01)}));
        Layer cobbles = builtin(BuiltinTexture::Cobbles);
        std::tie(cobbles.sizeMetres, cobbles.rotationDegrees, cobbles.normalStrength) = std::tuple(3, 25, 0.7);
        const LayerId layer = addLayerTo(document, cobbles);
        document.edit("fill", fillFaces(document.level(), document.paint(), document.level().faces(), layer, {}).edit);
        paintLine(document, addLayerTo(document, {.softness = 1}), {0.3, 0}, {{0.8, 0, 0.8}});
        for (const Shading shading : {Shading::Albedo, Shading::Normals, Shading::Roughness})
            compareWithBake(document.project(), {viewOf({0.3, 0.2, 0.5}, glm::normalize(glm::dvec3(0.5, 1, 1)))},
                            {{shading}}, {.atlas = true});
    }

    /// The decal's lines are 0.8 mm wide, and a texel is 4 mm.
    void aDecalAsAMeshIsSharperThanItsCanvas()
    {
        std::vector<Rgba8> lines(std::size_t(1024) * 1024);
        for (std::size_t pixel = 0; pixel < lines.size(); ++pixel)
            lines[pixel] = pixel % 4 < 2 ? white : black;
        View view{.size = {64, 64}};
        view.camera = Camera::lookingAt({1, 0.004 + 1e-4 / view.metresPerPixelAtDepth(1), 1}, {1, 0, 1});
        for (const bool asMesh : {true, false}) {
            Document document(projectOf({floorOf(2, 2)}));
            stampAt(document, textureOf(1024, lines), {1, 0, 1}, {.widthMetres = 0.4, .asMesh = asMesh});
            const ColorBitmap shown = toBitmap(picture(document.project(), view));
            const auto [darkest, brightest] = std::ranges::minmax(shown.pixels(), {}, &Rgba8::r);
            QCOMPARE(brightest.r - darkest.r > 200, asMesh);
        }
    }

    void theHeightViewShowsTheBlendedHeight()
    {
        Document document(projectOf({floorOf(4, 4)}));
        paintLine(document, addLayerTo(document, {.opacity = 0.5, .heightMap = {textureOf(1, {white})}}), {},
                  {{2, 0, 2}});
        const QImage image = picture(document.project(), viewOf({2, 0, 2}), {{Shading::Height}});
        COMPARE_NEAR(qRed(image.pixel(9, 9)), 127.5, 1);
        COMPARE_NEAR(qRed(image.pixel(256, 256)), 191, 1);
    }

    /// The paint has the metal's own colour, so only roughness and metal can make it show.
    void roughnessAndMetalAreLitLikeTheirBake()
    {
        TestLevel level;
        Json steel = plainMaterial("steel", {1, 1, 1, 1}, 0.2);
        steel["pbrMetallicRoughness"]["metallicFactor"] = 1;
        level.add(floorOf(4, 4), glm::dmat4(1), level.asset.add("materials", steel));
        Document document(level.project());
        paintLine(document, addLayerTo(document, {.color = {1, 1, 1, 0.7}, .roughness = 0.9, .softness = 1}), {0.6, 0},
                  {{1.6, 0, 2}});
        stampAt(document, textureOf(1, {{255, 255, 255, 128}}), {2.5, 0, 2}, {0.7});
        compareWithBake(document.project(), {viewOf({2, 0, 2})}, {});
    }

    void helpersAndOtherLevelsOfDetailAreNotInAScreenshot()
    {
        TestLevel level;
        const int bright = level.asset.add("materials", plainMaterial("white", {1, 1, 1, 1}, 1));
        level.name(level.add(floorOf(4, 4)), "Floor_LOD0");
        level.name(level.add(floorOf(4, 4), moved({0, 0.1, 0}), bright), "Floor_LOD1");
        level.name(level.add(floorOf(4, 4), moved({0, 0.2, 0}), bright), "UCX_Floor");
        const QString path = m_scratch.path("shot.png");
        const CliRun run({m_scratch.write("floor.glb", toGlb(level.asset).join()), "--screenshot", path, "--size",
                          "8x8", "--eye", "2,2,2", "--target", "2,0,2", "--view", "albedo"},
                         "daub");
        QCOMPARE(run.status, 0);
        QCOMPARE(QImage(path).pixel(4, 4), qRgb(0, 0, 0));
    }

    void anyOpenGlErrorFailsAPicture()
    {
        const Document document(projectOf({floorOf(4, 4)}));
        OffscreenRenderer offscreen(document);
        currentGl().glEnable(GL_TEXTURE_2D); // A core profile has no such switch.
        VERIFY_CONTAINS(errorOf([&] { offscreen.render(viewOf({2, 0, 2}), {}); }), "OpenGL error 0x0500");
        QCOMPARE(errorOf([&] { offscreen.render(viewOf({2, 0, 2}), {}); }), "");
    }

    void halfWhiteOverBlackIs188()
    {
        Document document(projectOf({floorOf(2048, 2048)}));
        fillAt(document, addLayerTo(document, {.color = {1, 1, 1, 0.5}}), {});
        COMPARE_NEAR(qRed(picture(document.project(), viewOf({900, 0, 900})).pixel(9, 9)), 188, 1);
    }

    void alphaModesCutAndBlend()
    {
        for (const auto& [mode, expected] : {std::pair("OPAQUE", 255), {"MASK", 0}, {"BLEND", 64}}) {
            TestLevel level;
            Json glass = plainMaterial("glass", {1, 1, 1, 0.25}, 1);
            glass["alphaMode"] = mode;
            level.add(floorOf(4, 4));
            level.add(floorOf(4, 4), moved({0, 0.5, 0}), level.asset.add("materials", glass));
            Document document(level.project());
            paintLine(document, addLayerTo(document), {0.1}, {{2, 0.5, 2}});
            const QImage image = picture(document.project(), viewOf({2, 0, 2}));
            COMPARE_NEAR(qRed(image.pixel(9, 9)), expected, 1);
            COMPARE_NEAR(qRed(image.pixel(256, 256)), expected, 1);
        }
    }

    void aNormalMapIsLitAlikeBeforeAndAfterBaking()
    {
        TestLevel level;
        Json material = plainMaterial("bumpy", {0.5, 0.5, 0.5, 1}, 0.8);
        level.add(floorOf(4, 4), glm::dmat4(1), level.asset.add("materials", material));
        const QRgb flat = picture(level.project(), viewOf({2, 0, 2}), {}).pixel(256, 256);
        // It leans to +X and -Z, away from the sun.
        level.asset.json["materials"][1]["normalTexture"]["index"] =
            level.asset.addTexture("n", textureOf(1, {{190, 190, 220, 255}})->bytes, {});
        Document document(level.project());
        paintLine(document, addLayerTo(document), {0.1}, {{0.5, 0, 0.5}});
        exportProject(document.project(), m_scratch.path("baked.glb"), perFace);
        const QRgb bumpy = picture(document.project(), viewOf({2, 0, 2}), {}).pixel(256, 256);
        QVERIFY(qRed(bumpy) < qRed(flat) - 30);
        COMPARE_NEAR(qRed(picture(imported(m_scratch.path("baked.glb")), viewOf({2, 0, 2}), {}).pixel(256, 256)),
                     qRed(bumpy), 2);
    }

    void aCornerIsShadedOnceTheViewIsAtRestAndAnOpenFloorIsNot()
    {
        // The sun shines on the wall's front, and so on all of the floor.
        const Project project = greyLevelOf({floorOf(8, 8), quad({0, 0, 0}, {8, 0, 0}, {0, 3, 0})});
        const View view{Camera::lookingAt({4, 4, 7}, {4, 0, 2}), {512, 512}};
        const QImage draft = picture(project, view, {.isDraft = true});
        const QImage atRest = picture(project, view, {});
        const auto shadeAt = [&](glm::dvec3 point) {
            const glm::ivec2 pixel = view.pixelOf(point).value();
            return qGreen(draft.pixel(pixel.x, pixel.y)) - qGreen(atRest.pixel(pixel.x, pixel.y));
        };
        QVERIFY(shadeAt({4, 0, 0.1}) > 5);
        QCOMPARE(shadeAt({4, 0, 4}), 0);
    }

    void aCeilingKeepsOffTheSunFromWithinAndCanBeLookedThroughFromAbove()
    {
        const Project open = greyLevelOf({floorOf(20, 20)});
        const Project roofed = greyLevelOf({floorOf(20, 20), quad({0, 3, 0}, {20, 0, 0}, {0, 0, 20})});
        const auto lightFrom = [](const Project& project, double height) {
            return qGreen(
                picture(project, {Camera::lookingAt({10, height, 11}, {10, 0, 10}), {64, 64}}, {}).pixel(32, 32));
        };
        QVERIFY(lightFrom(roofed, 2) < lightFrom(open, 2) - 40);
        COMPARE_NEAR(lightFrom(roofed, 6), lightFrom(open, 6), 1);
    }

    void linesAndTheBrushsRingWidenWithTheScreensScale()
    {
        const Document document(projectOf({floorOf(4, 4)}));
        const auto brightPixels = [&](int ratio) {
            const Display display{.options = {Shading::Albedo},
                                  .lines = {{{1, 0.01, 1}, {3, 0.01, 1}, Qt::white, 3.5}},
                                  .pixelRatio = double(ratio)};
            const QImage image = OffscreenRenderer(document).render(
                {Camera::lookingAt({2, 4, 2}, {2, 0, 2}), glm::ivec2(200 * ratio)}, display, 0, Sharpness::Full,
                BrushRing{surfaceAt(document.level(), {2, 0, 2.5}), {1}});
            glm::dvec2 sums(0); // Of the line's half of the picture, and of the ring's.
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    sums[y < image.height() * 0.3 ? 0 : 1] += qRed(image.pixel(x, y));
            return sums;
        };
        const glm::dvec2 growth = brightPixels(2) / brightPixels(1);
        COMPARE_NEAR(growth.x, 4, 0.5);
        COMPARE_NEAR(growth.y, 4, 0.5);
    }

    void paintingCompilesNoShader()
    {
        Document document(projectOf({floorOf(20, 4)}));
        OffscreenRenderer offscreen(document);
        const View view = viewOf({2, 0, 2});
        const QImage bare = offscreen.render(view, {}, 0);
        const std::size_t compiled = offscreen.renderer().stats().shadersCompiled;
        QVERIFY(compiled > 0);
        for (std::size_t layer = 0; layer < maxLayersPerFace; ++layer) {
            paintLine(document, addLayerTo(document), {0.1}, {{2, 0, 2}});
            if (layer == 3)
                stampAt(document, quadrants(), {2, 0, 2});
            QVERIFY(offscreen.render(view, {}, 0) != bare);
            QCOMPARE(offscreen.renderer().stats().shadersCompiled, compiled);
        }
    }

    void onlyChangedChunksAreUploaded()
    {
        Document document(projectOf({floorOf(8, 8)}));
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {}, {{1, 0, 1}});
        OffscreenRenderer offscreen(document);
        const View view = viewOf({4, 0, 4});
        offscreen.render(view, albedo, 0);
        offscreen.render(view, albedo, 0);
        QCOMPARE(offscreen.renderer().stats().uploadedBytes, 0U);

        paintLine(document, layer, {0.05}, {{4.125, 0, 4.125}});
        QCOMPARE(offscreen.render(view, albedo, 0).pixel(288, 288), qRgb(255, 255, 255));
        // The nodes of one tile at all levels, and under 1 KiB for the branches and the record that lead to it.
        COMPARE_NEAR(offscreen.renderer().stats().uploadedBytes, 65 * 65 + 33 * 33 + 17 * 17 + 81 + 25 + 9 + 4 + 512,
                     512);
        document.history().undo();
        QCOMPARE(offscreen.render(view, albedo, 0).pixel(288, 288), qRgb(0, 0, 0));
    }

    void paintKeepsToTheBudget()
    {
        Document document(projectOf({floorOf(80, 8)}));
        paintLine(document, addLayerTo(document), {}, {{1, 0, 4}, {79, 0, 4}});
        OffscreenRenderer offscreen(document);
        constexpr std::size_t budget = 512 << 10;
        offscreen.renderer().setPaintBudget(budget);
        for (int x = 4; x < 80; x += 8) {
            QCOMPARE(offscreen.render(viewOf({x, 0, 4}), albedo, 0).pixel(256, 256), qRgb(255, 255, 255));
            QVERIFY(offscreen.renderer().stats().residentBytes <= budget);
            QCOMPARE(offscreen.renderer().stats().drawCalls, 1U);
        }
    }

    void drawCallsFollowMaterialsAndNotFaces()
    {
        TestLevel level;
        const int second = level.asset.add("materials", level.asset.json["materials"][0]);
        for (int face = 0; face < 400; ++face)
            level.add(floorOf(0.04, 0.04), moved(glm::dvec3(glm::ivec3(face % 20, 0, face / 20)) * 0.05),
                      face % 2 * second);
        Document document(level.project());
        paintLine(document, addLayerTo(document), {2, 0}, {{0.52, 0, 0.52}});
        QCOMPARE(document.paint().canvases.size(), 400U);
        OffscreenRenderer offscreen(document);
        offscreen.render(viewOf({0.5, 0, 0.5}), albedo, 0);
        QCOMPARE(offscreen.renderer().stats().drawCalls, 2U);
    }

    void aScreenshotOfTheAuditLooksIntoTheRoomAtItsGreenFloor()
    {
        saveVoxels(TestRoom().collision().file, m_scratch.path("room.voxel.json"));
        const QString path = m_scratch.path("shot.png");
        QCOMPARE(
            CliRun({m_scratch.path("room.voxel.json"), "--screenshot", path, "--size", "640x480", "--spawn", "1,1,1"},
                   "daub")
                .status,
            0);
        const QColor floor = QImage(path).pixelColor(330, 250);
        QVERIFY(floor.green() > floor.blue() + 25);
    }

    void theScreenshotCommandRendersTheView()
    {
        const QString level = m_scratch.write("floor.glb", toGlb(projectOf({floorOf(4, 4)}).level->asset()).join());
        const QString path = m_scratch.path("shot.png");
        QCOMPARE(CliRun({level, "--screenshot", path, "--size", "64x48", "--eye", "4,2,2", "--target", "4,0,2",
                         "--view", "albedo"},
                        "daub")
                     .status,
                 0);
        const QImage image(path);
        QCOMPARE(image.size(), QSize(64, 48));
        QCOMPARE(image.pixel(30, 24), qRgb(0, 0, 0));
        QVERIFY(image.pixel(34, 24) != qRgb(0, 0, 0));
        QCOMPARE(CliRun({level, "--screenshot", path, "--size", "big"}, "daub").status, 2);
        QCOMPARE(CliRun({m_scratch.path("gone.glb"), "--screenshot", path}, "daub").status, 1);
    }
};

DAUB_TEST(RenderTest)

} // namespace

} // namespace daub

#include "render_test.moc"
