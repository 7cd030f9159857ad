#include "core/base/io/files.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/voxel_scenes.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QOpenGLContext>
#include <QPointer>
#include <QTreeWidget>

namespace daub {

namespace {

/// With floorWithBlock open from its file, seen from above.
struct VoxelEditor : EditorDriver {
    VoxelEditor()
    {
        saveVoxels(floorWithBlock(), path);
        drop(scratch.path("a.voxel.bin"));
        lookDownOn({2, 0, 2}, 8);
        click(find("heightColors"));
    }

    const Collision& collision() { return project().collision; }
    QString resultInRow(int row) const { return find<QTreeWidget>("probes").topLevelItem(row)->text(1); }
    bool isBlueAt(glm::dvec3 point) { return colorAt(point).blue() > 130; }

    QString path = scratch.path("a.voxel.json");
};

class VoxelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void voxelsOpenWithoutALevelAndVTogglesThem()
    {
        VoxelEditor editor;
        VERIFY_CONTAINS(editor.find<QLabel>("voxelFacts").text(), "16 × 8 × 16 voxels of 0.25 m");
        QVERIFY(editor.isBlueAt({1.1, 0.5, 3.1}));
        editor.press(Qt::Key_V);
        QVERIFY(!editor.isBlueAt({1.1, 0.5, 3.1}));
        EditorDriver::click(editor.find("showVoxels"));
        const QColor solid = editor.colorAt({3.1, 1.5, 1.1});
        EditorDriver::choose(editor.find("voxelStyle"), 1);
        QVERIFY(editor.colorAt({3.1, 1.5, 1.1}).blue() < solid.blue() - 30);
        EditorDriver::choose(editor.find("voxelStyle"), 0);
        EditorDriver::click(editor.find("heightColors"));
        QVERIFY(editor.colorAt({3.1, 1.5, 1.1}).red() > editor.colorAt({1.1, 0.5, 3.1}).red() + 60);
    }

    void theOverlayComesBackWithANewContext()
    {
        VoxelEditor editor;
        QVERIFY(editor.isBlueAt({1.1, 0.5, 3.1}));
        const QPointer<QOpenGLContext> before = editor.viewport().context();
        // Moving to another window destroys a widget's context.
        Viewport& viewport = editor.viewport();
        QWidget* home = viewport.parentWidget();
        viewport.setParent(nullptr);
        viewport.show();
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        const bool isBack = editor.isBlueAt({1.1, 0.5, 3.1});
        viewport.setParent(home);
        QVERIFY(before.isNull() && isBack);
    }

    void aProbeIsShownLivePinnedDraggedAndTyped()
    {
        VoxelEditor editor;
        editor.press(Qt::Key_P);
        editor.hover({1.1, 0.5, 3.1});
        VERIFY_CONTAINS(editor.find<QLabel>("cursorNote").text(), "Voxel: 4; 1; 12");
        VERIFY_CONTAINS(editor.find<QLabel>("cursorNote").text(), "Normal: 0; 1; 0");
        editor.drag({{1.1, 0.5, 3.1}});
        QVERIFY(glm::distance(editor.collision().probes.at(0).target, {1.1, 0.5, 3.1}) < 0.02);

        editor.drag({{1.1, 0.5, 3.1}, {3.1, 1.5, 1.1}}, Qt::ControlModifier);
        QCOMPARE(editor.collision().probes.size(), 1U);
        QVERIFY(glm::distance(editor.collision().probes[0].target, {3.1, 1.5, 1.1}) < 0.04);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.collision().probes[0].target.y < 0.6);

        for (const auto& [field, y] : {std::pair("probeOrigin", "3"), {"probeTarget", "0"}})
            for (const auto& [axis, text] : {std::pair("x", "1.2"), {"y", y}, {"z", "1.2"}})
                EditorDriver::type(EditorDriver::find(editor.find(field), axis), text);
        QCOMPARE(editor.resultInRow(0), "Hit at 2.500 m");
        EditorDriver::type(editor.find("probeName"), "Door");
        QCOMPARE(editor.collision().probes[0].name, "Door");
        EditorDriver::type(editor.find("probeReach"), "2");
        QCOMPARE(editor.resultInRow(0), "Miss");
        EditorDriver::type(EditorDriver::find(editor.find("probeOrigin"), "y"), "0.2");
        QCOMPARE(editor.resultInRow(0), "Starts inside solid");
        editor.drag({{1.2, 0, 1.2}, {0.5, 0, 1.2}});
        COMPARE_NEAR(editor.collision().probes[0].target.x, 0.5, 0.03);
    }

    void probesAnswerAgainAfterAReloadAndAreExported()
    {
        VoxelEditor editor;
        Collision collision = editor.collision();
        collision.probes = {{"+door", {1, 3, 1}, {1, 0, 1}}};
        editor.document().editCollision("probe", collision);
        saveVoxels(voxelsWhere({4, 2, 4}, 0.25, [](glm::ivec3 voxel) { return voxel.y < 4; }), editor.path);
        EditorDriver::click(editor.find("reloadVoxels"));
        QCOMPARE(editor.resultInRow(0), "Hit at 2.000 m");
        EditorDriver::type(EditorDriver::find(editor.find("voxelOffset"), "y"), "0.5");
        QCOMPARE(editor.resultInRow(0), "Hit at 1.500 m");
        EditorDriver::click(editor.find("voxelTurn"));
        QCOMPARE(editor.resultInRow(0), "Miss");
        editor.press(Qt::Key_Z, Qt::ControlModifier);

        editor.press(Qt::Key_P);
        EditorDriver::chooseFromMenu(editor.find("exportProbes"), "Copy as JSON");
        QVERIFY(parseJson(QApplication::clipboard()->text().toUtf8())["probes"][0]["distance"] == 1.5);
        editor.chooseFile(editor.scratch.path("out"));
        EditorDriver::chooseFromMenu(editor.find("exportProbes"), "Export as CSV…");
        VERIFY_CONTAINS(readFile(editor.scratch.path("out.csv")), "\"'+door\",1,3,1");

        editor.lookDownOn({90, 0, 90});
        auto& list = editor.find<QTreeWidget>("probes");
        const QPoint row = list.viewport()->mapTo(&editor.window, list.visualItemRect(list.topLevelItem(0)).center());
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, row);
        QVERIFY(editor.viewport().rect().contains(editor.pixelOf({1, 3, 1})));
        EditorDriver::click(editor.find("removeProbe"));
        QVERIFY(editor.collision().probes.empty());
    }

    void theSliceAndTheClippingBoxCutTheVoxels()
    {
        VoxelEditor editor;
        EditorDriver::click(editor.find("slice")); // It starts half way up.
        QVERIFY(editor.colorAt({3.1, 1, 1.1}).red() > 170);
        EditorDriver::click(editor.find("clipBox"));
        editor.drag({{0, 0.5, 2}, {1.5, 0.5, 2}});
        QVERIFY(!editor.isBlueAt({1.1, 0.5, 3.1}) && editor.isBlueAt({1.6, 0.5, 3.1}));
        QVERIFY(editor.collision().probes.empty());
    }

    void voxelsAreScaledRotatedRemovedAndChosen()
    {
        VoxelEditor editor;
        const QImage withBounds = editor.viewport().grab().toImage();
        QCOMPARE(editor.viewport().grab().toImage(), withBounds);
        EditorDriver::click(editor.find("gridBounds"));
        QVERIFY(editor.viewport().grab().toImage() != withBounds);
        EditorDriver::type(editor.find("voxelScale"), "2");
        QVERIFY(editor.collision().placed().isSolid({7, 2.9, 1}));
        EditorDriver::type(EditorDriver::find(editor.find("voxelRotation"), "y"), "180");
        QVERIFY(editor.collision().placed().isSolid({-7, 2.9, -1}));
        EditorDriver::click(editor.find("removeVoxels"));
        QVERIFY(!editor.collision().hasVoxels());
        editor.chooseFile(editor.path);
        EditorDriver::click(editor.find("chooseVoxels"));
        QVERIFY(editor.collision().hasVoxels());
    }

    void voxelsAreBuiltFromTheLevel()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.acceptDialog(
            [](QDialog& dialog) { EditorDriver::type(EditorDriver::find(dialog, "voxelSize"), "0.1"); });
        editor.chooseFile(editor.scratch.path("floor"));
        editor.trigger("collision");
        editor.showPanel("Voxels");
        EditorDriver::click(editor.find("buildFromLevel"));
        QCOMPARE(loadVoxels(editor.scratch.path("floor.voxel.json")).voxels->voxelSize(), 0.1);
        editor.press(Qt::Key_P);
        editor.hover({2, 0, 2});
        VERIFY_CONTAINS(editor.find<QLabel>("cursorNote").text(), "Mesh at 6.000 m, gap 0.100 m");
    }
};

DAUB_TEST(VoxelsTest)

} // namespace

} // namespace daub

#include "voxels_test.moc"
