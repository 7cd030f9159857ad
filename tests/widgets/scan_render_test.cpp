#include "core/collision/scan/scan_file.h"
#include "tests/support/harness.h"
#include "tests/support/scan_files.h"
#include "tests/support/voxel_scenes.h"
#include "widgets/render/offscreen.h"
#include "widgets/viewport/scan_sorter.h"

namespace daub {
namespace {

ScanPtr scanOf(const std::vector<TestSplat>& splats)
{
    const Scratch scratch;
    return loadScan(scratch.write("a.ply", plyOf(splats)));
}

/// The mean of the four pixels at the centre of a view from straight above (1, 3).
glm::ivec3 seenFromAbove(const Display& display, const Collision& collision = {}, int samples = 0)
{
    const Document document({.collision = collision});
    const QImage image = OffscreenRenderer(document).render(
        {Camera::lookingAt({1.1, 8, 3.1}, {1.1, 0, 3.1}), {200, 200}}, display, samples);
    glm::ivec3 sum(0);
    for (const QRgb pixel : {image.pixel(99, 99), image.pixel(99, 100), image.pixel(100, 99), image.pixel(100, 100)})
        sum += glm::ivec3(qRed(pixel), qGreen(pixel), qBlue(pixel));
    return sum / 4;
}

TestSplat splatAt(double height, glm::vec3 color, float opacity = 0.999F)
{
    return {{1.1, height, 3.1}, color, 0.5F, opacity};
}

class ScanRenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNearerSplatIsBlendedOverTheFartherUnlessItIsSlicedOff()
    {
        Display display{.scan = scanOf({splatAt(2, {1, 0, 0}, 0.5F), splatAt(1, {0, 1, 0})})};
        QVERIFY(glm::distance(glm::vec3(seenFromAbove(display)), {128, 127, 0}) < 3);
        display.scope.visibility.cutHeight = 1.5;
        QVERIFY(glm::distance(glm::vec3(seenFromAbove(display)), {0, 255, 0}) < 3);
    }

    void splatsUnderAPixelAreThinnedAndStillCoverTheirSurface()
    {
        // A pixel is 3.7 cm here. The splats come to several draws, and the red one is the last of all.
        constexpr int side = 400;
        std::vector<TestSplat> splats{{{1.45, 0.1, 3.45}, {1, 0, 0}, 0.03F, 0.999F}};
        for (int index = 0; index < side * side; ++index)
            splats.push_back({glm::vec3(0.6, 0, 2.6) + glm::vec3(index % side, 0, index / side) / float(side),
                              {0, 1, 0},
                              0.001F,
                              0.999F});
        const Document document;
        OffscreenRenderer offscreen(document);
        const View view{Camera::lookingAt({1.1, 8, 3.1}, {1.1, 0, 3.1}), {200, 200}};
        const GlObject<&Gl::glGenQueries, &Gl::glDeleteQueries> query;
        currentGl().glBeginQuery(GL_SAMPLES_PASSED, query);
        const QImage image = offscreen.render(view, {.scan = scanOf(splats)}, 0);
        currentGl().glEndQuery(GL_SAMPLES_PASSED);
        GLuint fragments = 0;
        currentGl().glGetQueryObjectuiv(query, GL_QUERY_RESULT, &fragments);
        QVERIFY(fragments < side * side); // Each splat that is drawn takes about nine.
        for (int pixel = 0; pixel < 100; ++pixel)
            QVERIFY(qGreen(image.pixel(95 + pixel % 10, 95 + pixel / 10)) > 240);
        const glm::ivec2 ofLast = view.pixelOf({1.45, 0.1, 3.45}).value();
        QVERIFY(qRed(image.pixel(ofLast.x, ofLast.y)) > 128);
    }

    void voxelsAndLinesLieAmongTheSplats()
    {
        const Collision floor{floorWithBlock()};
        const auto redWith = [&](double height, VoxelStyle style, int samples) {
            return seenFromAbove({.voxels = {true, style}, .scan = scanOf({splatAt(height, {1, 0, 0})})}, floor,
                                 samples)
                .r;
        };
        for (const int samples : {0, 4}) {
            const int voxel = redWith(0.2, VoxelStyle::Solid, samples);
            QVERIFY(voxel < 120);
            COMPARE_NEAR(redWith(0.2, VoxelStyle::Translucent, samples), (255 + voxel) / 2.0, 5);
            QVERIFY(redWith(1, VoxelStyle::Solid, samples) > 250 && redWith(1, VoxelStyle::Translucent, samples) > 250);
        }
        const auto greenWith = [](double height) {
            return seenFromAbove({.scan = scanOf({splatAt(1, {1, 0, 0})}),
                                  .lines = {{{0, height, 3.1}, {2, height, 3.1}, Qt::green, 4}}})
                .g;
        };
        QVERIFY(greenWith(2) > 250 && greenWith(0) < 5);
    }

    void aMovingViewKeepsToTheBudgetAndARestingOneGetsAll()
    {
        const ScanPtr scan = scanOf(std::vector<TestSplat>(100));
        ScanSorter sorter;
        sorter.setBudgets({.moving = 10});
        sorter.follow(scan, {{0, 0, 5}, {0, 0, -1}});
        QVERIFY(!sorter.order());
        QTRY_VERIFY(sorter.order() && sorter.order()->size() == 100);
        sorter.follow(scan, {{0, 0, 4}, {0, 0, -1}});
        QCOMPARE(sorter.order()->size(), 10U);
        QTRY_COMPARE(sorter.order()->size(), 100U);
    }
};

DAUB_TEST(ScanRenderTest)

} // namespace

} // namespace daub

#include "scan_render_test.moc"
