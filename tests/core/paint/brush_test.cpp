#include "core/gltf/builder.h"
#include "core/paint/brush/stroke.h"
#include "core/sample/shapes.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

constexpr double texel = 1.0 / 256;

class BrushTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void densityIsTheSameOnEveryFace()
    {
        for (const auto& [metres, texels] : {std::pair(0.05, 13), {3.0, 768}, {2048.0, 524288}}) {
            Document document(projectOf({floorOf(metres, metres)}));
            paintLine(document, addLayerTo(document), {0.02}, {{metres / 2, 0, metres / 2}});
            QVERIFY(document.paint().canvases.begin()->second.map->frame().size == glm::ivec2(texels));
            QVERIFY(document.history().bytes() < 100'000);
        }
    }

    void aHardBrushPaintsWhatIsWithinItsRadiusOfThePath()
    {
        QRandomGenerator random(1);
        const auto place = [&] { return glm::dvec3(random.bounded(4.0), 0, random.bounded(4.0)); };
        for (int round = 0; round < 8; ++round) {
            // Four objects, of which one is stretched and one mirrored.
            TestLevel level;
            level.add(floorOf(2, 2));
            level.add(floorOf(1, 8), moved({2, 0, 0}, {2, 1, 0.25}));
            level.add(floorOf(2, 2), moved({2, 0, 2}, {-1, 1, 1}));
            level.add(floorOf(2, 2), moved({2, 0, 2}));
            Document document(level.project());
            const LayerId layer = addLayerTo(document);
            const glm::dvec3 from = place();
            const glm::dvec3 to = place();
            const double radius = 0.1 + random.bounded(1.0);
            paintLine(document, layer, {radius}, {from, to});
            for (int probe = 0; probe < 2000; ++probe) {
                const glm::dvec3 point = place();
                const double beyond = glm::distance(point, closestPointOnSegment(point, from, to)) - radius;
                if (std::abs(beyond) > 1.5 * texel)
                    QCOMPARE(weightAt(document.project(), layer, point), beyond < 0 ? 255 : 0);
            }
        }
    }

    void aSoftBrushFadesFromItsHardCoreToItsRim()
    {
        Document document(projectOf({floorOf(4, 4)}));
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {1, 0.5}, {{2, 0, 2}});
        QCOMPARE(weightAt(document.project(), layer, {2.49, 0, 2}), 255);
        COMPARE_NEAR(weightAt(document.project(), layer, {2.75, 0, 2}), 127.5, 3);
        QCOMPARE(weightAt(document.project(), layer, {3.01, 0, 2}), 0);
    }

    void opacityBuildsUpBetweenStrokesButNotWithinOne()
    {
        Document document(projectOf({floorOf(4, 4)}));
        const LayerId layer = addLayerTo(document);
        const Brush brush{0.5, 1, {0.4}};
        paintLine(document, layer, brush, {{1, 0, 2}, {3, 0, 2}, {1, 0, 2}, {3, 0, 2}});
        QCOMPARE(weightAt(document.project(), layer, {2, 0, 2}), 102);
        paintLine(document, layer, brush, {{2, 0, 2}});
        QCOMPARE(weightAt(document.project(), layer, {2, 0, 2}), 163); // 0.4 + 0.6 × 0.4
    }

    void paintClimbsAWallButDoesNotPassIt()
    {
        Mesh wall;
        addBox(wall, {{2, 0, 0}, {2.05, 2, 4}});
        for (const bool wraps : {false, true}) {
            Document document(projectOf({floorOf(4, 4), wall}));
            const LayerId layer = addLayerTo(document);
            paintLine(document, layer, {0.8, 1, {}, wraps}, {{1.8, 0, 1.5}, {1.8, 0, 2.5}});
            QCOMPARE(weightAt(document.project(), layer, {1.99, 0, 2}), 255);
            QCOMPARE(weightAt(document.project(), layer, {2, 0.01, 2}), 255);
            QCOMPARE(weightAt(document.project(), layer, {2, 0.6, 2}), 255);
            QCOMPARE(weightAt(document.project(), layer, {2.05, 0.2, 2}), wraps ? 255 : 0);
            for (const double x : {2.06, 2.1, 2.3})
                QCOMPARE(weightAt(document.project(), layer, {x, 0, 2}), wraps ? 255 : 0);
        }
    }

    void paintDoesNotReachTheStoreyBelow()
    {
        Document document(projectOf({floorOf(4, 4), quad({0, 0.1, 4}, {4, 0, 0}, {0, 0, -4})}));
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {1}, {{1, 0.1, 2}, {3, 0.1, 2}});
        QCOMPARE(weightAt(document.project(), layer, {2, 0.1, 2}), 255);
        QCOMPARE(document.paint().canvases.size(), 1U);
    }

    void otherInstancesOfAMeshAreLeftAlone()
    {
        TestLevel level;
        level.add(floorOf(2, 2));
        addMeshNode(level.asset, "copy", 0, moved({5, 0, 0}));
        Document document(level.project());
        const LayerId layer = addLayerTo(document);
        paintLine(document, layer, {}, {{1, 0, 1}});
        QCOMPARE(weightAt(document.project(), layer, {1, 0, 1}), 255);
        QCOMPARE(weightAt(document.project(), layer, {6, 0, 1}), 0);
    }

    void aFullFaceIsSkippedUntilAMaskIsErased()
    {
        Document document(projectOf({floorOf(1, 1), quad({1, 0, 1}, {1, 0, 0}, {0, 0, -1})}));
        for (int layer = 0; layer < 8; ++layer)
            paintLine(document, addLayerTo(document), {0.1}, {{0.3, 0, 0.5}});
        const LayerId ninth = addLayerTo(document);
        Stroke stroke(document.level(), document.paint(), ninth, {0.3});
        stroke.dabAt(surfaceAt(document.level(), {1, 0, 0.5}));
        document.edit("stroke", stroke.finish());
        QCOMPARE(stroke.fullFaces(), 1U);
        QCOMPARE(weightAt(document.project(), ninth, {0.9, 0, 0.5}), 0);
        QCOMPARE(weightAt(document.project(), ninth, {1.1, 0, 0.5}), 255);

        paintLine(document, document.paint().layers[0].id, {0.2, 1, {1, true}}, {{0.3, 0, 0.5}});
        paintLine(document, ninth, {0.3}, {{1, 0, 0.5}});
        QCOMPARE(weightAt(document.project(), ninth, {0.9, 0, 0.5}), 255);
    }

    void fillingAVastFaceStoresNoPixels()
    {
        Document document(projectOf({floorOf(2048, 2048)}));
        const LayerId layer = addLayerTo(document);
        fillAt(document, layer, {1, 0, 1});
        QCOMPARE(weightAt(document.project(), layer, {2000, 0, 17}), 255);
        QVERIFY(!document.paint().canvases.begin()->second.mask(layer).hasTiles());
        fillAt(document, layer, {1, 0, 1}, {1, true});
        QVERIFY(document.paint().canvases.empty());
    }
};

DAUB_TEST(BrushTest)

} // namespace

} // namespace daub

#include "brush_test.moc"
