#include "core/base/io/files.h"
#include "core/sample/sample.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/voxel_scenes.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>

namespace daub {
namespace {

class FirstHourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTopViewHasNoPerspectiveAndTakesPaint()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_1, Qt::AltModifier);
        editor.press(Qt::Key_Home);
        QCOMPARE(editor.pixelOf({0.5, 0, 0.5}), editor.pixelOf({0.5, -9, 0.5}));
        QVERIFY(editor.pixelOf({1, 0, 1}).x() < editor.pixelOf({3, 0, 1}).x());
        QVERIFY(editor.pixelOf({1, 0, 1}).y() < editor.pixelOf({1, 0, 3}).y());
        editor.drag({{1, 0, 1}});
        QCOMPARE(editor.weightAt({1, 0, 1}), 255);
        QVERIFY(editor.colorAt({1.1, 0, 1.1}).red() > editor.colorAt({3, 0, 3}).red() + 100);
        QCOMPARE(editor.document().history().undoText(), "Paint: white");

        const QPoint pivot = editor.pixelOf({1, 0, 1});
        editor.turnWheel(pivot, 3);
        QVERIFY((editor.pixelOf({1, 0, 1}) - pivot).manhattanLength() <= 2);
        editor.dragPixels(Qt::MiddleButton, Qt::ShiftModifier, {pivot, pivot - QPoint(0, 40)});
        QVERIFY(!editor.viewport().camera().parallelMetres);
        QVERIFY((editor.pixelOf({1, 0, 1}) - pivot).manhattanLength() <= 2);
    }

    void theViewsTurnAboutThePlaceThatWasLookedAt()
    {
        // Walls stand between that place and the front and side views.
        EditorDriver editor(projectOf(
            {floorOf(40, 40), quad({0, -1, 40}, {40, 0, 0}, {0, 3, 0}), quad({40, -1, 40}, {0, 0, -40}, {0, 3, 0})}));
        editor.lookDownOn({10, 0, 12});
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_1, Qt::Key_0}) {
            editor.press(key, Qt::AltModifier);
            QVERIFY((editor.pixelOf({10, 0, 12}) - editor.viewport().rect().center()).manhattanLength() <= 3);
        }
        COMPARE_NEAR(glm::distance(editor.viewport().camera().eye, {10, 0, 12}), 6, 0.1);
    }

    void theHistoryOpensAtTheCurrentStep()
    {
        EditorDriver editor(twoFloors());
        for (int count = 0; count < 30; ++count)
            addLayerTo(editor.document());
        editor.showPanel("History");
        const auto& list = editor.find<QAbstractItemView>("history");
        QTRY_VERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    }

    void voxelsShowTrueToScaleFromTheFrontAndTheSide()
    {
        EditorDriver editor({.collision = {floorWithBlock()}});
        const auto isShown = [&](glm::dvec3 point) { return editor.colorAt(point).value() > 100; };
        const Box3 block = [&] {
            Box3 box;
            editor.project().collision.voxels()->forEachSolidCube({{0, 1, 0}, {4, 2, 4}}, 0, [&](glm::ivec3 voxel) {
                box.add(Box3{glm::dvec3(voxel) / 4.0, glm::dvec3(voxel + 1) / 4.0});
            });
            return box;
        }();
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_3}) {
            editor.press(key, Qt::AltModifier);
            editor.press(Qt::Key_Home);
            QVERIFY(isShown(block.min + 0.05) && isShown(block.max - 0.05));
            QVERIFY(!isShown(block.min + glm::dvec3(-0.05, 0.05, -0.05)) &&
                    !isShown(block.max + glm::dvec3(-0.1, 0.05, -0.1)));
        }
        COMPARE_NEAR(editor.viewport().camera().forward().x, 1, 1e-9);
    }

    void aProjectReopensAsItWasLeft()
    {
        EditorDriver editor(twoFloors());
        LevelScope& scope = editor.window.workspace().scope;
        scope.setHidden({{0}}, true);
        scope.setLocked({{1}}, true);
        scope.change([](Scope& edited) { edited.visibility.cutHeight = 0.5; });
        editor.press(Qt::Key_2, Qt::AltModifier);
        const Camera camera = editor.viewport().camera();
        const Scope left = *scope;
        editor.chooseFile(editor.scratch.path("left.daub"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.viewport().camera() != camera && *scope != left);
        editor.drop(editor.scratch.path("left.daub"));
        QVERIFY(editor.viewport().camera() == camera && *scope == left);
        QCOMPARE(editor.viewport().display().voxels.cutHeight, 0.5);
    }

    void collisionStartsWithGettingVoxelsAndLeavesThePaintInSight()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_VERIFY(!editor.find("voxelFacts").parentWidget()->visibleRegion().isEmpty());
        editor.document().editCollision({}, {floorWithBlock()});
        editor.press(Qt::Key_U);
        QVERIFY(editor.viewport().display().voxels.isVisible);
        editor.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!editor.viewport().display().voxels.isVisible);
    }

    void aLayersContextMenuActsOnIt()
    {
        EditorDriver editor(twoFloors());
        auto& list = editor.find<QAbstractItemView>("layers");
        const QPoint row = list.visualRect(list.model()->index(0, 0)).center();
        const auto choose = [&](const QString& text) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, row, list.viewport()->mapToGlobal(row));
            QApplication::sendEvent(list.viewport(), &event);
            auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
            const QList<QAction*> actions = menu.actions();
            QCOMPARE(actions.back()->text(), "Rename");
            const auto entry = std::ranges::find(actions, text, &QAction::text);
            QVERIFY(entry != actions.end());
            menu.setActiveAction(*entry);
            QTest::keyClick(&menu, Qt::Key_Return);
        };
        for (const QString verb : {"Hide", "Show", "Lock", "Unlock"}) {
            choose(verb);
            QTRY_COMPARE(editor.document().history().undoText(), verb + " Layer: white");
        }
        choose("Delete Layer");
        QTRY_COMPARE(editor.document().history().undoText(), "Delete Layer: white");
    }

    void noFieldClipsItsValueInASmallWindow()
    {
        Project project = makeSample();
        project.collision.placement.offset = {-123.45, 0.125, -1000};
        EditorDriver editor(project);
        editor.window.resize(1280, 720);
        int checked = 0;
        for (const Qt::Key tool :
             {Qt::Key_B, Qt::Key_G, Qt::Key_C, Qt::Key_T, Qt::Key_D, Qt::Key_M, Qt::Key_P, Qt::Key_U, Qt::Key_R}) {
            editor.press(tool);
            QTRY_COMPARE(editor.window.size(), QSize(1280, 720));
            QCoreApplication::processEvents();
            for (const QAbstractSpinBox* box : editor.window.findChildren<QAbstractSpinBox*>()) {
                if (!box->isVisible())
                    continue;
                ++checked;
                QVERIFY2(box->fontMetrics().horizontalAdvance(box->text()) <= box->findChild<QLineEdit*>()->width() - 4,
                         qPrintable(box->accessibleName() + ": " + box->text()));
            }
        }
        QVERIFY(checked > 30);
    }
};

DAUB_TEST(FirstHourTest)

} // namespace
} // namespace daub

#include "first_hour_test.moc"
