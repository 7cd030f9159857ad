#include "core/paint/edits/layer_edits.h"
#include "editor/painting/layer_maps.h"
#include "editor/workspace/materials.h"
#include "tests/gui/editor_driver.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QMenu>

namespace daub {

namespace {

/// An editor with the layers c, b and a from the top down.
class StackedEditor : public EditorDriver {
public:
    StackedEditor() : EditorDriver(projectOf({floorOf(4, 4)}))
    {
        for (const char* name : {"a", "b", "c"})
            addLayerTo(document(), {.name = name});
    }

    QListWidget& list() const { return find<QListWidget>("layers"); }

    QString rows() const
    {
        QStringList names;
        for (int row = 0; row < list().count(); ++row)
            names << list().item(row)->text() + (list().item(row)->isSelected() ? "*" : "");
        return names.join(' ');
    }

    void selectRows(int first, int second) const
    {
        clickRow(list(), first);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list().visualItemRect(list().item(second)).center());
    }

    /// Clicks the right button on `point`, and chooses the entry with `text`.
    void chooseInView(glm::dvec3 point, const QString& text)
    {
        dragPixels(Qt::RightButton, {}, {pixelOf(point), pixelOf(point) + QPoint(1, 1)});
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const QList<QAction*> actions = menu.actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(text));
        menu.setActiveAction(*action);
        QTest::keyClick(&menu, Qt::Key_Return);
    }
};

class LayerListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectedLayersAreHiddenMovedAndDeletedInOneStepEach()
    {
        StackedEditor editor;
        const std::size_t steps = editor.document().history().size();
        editor.selectRows(1, 2);
        EditorDriver::clickSwitch(editor.list(), 1, SwitchDelegate::HiddenRole);
        const std::vector<Layer>& layers = editor.paint().layers;
        QVERIFY(layers[0].isHidden && layers[1].isHidden && !layers[2].isHidden);
        QVERIFY(!editor.find("lowerLayer").isEnabled());
        EditorDriver::click(editor.find("raiseLayer"));
        QCOMPARE(editor.rows(), "b* a* c");
        QCOMPARE(layers[0].name, "c");
        EditorDriver::click(editor.find("duplicateLayer"));
        QCOMPARE(editor.rows(), "b 2* b a 2* a c");
        EditorDriver::click(editor.find("removeLayer"));
        QCOMPARE(editor.rows(), "b* a c");
        QCOMPARE(editor.document().history().size(), steps + 4);
    }

    void selectedLayersAreSavedAsOneEntryThatKeepsTheirOrder()
    {
        StackedEditor editor;
        QDir(savedLayersFolder()).removeRecursively();
        editor.selectRows(0, 2);
        EditorDriver::click(editor.find("saveLayer"));
        editor.document().reset(twoFloors());
        EditorDriver::choose(editor.find("shelves"), 3);
        auto& library = editor.find<QListWidget>("library");
        QTRY_COMPARE(library.count(), 1);
        QCOMPARE(library.item(0)->text(), "c + a");
        EditorDriver::clickRow(library, 0);
        EditorDriver::click(editor.find("useAsLayer"));
        QCOMPARE(editor.rows(), "c* a white");
        EditorDriver::click(editor.find("useAsLayer"));
        QCOMPARE(editor.rows(), "c 2* a 2 c a white");
        QDir(savedLayersFolder()).removeRecursively();
    }

    void aLayerIsRaisedOverTheRowOfTheDecals()
    {
        StackedEditor editor;
        editor.press(Qt::Key_2);
        fillAt(editor.document(), editor.paint().layers[2].id, {2, 0, 2});
        stampAt(editor.document(), textureOf(1, {red}), {2, 0, 2});
        EditorDriver::clickRow(editor.list(), 1);
        QCOMPARE(editor.rows(), "Decals c* b a");
        QCOMPARE(editor.colorAt({2, 0, 2}), Qt::red);
        EditorDriver::click(editor.find("raiseLayer"));
        QCOMPARE(editor.rows(), "c* Decals b a");
        QCOMPARE(editor.colorAt({2, 0, 2}), Qt::white);

        EditorDriver::clickRow(editor.list(), 1);
        QVERIFY(!editor.find("removeLayer").isEnabled());
        editor.list().model()->moveRow({}, 1, {}, 4);
        QCOMPARE(editor.rows(), "c b a Decals*");
        QVERIFY(editor.paint().layers[0].liesOverDecals);
    }

    void deleteSparesADecalOnceAnotherToolIsTaken()
    {
        StackedEditor editor;
        stampAt(editor.document(), textureOf(1, {red}), {2, 0, 2});
        editor.press(Qt::Key_M);
        editor.drag({{2, 0, 2}});
        editor.press(Qt::Key_T);
        editor.press(Qt::Key_Delete);
        QTest::qWait(200); // A button's shortcut clicks it a little later.
        QCOMPARE(editor.paint().decals.size(), 1U);
    }

    void aLayersMapShowsWhereItLies()
    {
        Document document(twoFloors());
        const LayerId left = document.paint().layers[0].id;
        fillAt(document, left, {1, 0, 2});
        const auto maps = mapsOfLayers(document.level(), {}, document.paint().layers, document.paint().canvases,
                                       {Camera::lookingAt({2, 6, 2}, {2, 0, 2}), {80, 60}});
        QCOMPARE(maps.at(left).pixelColor(30, 28), Qt::white);
        QVERIFY(maps.at(left).pixelColor(50, 28).red() < 128 && maps.at(decalsRow).pixelColor(30, 28).red() < 128);
    }

    void theViewsMenuActsOnWhatWasClicked()
    {
        StackedEditor editor;
        const Camera camera = editor.viewport().camera();
        EditorDriver::clickRow(editor.list(), 1);
        editor.chooseInView({1, 0, 1}, "Fill the Face with \"b\"");
        QCOMPARE(editor.weightAt({3, 0, 3}), 255);
        EditorDriver::clickRow(editor.list(), 0);
        editor.chooseInView({1, 0, 1}, "Paint with \"b\"");
        QCOMPARE(editor.rows(), "c b* a");
        editor.chooseInView({1, 0, 1}, "Hide \"node0\"");
        QCOMPARE(editor.window.workspace().scope->visibility.hidden.size(), 1U);
        QVERIFY(editor.viewport().camera() == camera);

        editor.dragPixels(Qt::RightButton, {}, {{100, 100}, {140, 100}, {100, 100}});
        QVERIFY(!QApplication::activePopupWidget());
    }
};

DAUB_TEST(LayerListTest)

} // namespace

} // namespace daub

#include "layer_list_test.moc"
