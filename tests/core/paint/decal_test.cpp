#include "core/document/file/project_file.h"
#include "core/paint/decal/decal_layer.h"
#include "core/sample/shapes.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/scripted.h"

#include <QRandomGenerator>

namespace daub {

namespace {

Mesh wall()
{
    return quad({0, 0, 0}, {4, 0, 0}, {0, 4, 0});
}

/// A floor that runs on under a wall at x = 2, and another wall 20 cm behind the one at z = 0.
Project twoRooms()
{
    return projectOf(
        {floorOf(4, 4), quad({2, 0, 0}, {0, 0, 4}, {0, 3, 0}), wall(), quad({0, 0, -0.2}, {4, 0, 0}, {0, 4, 0})});
}

const QByteArray decalsAtTheWalls =
    R"({"decal": "sign.png", "at": [1.8, 0, 2]}, {"decal": "sign.png", "at": [1, 2, 0]})";

class DecalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsUprightAndNeverMirrored()
    {
        // The decal's left half is on a plain object, and its right half on a mirrored one.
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

    void itStopsAtWallsUnlessToldToGoThrough()
    {
        Scripted document(twoRooms());
        document.run(decalsAtTheWalls);
        QCOMPARE(document.decalAt({1.98, 0, 2.2}), white);
        QCOMPARE(document.decalAt({2.02, 0, 2.2}).a, 0);
        QCOMPARE(document.decalAt({1.2, 1.8, 0}), white);
        QCOMPARE(document.decalAt({1.2, 1.8, -0.2}).a, 0);
        QVERIFY(!decalAt(document.level(), document.paint().decals, surfaceAt(document.level(), {2.2, 0, 2})));

        document.run(R"({"editDecal": [1.8, 0, 2], "throughWalls": true},
                        {"decal": "sign.png", "at": [3, 2, 0], "throughWalls": true})");
        QCOMPARE(document.decalAt({2.2, 0, 2.2}), white);
        QCOMPARE(document.decalAt({3.2, 1.8, -0.2}), white);
        saveProject(document.project(), document.scratch.path("a.daub"));
        QVERIFY(samePixels(imported(document.scratch.path("a.daub")).paint, document.paint()));
    }

    void aHiddenWallDoesNotStopItButALockedOneDoes()
    {
        for (const QByteArray how : {"hide", "lock"}) {
            Scripted document(twoRooms());
            document.run(R"({"scope": {")" + how + R"(": ["node1"]}},)" + decalsAtTheWalls);
            document.run(R"({"editDecal": [1.8, 0, 2], "rotation": 1})");
            QCOMPARE(document.decalAt({2.2, 0, 2.2}).a, how == "hide" ? 255 : 0);
        }
    }

    void inAVersionOneProjectItStillGoesThrough()
    {
        Scripted document(twoRooms());
        document.run(decalsAtTheWalls);
        saveProject(document.project(), document.scratch.path("new.daub"));
        ZipReader saved(readFile(document.scratch.path("new.daub")));
        Json json = parseJson(saved.read("project.json"));
        json["version"] = 1;
        for (Json& decal : json["decals"])
            decal.erase("reach");
        std::vector<ZipEntry> parts{{"project.json", dumpJson(json)}, {"masks.bin"}, {"decals.bin"}};
        for (const char* name : {"level.glb", "textures/0"})
            parts.push_back({name, saved.read(name)});
        const Project old = imported(document.scratch.write("a.daub", packZip(parts)));
        QCOMPARE(decalColorAt(old, {2.2, 0, 2.2}), white);
        QCOMPARE(decalColorAt(old, {1.2, 1.8, -0.2}), white);
    }

    void itCrossesOntoAReversedTriangleOnlyIfThatIsDoubleSided()
    {
        for (const bool isDoubleSided : {true, false}) {
            TestLevel level;
            level.asset.json["materials"][0]["doubleSided"] = isDoubleSided;
            level.add(floorOf(2, 4));
            level.add(quad({2, 0, 0}, {2, 0, 0}, {0, 0, 4}));
            Document document(level.project());
            stampAt(document, quadrants(), {1.9, 0.01, 2});
            QCOMPARE(decalColorAt(document.project(), {2.2, 0, 1.8}), isDoubleSided ? green : Rgba8());
        }
    }

    void itWrapsRoundAPillarAlsoWithItsCentreInside()
    {
        Mesh pillar;
        addLathe(pillar, {{1, 0}, {1, 3}}, 72);
        Document document(projectOf({pillar}));
        Decal decal = placeDecal(document.level(), surfaceAt(document.level(), {0.01, 1.5, 1}), quadrants(), {1.2});
        decal.position.z -= 0.05;
        document.edit("stamp", stampDecal(document.level(), document.paint(), decal));
        QCOMPARE(decalColorAt(document.project(), {-0.5, 1.8, 0.866}), red);
        QCOMPARE(decalColorAt(document.project(), {0.5, 1.2, 0.866}), white);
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
