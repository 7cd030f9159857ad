#include "tests/gui/editor_driver.h"

#include <QLabel>

namespace daub {

namespace {

/// A floor 4 m square, with a wall 2 m high along its far edge, seen from the front.
class Corner : public EditorDriver {
public:
    Corner() : EditorDriver(projectOf({floorOf(4, 4), quad({0, 0, 0}, {4, 0, 0}, {0, 2, 0})}))
    {
        addLayerTo(document());
        viewport().setCamera(Camera::lookingAt({2, 4, 5}, {2, 0, 0}));
        type(find("radius"), "1.5");
        type(find("hardness"), "100");
    }
};

/// `quadrants`, 2 m wide in the middle of two floors, and the tool that edits it.
class PlacedDecal : public EditorDriver {
public:
    PlacedDecal() : EditorDriver(twoFloors())
    {
        stampAt(document(), quadrants(), {2, 0, 2}, {.widthMetres = 2});
        press(Qt::Key_M);
        drag({{2.2, 0, 2}});
    }

    Rgba8 decalAt(glm::dvec3 point) { return decalColorAt(project(), point); }
};

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shiftSmoothsAnEdgeAcrossFaces()
    {
        EditorDriver editor(twoFloors());
        fillAt(editor.document(), editor.paint().layers[0].id, {1, 0, 2});
        editor.drag({{2, 0, 2}}, Qt::ShiftModifier);
        COMPARE_NEAR(editor.weightAt({1.998, 0, 2}), 128, 20);
        COMPARE_NEAR(editor.weightAt({2.002, 0, 2}), 128, 20);
        QVERIFY(editor.weightAt({1.998, 0, 3}) == 255 && editor.weightAt({2.002, 0, 3}) == 0);
    }

    void iPicksTheLayerUnderTheCursorAndKeepsTheTool()
    {
        EditorDriver editor(twoFloors());
        editor.drag({{1, 0, 1}});
        EditorDriver::chooseFromMenu(editor.find("addLayer"), "Sand");
        editor.hover({1, 0, 1});
        editor.press(Qt::Key_I);
        editor.drag({{3, 0, 3}});
        QCOMPARE(weightAt(editor.project(), editor.paint().layers[0].id, {3, 0, 3}), 255);
        QCOMPARE(weightAt(editor.project(), editor.paint().layers[1].id, {3, 0, 3}), 0);
    }

    void fillSpreadsOverAnObjectOrAMaterial()
    {
        TestLevel level;
        Mesh pair = floorOf(1, 1);
        const Mesh second = quad({0, 0, 3}, {1, 0, 0}, {0, 0, -1});
        pair.positions.insert(pair.positions.end(), second.positions.begin(), second.positions.end());
        for (const std::uint32_t index : second.indices)
            pair.indices.push_back(index + 4);
        level.add({.positions = pair.positions, .indices = pair.indices});
        level.add(floorOf(1, 1), moved({2, 0, 0}));
        level.asset.json["materials"].push_back({{"name", "other"}});
        level.add(floorOf(1, 1), moved({2, 0, 2}), 1);
        EditorDriver editor(level.project());
        addLayerTo(editor.document());

        editor.press(Qt::Key_G);
        EditorDriver::choose(editor.find("fillExtent"), 1);
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.weightAt({0.5, 0, 2.5}) == 255 && editor.weightAt({2.5, 0, 0.5}) == 0);
        EditorDriver::choose(editor.find("fillExtent"), 2);
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.weightAt({2.5, 0, 0.5}) == 255 && editor.weightAt({2.5, 0, 2.5}) == 0);
        EditorDriver::click(editor.find("fillErase"));
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.paint().canvases.empty());
    }

    void aStraightLineIgnoresTheWayBetween()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::click(editor.find("lines"));
        editor.drag({{1, 0, 1}, {2, 0, 3}, {3, 0, 1}});
        QVERIFY(editor.weightAt({2, 0, 1}) == 255 && editor.weightAt({2, 0, 3}) == 0);
        editor.press(Qt::Key_L);
        editor.drag({{1, 0, 1}, {2, 0, 3}, {3, 0, 1}});
        QCOMPARE(editor.weightAt({2, 0, 3}), 255);
    }

    void aTipGivesEachDabItsShape()
    {
        EditorDriver editor(twoFloors());
        std::vector<Rgba8> leftHalf(std::size_t(64) * 64);
        for (std::size_t i = 0; i < leftHalf.size(); ++i)
            leftHalf[i] = i % 64 < 32 ? white : Rgba8{0, 0, 0, 0};
        editor.chooseFile(editor.scratch.write("tip.png", textureOf(64, leftHalf)->bytes));
        EditorDriver::chooseFromMenu(editor.find("tip"), QString::fromUtf16(u"Image File…"));
        EditorDriver::type(editor.find("hardness"), "100");
        EditorDriver::type(editor.find("spacing"), "200");
        EditorDriver::click(editor.find("turnTip"));
        editor.drag({{0.75, 0, 2}, {3.5, 0, 2}});
        for (const double centre : {0.75, 2.75})
            QVERIFY(editor.weightAt({centre - 0.25, 0, 2}) == 255 && editor.weightAt({centre + 0.25, 0, 2}) == 0);
        QCOMPARE(editor.weightAt({1.5, 0, 2}), 0);
    }

    void aSlopeLimitKeepsPaintOffWallsOrFloors()
    {
        Corner editor;
        EditorDriver::click(editor.find("slope"));
        editor.drag({{2, 0, 0.3}});
        QVERIFY(editor.weightAt({2, 0, 0.5}) == 255 && editor.weightAt({2, 0.5, 0}) == 0);
        editor.trigger("undo");
        EditorDriver::type(editor.find("slopeTo"), "100");
        EditorDriver::type(editor.find("slopeFrom"), "80");
        editor.drag({{2, 0, 0.3}});
        QVERIFY(editor.weightAt({2, 0, 0.5}) == 0 && editor.weightAt({2, 0.5, 0}) == 255);
    }

    void aHeightLimitPaintsABand()
    {
        Corner editor;
        EditorDriver::click(editor.find("height"));
        EditorDriver::type(editor.find("heightFrom"), "0.5");
        EditorDriver::type(editor.find("heightTo"), "0.75");
        editor.drag({{2, 0.6, 0}});
        for (const auto& [height, weight] : {std::pair(0.49, 0), {0.51, 255}, {0.74, 255}, {0.76, 0}})
            QCOMPARE(editor.weightAt({2, height, 0}), weight);
    }

    void wrappingReachesWhatTheBrushCannotSee()
    {
        EditorDriver editor(projectOf({floorOf(4, 4), quad({0, -0.2, 4}, {4, 0, 0}, {0, 0, -4})}));
        addLayerTo(editor.document());
        editor.drag({{2, 0, 2}});
        QCOMPARE(editor.weightAt({2, -0.2, 2}), 0);
        EditorDriver::click(editor.find("wrap"));
        editor.drag({{2, 0, 2}});
        QVERIFY(editor.weightAt({2, -0.2, 2}) > 200);
    }

    void aPensPressureSizesOrFadesAndItsOtherEndErases()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::type(editor.find("hardness"), "100");
        editor.touchWithPen({1, 0, 1}, 0.5);
        QVERIFY(editor.weightAt({1.2, 0, 1}) == 255 && editor.weightAt({1.3, 0, 1}) == 0);

        EditorDriver::click(editor.find("pressureSizes"));
        EditorDriver::click(editor.find("pressureFades"));
        editor.touchWithPen({3, 0, 3}, 0.4);
        QCOMPARE(editor.weightAt({3.45, 0, 3}), 102);
        editor.touchWithPen({1, 0, 1}, 1, true);
        QCOMPARE(editor.weightAt({1, 0, 1}), 0);
    }

    void aDecalIsMovedResizedAndTurnedByHand()
    {
        PlacedDecal editor;
        QCOMPARE(editor.document().history().size(), 1U);
        editor.drag({{3, 0, 3}, {2.5, 0, 2.5}});
        QVERIFY(editor.decalAt({1.6, 0, 1.6}) == red && editor.decalAt({1.4, 0, 1.4}).a == 0);

        // The knob is a quarter of its width above its top edge.
        editor.drag({{2, 0, 1.25}, {1.25, 0, 2.03}}, Qt::ShiftModifier);
        QCOMPARE(editor.decalAt({1.6, 0, 1.6}), green);
        editor.drag({{2.1, 0, 2}, {3.1, 0, 2}});
        QVERIFY(editor.decalAt({2.6, 0, 1.6}) == green && editor.decalAt({1.6, 0, 1.6}).a == 0);
        for (int step = 0; step < 3; ++step)
            editor.trigger("undo");
        QCOMPARE(editor.decalAt({1.1, 0, 1.1}), red);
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

    void aDecalIsStampedWithItsOpacity()
    {
        EditorDriver editor(twoFloors());
        editor.window.workspace().changeSettings([](ToolSettings& settings) { settings.decalImage = quadrants(); });
        editor.press(Qt::Key_D);
        EditorDriver::type(editor.find("decalOpacity"), "40");
        editor.drag({{1, 0, 1}});
        QCOMPARE(decalColorAt(editor.project(), {1, 0, 1}).a, 102);
    }

    void aDecalFollowsItsFields()
    {
        PlacedDecal editor;
        EditorDriver::type(editor.find("placedWidth"), "3");
        EditorDriver::type(editor.find("placedRotation"), "180");
        EditorDriver::type(editor.find("placedOpacity"), "40");
        QCOMPARE(editor.decalAt({3.4, 0, 3.4}), (Rgba8{255, 0, 0, 102}));
        EditorDriver::type(editor.find("placedDepth"), "0.25");
        QCOMPARE(editor.paint().decals[0].depthMetres, 0.25);
    }

    void decalsAreCopiedReorderedMergedAndDeleted()
    {
        PlacedDecal editor;
        // The copy's red lies on the original's white.
        const glm::dvec3 overlap(2.15, 0, 2.15);
        EditorDriver::click(editor.find("duplicateDecal"));
        QCOMPARE(editor.decalAt(overlap), red);
        EditorDriver::click(editor.find("lowerDecal"));
        QCOMPARE(editor.decalAt(overlap), white);
        EditorDriver::click(editor.find("raiseDecal"));
        QCOMPARE(editor.decalAt(overlap), red);
        EditorDriver::click(editor.find("deleteDecal"));
        QCOMPARE(editor.decalAt(overlap), white);

        EditorDriver::clickRow(editor.find("placedDecals"), 0);
        EditorDriver::click(editor.find("mergeDecal"));
        QVERIFY(editor.paint().decals.empty() && editor.decalAt(overlap) == white);
    }

    void theColourBrushPaintsAndErasesDecalPixels()
    {
        PlacedDecal editor;
        editor.press(Qt::Key_C);
        editor.chooseColor(Qt::blue);
        EditorDriver::click(editor.find("pigment"));
        editor.drag({{0.5, 0, 0.5}});
        QCOMPARE(editor.decalAt({0.5, 0, 0.5}), blue);

        editor.drag({{1.5, 0, 1.5}}, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.find<QLabel>("cursorNote").text(), "Merge");
        editor.press(Qt::Key_M);
        EditorDriver::click(editor.find("mergeDecal"));
        editor.press(Qt::Key_C);
        editor.drag({{1.5, 0, 1.5}}, Qt::ControlModifier);
        QVERIFY(editor.decalAt({1.5, 0, 1.5}).a == 0 && editor.decalAt({2.5, 0, 2.5}) == white);
    }
};

DAUB_TEST(ToolsTest)

} // namespace

} // namespace daub

#include "tools_test.moc"
