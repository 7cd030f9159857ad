#include "tests/gui/editor_driver.h"
#include "tests/support/image_files.h"

#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QOpenGLContext>
#include <QPointer>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

namespace daub {

namespace {

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBrushFollowsItsOptions()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::type(editor.find("radius"), "1");
        EditorDriver::type(editor.find("hardness"), "100");
        QVERIFY(!editor.find("crispEdgeNote").isVisible());
        EditorDriver::type(editor.find("opacity"), "40");
        QVERIFY(editor.find("crispEdgeNote").isVisible());
        editor.drag({{1, 0, 2}, {3, 0, 2}, {1, 0, 2}});
        QCOMPARE(editor.weightAt({2.5, 0, 2.95}), 102);
        QCOMPARE(editor.weightAt({2.5, 0, 3.05}), 0);
        QCOMPARE(editor.document().history().size(), 1U);

        EditorDriver::type(editor.find("opacity"), "100");
        for (int press = 0; press < 4; ++press)
            editor.press(Qt::Key_BracketLeft);
        editor.drag({{1, 0, 2}}, Qt::ControlModifier);
        QCOMPARE(editor.weightAt({1, 0, 2.45}), 0);
        QCOMPARE(editor.weightAt({1, 0, 2.55}), 102);
        EditorDriver::click(editor.find("erase"));
        editor.drag({{3, 0, 2}});
        QCOMPARE(editor.weightAt({3, 0, 2}), 0);
    }

    void aStrokeShowsWhileItIsDrawnAndEscTakesItBack()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        QCOMPARE(editor.colorAt({1, 0, 2}), Qt::black);
        QTest::mousePress(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({1, 0, 2}));
        editor.moveTo(editor.pixelOf({3, 0, 2}), Qt::LeftButton);
        QCOMPARE(editor.colorAt({1, 0, 2}), Qt::white);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({3, 0, 2}));
        QCOMPARE(editor.colorAt({1, 0, 2}), Qt::black);
        QVERIFY(editor.paint().canvases.empty() && !editor.document().history().canUndo());
    }

    void aPensPressureSizesOrFadesAndItsOtherEndErases()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::type(editor.find("hardness"), "100");
        editor.touchWithPen({1, 0, 1}, 0.5);
        QVERIFY(editor.weightAt({1.2, 0, 1}) == 255 && editor.weightAt({1.3, 0, 1}) == 0);

        EditorDriver::click(editor.find("strokeOptions"));
        EditorDriver::click(editor.find("pressureSizes"));
        EditorDriver::click(editor.find("pressureFades"));
        editor.touchWithPen({3, 0, 3}, 0.4);
        QCOMPARE(editor.weightAt({3.45, 0, 3}), 102);
        editor.touchWithPen({1, 0, 1}, 1, true);
        QCOMPARE(editor.weightAt({1, 0, 1}), 0);
    }

    void keysSizeAndHardenTheBrush()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_BracketRight);
        for (int step = 0; step < 5; ++step)
            editor.press(Qt::Key_BraceRight);
        editor.drag({{1, 0, 1}});
        QCOMPARE(editor.weightAt({1.53, 0, 1}), 255);
        editor.press(Qt::Key_BraceLeft);
        editor.press(Qt::Key_BraceLeft);
        editor.drag({{1, 0, 3}});
        QVERIFY(editor.weightAt({1.53, 0, 3}) > 0 && editor.weightAt({1.53, 0, 3}) < 255);
    }

    void aRingShowsTheBrushsReach()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.hover({2, 0, 2});
        QVERIFY(editor.colorAt({2.495, 0, 2}).red() > 80);
        QCOMPARE(editor.colorAt({2.6, 0, 2}), Qt::black);
    }

    void aDragOverAnEdgeDrawsNoLineThroughTheAir()
    {
        Document document(
            projectOf({floorOf(4, 4), quad({0, 2, 4}, {2, 0, 0}, {0, 0, -4}), quad({2, 0, 4}, {0, 0, -4}, {0, 2, 0})}));
        addLayerTo(document);
        EditorDriver editor(document.project());
        editor.lookDownOn({1.9, 0, 2});
        editor.drag({{1.5, 2, 2}, {3, 0, 2}});
        QCOMPARE(editor.weightAt({1.9, 2, 2}), 255);
        QCOMPARE(editor.weightAt({2.5, 0, 2}), 255);
        QCOMPARE(editor.weightAt({2, 1, 2}), 0);
    }

    void fillCoversOneFaceAndCtrlClearsIt()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_G);
        editor.drag({{1, 0, 1}});
        QCOMPARE(editor.weightAt({1.99, 0, 3.9}), 255);
        QCOMPARE(editor.weightAt({2.01, 0, 3.9}), 0);
        EditorDriver::type(editor.find("fillOpacity"), "20");
        editor.drag({{1, 0, 1}}, Qt::ControlModifier);
        QCOMPARE(editor.weightAt({1, 0, 1}), 204);
    }

    void aDecalIsStampedAsItsPreviewShowed()
    {
        EditorDriver editor(twoFloors());
        editor.stampWith(quadrants());
        editor.press(Qt::Key_2);
        editor.press(Qt::Key_D);
        EditorDriver::type(editor.find("decalWidth"), "2");
        editor.turnWheel(editor.pixelOf({2, 0, 2}), 6, Qt::ShiftModifier);
        editor.hover({2, 0, 2});
        QCOMPARE(editor.colorAt({1.2, 0, 1.2}), Qt::green);
        QVERIFY(editor.paint().canvases.empty());
        editor.drag({{2, 0, 2}});
        QCOMPARE(decalColorAt(editor.project(), {1.2, 0, 1.2}), green);
        editor.drag({{2.5, 0, 2}}, Qt::ControlModifier);
        QVERIFY(editor.paint().decals.empty() && editor.paint().canvases.empty());
    }

    void theCursorSaysWhyNothingCanBePainted()
    {
        TestLevel level;
        level.add(floorOf(2, 4));
        level.add(floorOf(2, 4), moved({2, 0, 0}));
        level.asset.json["meshes"][1]["primitives"][0]["targets"] = Json::parse(R"([{"POSITION": 0}])");
        EditorDriver editor(level.project());
        const auto& note = editor.find<QLabel>("cursorNote");
        editor.hover({1, 0, 2});
        VERIFY_CONTAINS(note.text(), "Add a layer");
        addLayerTo(editor.document());
        QVERIFY(!note.isVisible());
        editor.drag({{3.5, 0, 2}});
        QVERIFY(note.isVisible());
        VERIFY_CONTAINS(note.text(), "morphing");
        QVERIFY(editor.paint().canvases.empty());
    }

    void theLayersPanelEditsTheActiveLayer()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.drag({{1, 0, 2}});
        EditorDriver::chooseFromMenu(editor.find("addLayer"), "Flat Colour");
        editor.chooseColor(Qt::blue);
        EditorDriver::click(editor.find("layerColor"));
        editor.drag({{1, 0, 2}, {3, 0, 2}});
        QCOMPARE(editor.weightAt({1, 0, 2}), 255);
        QCOMPARE(editor.colorAt({1, 0, 2}), Qt::blue);
        EditorDriver::click(editor.find("lowerLayer"));
        QCOMPARE(editor.colorAt({1, 0, 2}), Qt::white);

        EditorDriver::type(editor.find("layerRoughness"), "25");
        EditorDriver::clickTab(editor.find("layerPages"), 2);
        EditorDriver::type(editor.find("layerSize"), "3");
        EditorDriver::choose(editor.find("layerTiling"), 2);
        EditorDriver::clickTab(editor.find("layerPages"), 3);
        EditorDriver::chooseFromMenu(editor.find("layerTexture"), "Sand");
        auto& list = editor.find<QListWidget>("layers");
        QTest::keyClick(&list, Qt::Key_F2);
        QTest::keyClicks(list.findChild<QLineEdit*>(), "<b>mud");
        QTest::keyClick(list.findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(editor.paint().layers[0].name, "<b>mud");
        const Layer layer = editor.paint().layers[0];
        QVERIFY(layer.roughness == 0.25 && layer.sizeMetres == 3 && layer.tiling == Tiling::Planar &&
                layer.texture->name == "Sand");

        EditorDriver::clickRow(list, 0);
        EditorDriver::click(editor.find("removeLayer"));
        QVERIFY(editor.paint().layers == std::vector{layer});
    }

    void aLargeBrushPaintsInTheBackgroundAndAsOneStep()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::type(editor.find("radius"), "2.5");
        QTest::mousePress(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({0.5, 0, 0.5}));
        QTRY_COMPARE(editor.weightAt({0.5, 0, 0.5}), 255);
        editor.moveTo(editor.pixelOf({3.5, 0, 3.5}), Qt::LeftButton);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, editor.pixelOf({3.5, 0, 3.5}));
        QVERIFY(editor.paint().canvases.empty());

        editor.drag({{0.5, 0, 0.5}, {3.5, 0, 0.5}, {3.5, 0, 3.5}});
        QVERIFY(editor.weightAt({3.5, 0, 3.5}) == 255 && editor.weightAt({0.2, 0, 3.8}) == 0);
        QCOMPARE(editor.document().history().size(), 1U);
    }

    void aDecalBecomesAMeshAndBack()
    {
        EditorDriver editor(twoFloors());
        editor.stampWith(textureOf(1, {red}));
        editor.press(Qt::Key_2);
        EditorDriver::click(editor.find("decalAsMesh"));
        editor.drag({{2, 0, 2}});
        editor.press(Qt::Key_M);
        QVERIFY(editor.paint().canvases.empty() && editor.colorAt({2.2, 0, 2.2}) == Qt::red);
        EditorDriver::click(editor.find("placedAsMesh"));
        QVERIFY(decalColorAt(editor.project(), {2.2, 0, 2.2}) == red && editor.colorAt({2.2, 0, 2.2}) == Qt::red);
    }

    void aFaintStrokeOfANewLayerShows()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        EditorDriver::chooseFromMenu(editor.find("addLayer"), "Flat Colour");
        EditorDriver::type(editor.find("opacity"), "40");
        editor.drag({{1, 0, 2}, {3, 0, 2}});
        QVERIFY(editor.colorAt({2, 0, 2}).red() > 60);
    }

    void aTintShowsWhileItIsChosenAndCancellingTakesItBack()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.drag({{1, 0, 2}});
        editor.onDialog([&](QDialog& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::blue);
            QCOMPARE(editor.colorAt({1.1, 0, 2}), Qt::blue);
            dialog.reject();
        });
        EditorDriver::click(editor.find("layerColor"));
        QCOMPARE(editor.colorAt({1.1, 0, 2}), Qt::white);
        QCOMPARE(editor.document().history().size(), 1U);
    }

    void theSunAndTheExposureChangeTheLight()
    {
        Document document(twoFloors());
        fillAt(document, addLayerTo(document, {.color = {0.6, 0.6, 0.6, 1}}), {1, 0, 2});
        EditorDriver editor(document.project());
        const int usual = editor.colorAt({1, 0, 2}).red();
        editor.trigger("lighting");
        QTest::mouseClick(&editor.find("sun"), Qt::LeftButton, {}, {2, 75});
        const int atDusk = editor.colorAt({1, 0, 2}).red();
        QVERIFY(atDusk < usual - 20);
        EditorDriver::type(editor.find("exposure"), "1");
        QVERIFY(editor.colorAt({1, 0, 2}).red() > atDusk + 20);
        EditorDriver::click(editor.find("resetLighting"));
        QCOMPARE(editor.colorAt({1, 0, 2}).red(), usual);
    }

    void aDroppedSkyLightsTheLevelAndIsKeptWithTheProject()
    {
        Document document(twoFloors());
        fillAt(document, document.paint().layers[0].id, {1, 0, 2});
        EditorDriver editor(document.project());
        const auto isGreen = [&] { return editor.colorAt({1, 0, 2}).green() > editor.colorAt({1, 0, 2}).red() + 100; };
        const QByteArray green = QByteArray::fromHex("00800080");
        editor.drop(editor.scratch.write("green.hdr", radianceFile(green, green)));
        QTRY_VERIFY(isGreen());
        editor.chooseFile(editor.scratch.path("lit.daub"));
        QVERIFY(editor.window.features().files.projects().saveAs());

        editor.document().reset(document.project());
        editor.lookDownOn({2, 0, 2});
        QVERIFY(!isGreen());
        QVERIFY(editor.window.features().files.projects().open(editor.scratch.path("lit.daub")));
        QTRY_VERIFY(isGreen());
    }

    void aNewContextShowsTheSamePaintAndTakesMore()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_2);
        editor.drag({{1, 0, 1}});
        const QPointer<QOpenGLContext> first = editor.viewport().context();
        const QPointer<QWindow> firstWindow = editor.window.windowHandle();
        editor.viewport().recoverFromLoss();
        QTRY_VERIFY(!first && !firstWindow && editor.viewport().isValid());
        const QPoint painted = editor.viewport().mapToGlobal(editor.pixelOf({1, 0, 1.2}));
        QTRY_COMPARE(editor.window.screen()->grabWindow(0).toImage().pixelColor(painted), Qt::white);
        editor.drag({{3, 0, 3}});
        QCOMPARE(editor.colorAt({3, 0, 3.1}), Qt::white);
        editor.document().history().goTo(0);
        QCOMPARE(editor.colorAt({1, 0, 1.2}), Qt::black);
    }

    void theViewStopsWhenItsContextKeepsBeingLost()
    {
        EditorDriver editor(twoFloors());
        QSignalSpy renewals(&editor.viewport(), &Viewport::windowContextLost);
        for (int loss = 1; loss <= 4; ++loss) {
            editor.viewport().recoverFromLoss();
            QVERIFY(renewals.wait());
            QCOMPARE(std::exchange(editor.drawingFailures, {}).size(), loss == 4 ? 1 : 0);
        }
    }

    void oneDragOfASliderIsOneStep()
    {
        EditorDriver editor(twoFloors());
        auto* slider = editor.find("layerSoftness").findChild<QSlider*>();
        const int middle = slider->height() / 2;
        QTest::mousePress(slider, Qt::LeftButton, {}, {5, middle});
        for (const int x : {30, 60, slider->width() + 50})
            QTest::mouseMove(slider, {x, middle});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width() + 50, middle});
        QCOMPARE(editor.paint().layers[0].softness, 1);
        QCOMPARE(editor.document().history().size(), 1U);
    }

    void navigationKeepsThePointUnderTheCursor()
    {
        EditorDriver editor(twoFloors());
        const glm::dvec3 point(1, 0, 1);
        const QPoint pixel = editor.pixelOf(point);
        const auto isAt = [&](QPoint place) { return (editor.pixelOf(point) - place).manhattanLength() <= 3; };
        const Camera& camera = editor.viewport().camera();

        editor.turnWheel(pixel, 2);
        QVERIFY(camera.eye.y < 5 && isAt(pixel));
        editor.dragPixels(Qt::LeftButton, Qt::AltModifier, {pixel, pixel + QPoint(60, -80)});
        QVERIFY(camera.yawRadians < -0.1 && isAt(pixel));
        editor.dragPixels(Qt::MiddleButton, {}, {pixel, pixel + QPoint(50, 20)});
        QVERIFY(isAt(pixel + QPoint(50, 20)));
        QVERIFY(editor.paint().canvases.empty());

        editor.lookDownOn({50, 0, 50});
        editor.press(Qt::Key_F);
        for (const glm::dvec3& corner : {glm::dvec3(0, 0, 0), {4, 0, 4}})
            QVERIFY(editor.viewport().rect().contains(editor.pixelOf(corner)));
    }

    void keysFlyWhileTheRightButtonIsHeld()
    {
        EditorDriver editor(twoFloors());
        editor.press(Qt::Key_B);
        QTest::mousePress(&editor.viewport(), Qt::RightButton);
        QTest::keyPress(&editor.viewport(), Qt::Key_D);
        QTRY_VERIFY(editor.viewport().camera().eye.x > 2.05);
        QTest::keyRelease(&editor.viewport(), Qt::Key_D);
        QTest::mouseRelease(&editor.viewport(), Qt::RightButton);
        QVERIFY(editor.find<QAction>("brush").isChecked());
    }
};

DAUB_TEST(PaintingTest)

} // namespace

} // namespace daub

#include "painting_test.moc"
