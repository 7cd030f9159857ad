#include "tests/gui/tool_driver.h"

#include <QLabel>

namespace daub {

namespace {

/// A floor 4 m square, with a wall 2 m high along its far edge, seen from the front.
class Corner : public ToolDriver {
public:
    Corner() : ToolDriver(projectOf({floorOf(4, 4), quad({0, 0, 0}, {4, 0, 0}, {0, 2, 0})}))
    {
        addLayerTo(document());
        view.camera = Camera::lookingAt({2, 4, 5}, {2, 0, 0});
        type(find("radius"), "1.5");
        type(find("hardness"), "100");
        click(find("limitOptions"));
    }
};

/// `quadrants`, 2 m wide in the middle of two floors, and the tool that edits it.
class PlacedDecal : public ToolDriver {
public:
    PlacedDecal() : ToolDriver(twoFloors())
    {
        stampAt(document(), quadrants(), {2, 0, 2}, {.widthMetres = 2});
        press(Qt::Key_M);
        drag({{2.2, 0, 2}});
    }

    Rgba8 decalAt(glm::dvec3 point) { return decalColorAt(project(), point); }
};

/// Writes down what the tool box tells it.
class ListeningTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override { return {}; }
    QWidget* createOptions() override { return nullptr; }
    Feedback hover(const Pointer& /*pointer*/) const override { return {}; }
    std::unique_ptr<Drag> press(const Pointer& /*pointer*/) override { return nullptr; }
    void activate() override { heard << "activate"; }
    void deactivate() override { heard << "deactivate"; }
    void cancel() override { heard << "cancel"; }
    bool takeKey(QKeyCombination key) override
    {
        heard << QKeySequence(key).toString();
        return true;
    }

    QStringList heard;
};

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aToolTakesKeysAndIsCancelledAndDeactivated()
    {
        ToolDriver editor(twoFloors());
        auto& tool = dynamic_cast<ListeningTool&>(editor.tools.add(std::make_unique<ListeningTool>(editor.workspace)));
        editor.tools.choose(tool);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape, Qt::Key_B, Qt::Key_Return})
            editor.press(key);
        QCOMPARE(tool.heard, QStringList({"activate", "Return", "cancel", "deactivate"}));
    }

    void escLetsGoOfTheSelectedDecal()
    {
        PlacedDecal editor;
        QVERIFY(editor.find("deleteDecal").isEnabled());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.find("deleteDecal").isEnabled());
    }

    void anotherProjectEndsAStroke()
    {
        ToolDriver editor(twoFloors());
        editor.tools.press(editor.pointerAt({1, 0, 1}));
        QCOMPARE(editor.weightAt({1, 0, 1}), 255);
        editor.document().reset(projectOf({floorOf(9, 9)}));
        editor.tools.release(editor.pointerAt({2, 0, 2}));
        QVERIFY(editor.document().level().bounds().max.x == 9 && editor.paint().canvases.empty());
    }
    void shiftSmoothsAnEdgeAcrossFaces()
    {
        ToolDriver editor(twoFloors());
        fillAt(editor.document(), editor.paint().layers[0].id, {1, 0, 2});
        editor.drag({{2, 0, 2}}, Qt::ShiftModifier);
        COMPARE_NEAR(editor.weightAt({1.998, 0, 2}), 128, 20);
        COMPARE_NEAR(editor.weightAt({2.002, 0, 2}), 128, 20);
        QVERIFY(editor.weightAt({1.998, 0, 3}) == 255 && editor.weightAt({2.002, 0, 3}) == 0);
    }

    void iPicksTheLayerUnderTheCursorAndKeepsTheTool()
    {
        ToolDriver editor(twoFloors());
        editor.drag({{1, 0, 1}});
        ToolDriver::chooseFromMenu(editor.find("addLayer"), "Sand");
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
        ToolDriver editor(level.project());
        addLayerTo(editor.document());

        editor.press(Qt::Key_G);
        ToolDriver::choose(editor.find("fillExtent"), 1);
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.weightAt({0.5, 0, 2.5}) == 255 && editor.weightAt({2.5, 0, 0.5}) == 0);
        ToolDriver::choose(editor.find("fillExtent"), 2);
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.weightAt({2.5, 0, 0.5}) == 255 && editor.weightAt({2.5, 0, 2.5}) == 0);
        ToolDriver::click(editor.find("fillErase"));
        editor.drag({{0.5, 0, 0.5}});
        QVERIFY(editor.paint().canvases.empty());
    }

    void aStraightLineIgnoresTheWayBetween()
    {
        ToolDriver editor(twoFloors());
        ToolDriver::click(editor.find("lines"));
        editor.drag({{1, 0, 1}, {2, 0, 3}, {3, 0, 1}});
        QVERIFY(editor.weightAt({2, 0, 1}) == 255 && editor.weightAt({2, 0, 3}) == 0);
        editor.press(Qt::Key_L);
        editor.drag({{1, 0, 1}, {2, 0, 3}, {3, 0, 1}});
        QCOMPARE(editor.weightAt({2, 0, 3}), 255);
    }

    void aTipGivesEachDabItsShape()
    {
        ToolDriver editor(twoFloors());
        std::vector<Rgba8> leftHalf(std::size_t(64) * 64);
        for (std::size_t i = 0; i < leftHalf.size(); ++i)
            leftHalf[i] = i % 64 < 32 ? white : Rgba8{0, 0, 0, 0};
        editor.chooseFile(editor.scratch.write("tip.png", textureOf(64, leftHalf)->bytes));
        ToolDriver::chooseFromMenu(editor.find("tip"), QString::fromUtf16(u"Image File…"));
        ToolDriver::type(editor.find("hardness"), "100");
        ToolDriver::type(editor.find("spacing"), "200");
        ToolDriver::choose(editor.find("turnTip"), 0);
        editor.drag({{0.75, 0, 2}, {3.5, 0, 2}});
        for (const double centre : {0.75, 2.75})
            QVERIFY(editor.weightAt({centre - 0.25, 0, 2}) == 255 && editor.weightAt({centre + 0.25, 0, 2}) == 0);
        QCOMPARE(editor.weightAt({1.5, 0, 2}), 0);
    }

    void aSlopeLimitKeepsPaintOffWallsOrFloors()
    {
        Corner editor;
        ToolDriver::click(editor.find("slope"));
        editor.drag({{2, 0, 0.3}});
        QVERIFY(editor.weightAt({2, 0, 0.5}) == 255 && editor.weightAt({2, 0.5, 0}) == 0);
        editor.document().history().undo();
        ToolDriver::type(editor.find("slopeTo"), "100");
        ToolDriver::type(editor.find("slopeFrom"), "80");
        editor.drag({{2, 0, 0.3}});
        QVERIFY(editor.weightAt({2, 0, 0.5}) == 0 && editor.weightAt({2, 0.5, 0}) == 255);
    }

    void aHeightLimitPaintsABand()
    {
        Corner editor;
        ToolDriver::click(editor.find("height"));
        ToolDriver::type(editor.find("heightFrom"), "0.5");
        ToolDriver::type(editor.find("heightTo"), "0.75");
        editor.drag({{2, 0.6, 0}});
        for (const auto& [height, weight] : {std::pair(0.49, 0), {0.51, 255}, {0.74, 255}, {0.76, 0}})
            QCOMPARE(editor.weightAt({2, height, 0}), weight);
    }

    void wrappingReachesWhatTheBrushCannotSee()
    {
        ToolDriver editor(projectOf({floorOf(4, 4), quad({0, -0.2, 4}, {4, 0, 0}, {0, 0, -4})}));
        addLayerTo(editor.document());
        editor.drag({{2, 0, 2}});
        QCOMPARE(editor.weightAt({2, -0.2, 2}), 0);
        ToolDriver::click(editor.find("limitOptions"));
        ToolDriver::click(editor.find("wrap"));
        editor.drag({{2, 0, 2}});
        QVERIFY(editor.weightAt({2, -0.2, 2}) > 200);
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
            editor.document().history().undo();
        QCOMPARE(editor.decalAt({1.1, 0, 1.1}), red);
    }

    void aDecalIsStampedWithItsOpacity()
    {
        ToolDriver editor(twoFloors());
        editor.stampWith(quadrants());
        editor.press(Qt::Key_D);
        ToolDriver::type(editor.find("decalOpacity"), "40");
        editor.drag({{1, 0, 1}});
        QCOMPARE(decalColorAt(editor.project(), {1, 0, 1}).a, 102);
    }

    void aDecalFollowsItsFields()
    {
        PlacedDecal editor;
        ToolDriver::type(editor.find("placedWidth"), "3");
        ToolDriver::type(editor.find("placedRotation"), "180");
        ToolDriver::type(editor.find("placedOpacity"), "40");
        QCOMPARE(editor.decalAt({3.4, 0, 3.4}), (Rgba8{255, 0, 0, 102}));
        ToolDriver::type(editor.find("placedFlatten"), "50");
        QCOMPARE(editor.paint().decals[0].finish.flatten, 0.5);
        ToolDriver::click(editor.find("placedMore"));
        ToolDriver::type(editor.find("placedDepth"), "0.25");
        QCOMPARE(editor.paint().decals[0].depthMetres, 0.25);
    }

    void decalsAreCopiedReorderedMergedAndDeleted()
    {
        PlacedDecal editor;
        // The copy's red lies on the original's white.
        const glm::dvec3 overlap(2.15, 0, 2.15);
        ToolDriver::click(editor.find("duplicateDecal"));
        QCOMPARE(editor.decalAt(overlap), red);
        ToolDriver::click(editor.find("lowerDecal"));
        QCOMPARE(editor.decalAt(overlap), white);
        ToolDriver::click(editor.find("raiseDecal"));
        QCOMPARE(editor.decalAt(overlap), red);
        ToolDriver::click(editor.find("deleteDecal"));
        QCOMPARE(editor.decalAt(overlap), white);

        ToolDriver::clickRow(editor.find("placedDecals"), 0);
        ToolDriver::click(editor.find("mergeDecal"));
        QVERIFY(editor.paint().decals.empty() && editor.decalAt(overlap) == white);
    }

    void theColourBrushPaintsAndErasesDecalPixels()
    {
        PlacedDecal editor;
        editor.press(Qt::Key_C);
        editor.chooseColor(Qt::blue);
        ToolDriver::click(editor.find("pigment"));
        editor.drag({{0.5, 0, 0.5}});
        QCOMPARE(editor.decalAt({0.5, 0, 0.5}), blue);

        editor.drag({{1.5, 0, 1.5}}, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.tools.feedback().note, "Merge");
        editor.press(Qt::Key_M);
        ToolDriver::click(editor.find("mergeDecal"));
        editor.press(Qt::Key_C);
        editor.drag({{1.5, 0, 1.5}}, Qt::ControlModifier);
        QVERIFY(editor.decalAt({1.5, 0, 1.5}).a == 0 && editor.decalAt({2.5, 0, 2.5}) == white);
    }
};

DAUB_TEST(ToolsTest)

} // namespace

} // namespace daub

#include "tools_test.moc"
