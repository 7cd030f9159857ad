#include "core/paint/decal_layer.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

namespace daub {

namespace {

Mesh wall()
{
    return quad({0, 0, 0}, {4, 0, 0}, {0, 4, 0});
}

class DecalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsUprightAndNeverMirrored()
    {
        // Its left half is on a plain object, and its right half on a mirrored one.
        TestLevel level;
        level.add(wall(), moved({-4, 0, 0}));
        level.add(wall(), moved({4, 0, 0}, {-1, 1, 1}));
        Document document(level.project());
        stampAt(document, quadrants(), {0.01, 2, 0});
        QCOMPARE(decalColorAt(document.project(), {-0.25, 2.25, 0}), red);
        QCOMPARE(decalColorAt(document.project(), {0.25, 2.25, 0}), green);
        QCOMPARE(decalColorAt(document.project(), {-0.25, 1.75, 0}), blue);
        QCOMPARE(decalColorAt(document.project(), {0.25, 1.75, 0}), white);
    }

    void onAFloorItsTopPointsToMinusZ()
    {
        Document document(projectOf({floorOf(4, 4)}));
        stampAt(document, quadrants(), {2, 0, 2});
        QCOMPARE(decalColorAt(document.project(), {1.75, 0, 1.75}), red);
        QCOMPARE(decalColorAt(document.project(), {2.25, 0, 1.75}), green);
    }

    void itTurnsAnticlockwise()
    {
        Document document(projectOf({wall()}));
        stampAt(document, quadrants(), {2, 2, 0}, {1, 90});
        QCOMPARE(decalColorAt(document.project(), {1.75, 2.25, 0}), green);
        QCOMPARE(decalColorAt(document.project(), {1.75, 1.75, 0}), red);
    }

    void itKeepsItsAspectRatioOnAStretchedObject()
    {
        TestLevel level;
        level.add(wall(), moved({}, {1, 3, 1}));
        Document document(level.project());
        stampAt(document, textureOf(4, std::vector(4, red)), {2, 2, 0}, {2});
        QCOMPARE(decalColorAt(document.project(), {2.98, 2.23, 0}), red);
        QCOMPARE(decalColorAt(document.project(), {3.02, 2, 0}).a, 0);
        QCOMPARE(decalColorAt(document.project(), {2, 2.27, 0}).a, 0);
    }

    void itDoesNotSmearAlongAFaceThatIsEdgeOn()
    {
        Document document(projectOf({wall(), floorOf(4, 4)}));
        stampAt(document, quadrants(), {2, 0.2, 0});
        QCOMPARE(decalColorAt(document.project(), {2.2, 0.05, 0}), white);
        QCOMPARE(document.paint().canvases.size(), 1U);
    }

    void changingTheListGivesWhatDrawingItAfreshDoes()
    {
        QRandomGenerator random(2);
        Document document(projectOf({floorOf(2, 4), quad({2, 0, 4}, {2, 0, 0}, {0, 0, -4})}));
        for (int decal = 0; decal < 6; ++decal)
            stampAt(document, quadrants(), {1 + random.bounded(2.0), 0, 1 + random.bounded(2.0)},
                    {1, random.bounded(360.0), 0.7});
        while (!document.paint().decals.empty()) {
            std::vector<Decal> decals = document.paint().decals;
            decals[random.bounded(int(decals.size()))].position.x += 0.3;
            decals.erase(decals.begin() + random.bounded(int(decals.size())));
            document.edit("change", setDecals(document.level(), document.paint(), decals));
            Paint afresh = document.paint();
            applyEdit(afresh, redrawDecalLayers(document.level(), afresh));
            QVERIFY(samePixels(document.paint(), afresh));
        }
        QVERIFY(document.paint().canvases.empty());
    }
};

DAUB_TEST(DecalTest)

} // namespace

} // namespace daub

#include "decal_test.moc"
