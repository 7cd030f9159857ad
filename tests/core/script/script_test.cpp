#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/scripted.h"

namespace daub {

namespace {

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pressuresTaperAStroke()
    {
        Scripted document;
        document.run(R"({"stroke": "white", "points": [[1, 0, 2], [3, 0, 2]], "pressures": [1, 0.2]})");
        QVERIFY(document.weightAt({1, 0, 2.45}) == 255 && document.weightAt({3, 0, 2.08}) == 255);
        QCOMPARE(document.weightAt({3, 0, 2.2}), 0);
    }

    void limitsConfineAStroke()
    {
        Scripted document(projectOf({floorOf(4, 4), quad({0, 0, 0}, {4, 0, 0}, {0, 2, 0})}));
        addLayerTo(document);
        document.run(
            R"({"stroke": "white", "points": [[2, 0, 0.2]], "radius": 2, "slope": [80, 100], "height": [-1, 1]})");
        QCOMPARE(document.weightAt({2, 0.98, 0}), 255);
        QVERIFY(document.weightAt({2, 1.02, 0}) == 0 && document.weightAt({2, 0, 0.5}) == 0);
    }

    void smoothingKeepsAnEvenMaskAndBlursAnEdge()
    {
        Scripted document;
        document.run(R"({"fill": "white", "at": [1, 0, 1]}, {"smooth": "white", "points": [[0, 0, 1], [2, 0, 1]]})");
        QCOMPARE(document.weightAt({0.01, 0, 1}), 255);
        COMPARE_NEAR(document.weightAt({1.97, 0, 1}) + document.weightAt({2.03, 0, 1}), 255, 20);
        QVERIFY(document.weightAt({2.03, 0, 1}) > 40);
    }

    void decalsAreEditedMergedAndErased()
    {
        Scripted document;
        document.run(R"({"decal": "sign.png", "at": [1, 0, 1]},
                        {"editDecal": [1, 0, 1], "duplicate": true, "at": [3, 0, 3], "rotation": 90, "width": 2},
                        {"editDecal": [1, 0, 1], "delete": true})");
        QVERIFY(document.decalAt({1, 0, 1}).a == 0 && document.decalAt({2.2, 0, 2.2}) == green);
        document.run(R"({"editDecal": [3, 0, 3], "merge": true},
                        {"pixels": [0, 0, 1, 1], "points": [[2.2, 0, 2.2]], "radius": 0.1},
                        {"pixels": [0, 0, 0, 1], "points": [[3, 0, 3]], "erase": true})");
        QVERIFY(document.paint().decals.empty());
        QVERIFY(document.decalAt({2.2, 0, 2.2}) == blue && document.decalAt({2.4, 0, 2.4}) == green);
        QCOMPARE(document.decalAt({3, 0, 3}).a, 0);
    }

    void layersAreEdited()
    {
        Scripted document;
        document.run(R"({"fill": "white", "at": [1, 0, 1], "extent": "material"},
                        {"editLayer": "white", "duplicate": "copy", "clear": true},
                        {"editLayer": "copy", "name": "moss", "position": 0, "locked": true})");
        QCOMPARE(document.paint().layers[0].name, "moss");
        QVERIFY(document.weightAt({3, 0, 1}, 0) == 255 && document.weightAt({3, 0, 1}, 1) == 0);
        VERIFY_CONTAINS(
            errorOf(
                [&] { document.run(R"({"editLayer": "white", "delete": true}, {"fill": "moss", "at": [1, 0, 1]})"); }),
            "actions[1].fill");
        QCOMPARE(document.paint().layers.size(), 2U);
    }

    void whatWasLockedStaysUnpaintedInTheSavedProject()
    {
        Scripted document;
        document.run(R"({"scope": {"lock": ["node1"]}}, {"stroke": "white", "points": [[1.9, 0, 1]]},
                        {"decal": "sign.png", "at": [1.9, 0, 3]},
                        {"scope": {}}, {"fill": "white", "at": [3, 0, 3], "opacity": 0.2},
                        {"editLayer": "white", "hidden": true, "locked": true})");
        saveProject(document.project(), document.scratch.path("saved.daub"));
        const Scripted opened(imported(document.scratch.path("saved.daub")));
        QVERIFY(opened.weightAt({1.9, 0, 1}) == 255 && opened.weightAt({2.1, 0, 1}) == 51);
        QVERIFY(opened.decalAt({1.6, 0, 2.8}) == red && opened.decalAt({2.1, 0, 2.8}).a == 0);
        QVERIFY(opened.paint().layers == document.paint().layers);
    }
};

DAUB_TEST(ScriptTest)

} // namespace

} // namespace daub

#include "script_test.moc"
