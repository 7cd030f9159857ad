#include "core/sample/builtin_textures.h"
#include "tests/gui/editor_driver.h"
#include "widgets/controls/banner.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace daub {

namespace {

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewFollowsTheProjectsSettings()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.trigger("density");
        const QImage before = editor.viewport().grabFramebuffer();
        editor.document().edit("density", {.settings = PaintSettings{.texelsPerMetre = 64}});
        QVERIFY(editor.viewport().grabFramebuffer() != before);
    }

    void aHiddenOrLockedLayerTakesNoPaint()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.drag({{1, 0, 1}});
        EditorDriver::clickSwitch(editor.find("layers"), 0, SwitchDelegate::HiddenRole);
        editor.drag({{3, 0, 3}});
        QCOMPARE(editor.colorAt({1, 0, 1}), Qt::black);

        QTest::keyClick(&editor.find("layers"), Qt::Key_Space);
        EditorDriver::clickSwitch(editor.find("layers"), 0, SwitchDelegate::LockedRole);
        editor.drag({{3, 0, 3}});
        VERIFY_CONTAINS(editor.find<QLabel>("cursorNote").text(), "locked");
        QCOMPARE(editor.colorAt({1, 0, 1}), Qt::white);
        QCOMPARE(editor.weightAt({3, 0, 3}), 0);
        QVERIFY(!editor.find("clearLayer").isEnabled());
    }

    void aLayerIsDuplicatedShownAloneAndCleared()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.drag({{1, 0, 1}});
        EditorDriver::click(editor.find("duplicateLayer"));
        QVERIFY(editor.paint().layers.size() == 2 && editor.weightAt({1, 0, 1}) == 255);

        EditorDriver::click(editor.find("clearLayer"));
        editor.drag({{3, 0, 3}});
        QVERIFY(editor.weightAt({1, 0, 1}) == 0 && editor.colorAt({1, 0, 1}) == Qt::white);
        EditorDriver::click(editor.find("soloLayer"));
        QVERIFY(editor.colorAt({1, 0, 1}) == Qt::black && editor.colorAt({3.1, 0, 3}) == Qt::white);
        EditorDriver::click(editor.find("lowerLayer"));
        EditorDriver::click(editor.find("raiseLayer"));
        QCOMPARE(weightAt(editor.project(), editor.paint().layers[1].id, {3, 0, 3}), 255);
    }

    void theLibraryOffersTheUsersFolders()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.scratch.write("moss.PNG", textureOf(1, {green})->bytes);
        editor.scratch.write("notes.txt", "no image");
        editor.chooseFile(editor.scratch.path(""));
        EditorDriver::click(editor.find("addFolder"));
        auto& library = editor.find<QListWidget>("library");
        QTRY_COMPARE(library.count(), 1);
        QTRY_COMPARE(library.item(0)->icon().pixmap(32).toImage().pixelColor(16, 16), Qt::green);

        EditorDriver::clickRow(library, 0);
        EditorDriver::click(editor.find("useAsLayer"));
        editor.drag({{1, 0, 1}});
        QVERIFY(editor.paint().layers.at(0).name == "moss" && editor.weightAt({1, 0, 1}) == 255);
        EditorDriver::click(editor.find("useAsDecal"));
        editor.drag({{3, 0, 3}});
        QCOMPARE(decalColorAt(editor.project(), {3, 0, 3}), green);

        EditorDriver::click(editor.find("removeFolder"));
        QCOMPARE(library.count(), std::ssize(builtinTextures()));
    }

    void setsInSubfoldersAreFoundSearchedAndCorrected()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        for (const char* name :
             {"stone/slate_color.png", "stone/slate_normal_gl.png", "stone/slate_gloss.png", "wood/oak.png"})
            editor.scratch.write(name, quadrants()->bytes);
        editor.chooseFile(editor.scratch.path(""));
        EditorDriver::click(editor.find("addFolder"));
        auto& library = editor.find<QListWidget>("library");
        QTRY_COMPARE(library.count(), 2);
        EditorDriver::type(editor.find("librarySearch"), "STONE sla");
        QVERIFY(!library.isRowHidden(0) && library.isRowHidden(1));
        EditorDriver::clickRow(library, 0);
        EditorDriver::click(editor.find("useAsLayer"));
        QVERIFY(editor.paint().layers.at(0).normalMap && editor.paint().layers[0].roughnessMap.isInverted);

        EditorDriver::clickTab(editor.find("layerPages"), 3);
        QWidget& roughness = editor.find("layerRoughnessMap");
        VERIFY_CONTAINS(roughness.findChild<QPushButton*>()->toolTip(), "slate_gloss.png");
        EditorDriver::choose(*roughness.findChild<QComboBox*>(), 1);
        QVERIFY(editor.paint().layers[0].roughnessMap.channel == 1 &&
                !editor.paint().layers[0].roughnessMap.isInverted);
    }

    void aDroppedFileOfASetBecomesAWholeLayer()
    {
        EditorDriver editor(projectOf({floorOf(4, 4)}));
        editor.scratch.write("slate_color.png", quadrants()->bytes);
        editor.drop(editor.scratch.write("slate_height.png", quadrants()->bytes));
        QTRY_COMPARE(editor.paint().layers.size(), 1U);
        const Layer& layer = editor.paint().layers[0];
        QVERIFY(layer.name == "slate" && layer.texture && layer.heightMap.image);
    }

    void aRowThatIsMovedReordersTheLayers()
    {
        EditorDriver editor(twoFloors());
        addLayerTo(editor.document(), {.name = "middle"});
        addLayerTo(editor.document(), {.name = "top"});
        auto& list = editor.find<QListWidget>("layers");
        list.model()->moveRow({}, 0, {}, 3);
        QCOMPARE(editor.paint().layers[0].name, "top");
        QCOMPARE(list.item(2)->text(), "top");
        editor.document().history().undo();
        QCOMPARE(list.item(0)->text(), "top");
    }

    void imagesAreDraggedFromTheLibrary()
    {
        EditorDriver editor(twoFloors());
        QWidget& library = editor.find("library");
        EditorDriver::dragRow(library, 0, editor.viewport(), editor.pixelOf({1, 0, 1}));
        QVERIFY(editor.weightAt({1, 0, 3}) == 255 && editor.weightAt({3, 0, 3}) == 0);
        EditorDriver::dragRow(library, 1, editor.find("layerMaterial"), {5, 5});
        EditorDriver::dragRow(library, 2, *editor.find<QListWidget>("layers").viewport(), {5, 5});
        QVERIFY(editor.paint().layers.at(1).texture == builtinTextures()[1]);
        QVERIFY(editor.paint().layers.at(2).texture == builtinTextures()[2]);

        EditorDriver::choose(editor.find("shelves"), 1);
        EditorDriver::dragRow(library, 0, editor.viewport(), editor.pixelOf({3, 0, 3}));
        QVERIFY(decalColorAt(editor.project(), {3, 0, 3}).a > 128);
    }

    void hiddenAndLockedObjectsTakeNoPaint()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.showPanel("Objects");
        QWidget& objects = editor.find("objects");
        EditorDriver::clickSwitch(objects, 1, SwitchDelegate::HiddenRole);
        editor.drag({{1.9, 0, 1}});
        QVERIFY(editor.colorAt({3, 0, 3}) != Qt::black);
        QVERIFY(editor.weightAt({1.9, 0, 1}) == 255 && editor.weightAt({2.05, 0, 1}) == 0);
        EditorDriver::click(editor.find("showAllObjects"));
        QCOMPARE(editor.colorAt({3, 0, 3}), Qt::black);

        EditorDriver::type(editor.find("objectSearch"), "DE1");
        EditorDriver::clickRow(objects, 0);
        EditorDriver::click(editor.find("lockObjects"));
        editor.press(Qt::Key_D);
        editor.drag({{1.95, 0, 3}});
        QVERIFY(decalColorAt(editor.project(), {1.95, 0, 3}).a > 0);
        QCOMPARE(decalColorAt(editor.project(), {2.02, 0, 3}).a, 0);
    }

    void objectsAreHiddenAndIsolatedFromTheListAndTheView()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        const auto shown = [&] {
            return std::pair(editor.colorAt({1, 0, 1}) == Qt::black, editor.colorAt({3, 0, 1}) == Qt::black);
        };
        editor.showPanel("Objects");
        EditorDriver::clickRow(editor.find("objects"), 0);
        EditorDriver::click(editor.find("isolateObjects"));
        QCOMPARE(shown(), std::pair(true, false));
        EditorDriver::click(editor.find("hideObjects"));
        QCOMPARE(shown(), std::pair(false, false));

        editor.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        editor.hover({3, 0, 3});
        editor.press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(shown(), std::pair(false, true));
        editor.press(Qt::Key_H);
        QCOMPARE(shown(), std::pair(false, false));
    }

    void aHeightCutLetsTheBrushUnderARoof()
    {
        EditorDriver editor(projectOf({floorOf(4, 4), quad({0, 2, 4}, {4, 0, 0}, {0, 0, -4})}));
        addLayerTo(editor.document());
        editor.press(Qt::Key_2);
        editor.showPanel("Objects");
        EditorDriver::click(editor.find("cut"));
        editor.drag({{2, 0, 2}});
        QVERIFY(editor.weightAt({2, 0, 2}) == 255 && editor.weightAt({2, 2, 2}) == 0);
        QCOMPARE(editor.colorAt({2.1, 0, 2}), Qt::white);
        EditorDriver::type(editor.find("cutHeight"), "3");
        QCOMPARE(editor.colorAt({2.1, 0, 2}), Qt::black);
        EditorDriver::type(editor.find("cutHeight"), "1");
        EditorDriver::click(editor.find("cut"));
        QCOMPARE(editor.colorAt({2.1, 0, 2}), Qt::black);
    }

    void theViewsShowMasksDensityAndFaces()
    {
        EditorDriver editor(twoFloors());
        const LayerId layer = editor.paint().layers[0].id;
        fillAt(editor.document(), layer, {1, 0, 1}, {.opacity = 0.4});
        editor.press(Qt::Key_3);
        QVERIFY(editor.colorAt({1, 0, 1}).red() > editor.colorAt({3, 0, 1}).red() + 60);

        editor.press(Qt::Key_5);
        QCOMPARE(editor.colorAt({1, 0, 1}), editor.colorAt({0.5, 0, 3}));
        QVERIFY(editor.colorAt({1, 0, 1}) != editor.colorAt({3, 0, 1}));

        editor.document().edit("density", {.settings = PaintSettings{.texelsPerMetre = 512}});
        fillAt(editor.document(), layer, {3, 0, 1});
        editor.press(Qt::Key_4);
        const QColor coarse = editor.colorAt({1.1, 0, 1.1});
        const QColor right = editor.colorAt({3.1, 0, 1.1});
        QVERIFY(coarse.blue() > coarse.green() && right.green() > right.blue());
    }

    void everyControlHasANameForScreenReaders()
    {
        const EditorDriver editor(twoFloors());
        // The banner's button is named by its offer.
        editor.find<Banner>("banner").offer("The level has changed.", "Reimport", [] {});
        for (QWidget* widget : editor.window.findChildren<QWidget*>()) {
            if (!widget->focusPolicy() || widget->focusProxy() || widget->objectName().startsWith("qt_") ||
                widget->inherits("QTabBar") || widget->inherits("QMenu") ||
                widget->parent()->inherits("QComboBoxPrivateContainer"))
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
        }
    }
};

DAUB_TEST(PanelsTest)

} // namespace

} // namespace daub

#include "panels_test.moc"
