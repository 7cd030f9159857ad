#include "core/document/file/project_file.h"
#include "tests/gui/editor_driver.h"
#include "tests/gui/tool_driver.h"

#include <QInputDialog>
#include <QPlainTextEdit>

namespace daub {

namespace {

/// The active layer's weight at `point`, once its rules and paths have been evaluated.
int shownWeightAt(Workspace& workspace, glm::dvec3 point)
{
    workspace.live.catchUp();
    return weightAt({.level = workspace.document.project().level, .paint = {.canvases = workspace.live.canvases()}},
                    workspace.activeLayer.id(), point);
}

class PathLaying : public ToolDriver {
public:
    PathLaying() : ToolDriver(twoFloors())
    {
        press(Qt::Key_T);
        type(find("pathWidth"), "0.3");
        for (const glm::dvec3 point : {glm::dvec3(0.5, 0, 1), {2, 0, 1}, {3.5, 0, 1}})
            drag({point});
    }

    const std::vector<PathPoint>& points() const { return paint().paths.at(0).points; }
};

class DressingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksLayAPathWhosePointsCanBeChanged()
    {
        PathLaying editor;
        QCOMPARE(editor.points().size(), 3);
        QCOMPARE(shownWeightAt(editor.workspace, {2.7, 0, 1}), 255);
        QCOMPARE(shownWeightAt(editor.workspace, {2.7, 0, 1.2}), 0);

        editor.drag({{2, 0, 1}, {2, 0, 2}, {2, 0, 3}});
        QCOMPARE(shownWeightAt(editor.workspace, {2, 0, 3}), 255);
        QCOMPARE(shownWeightAt(editor.workspace, {2, 0, 1}), 0);
        ToolDriver::type(editor.find("pointWidth"), "1.5");
        QCOMPARE(editor.points()[1].widthMetres, 1.5);
        QCOMPARE(editor.points()[0].widthMetres, 0.3);

        editor.drag({{2, 0, 3}}, Qt::ControlModifier);
        QCOMPARE(editor.points().size(), 2);
        editor.drag({{1.5, 0, 1}, {1.5, 0, 2}});
        COMPARE_NEAR(glm::distance(editor.points().at(1).position, {1.5, 0, 2}), 0, 0.02);
        editor.document().history().undo();
        QCOMPARE(editor.points().size(), 2);
    }

    void aPathIsClosedEndedAndMerged()
    {
        PathLaying editor;
        editor.drag({{2, 0, 3}});
        editor.drag({{0.5, 0, 1}});
        QVERIFY(editor.paint().paths[0].isClosed);
        editor.press(Qt::Key_Return);
        editor.drag({{3.5, 0, 3.5}});
        QCOMPARE(editor.paint().paths.size(), 2);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.paint().paths.size(), 1);

        editor.drag({{2, 0, 3}});
        ToolDriver::click(editor.find("mergePath"));
        QVERIFY(editor.paint().paths.empty());
        QCOMPARE(editor.weightAt({2, 0, 3}), 255);
    }

    void aRuleShowsInTheViewAndCanBeFrozen()
    {
        EditorDriver editor(twoFloors());
        const auto isWhiteAt = [&](glm::dvec3 point) { return editor.colorAt(point).lightness() > 150; };
        EditorDriver::clickTab(editor.find("layerPages"), 4);
        EditorDriver::chooseFromMenu(editor.find("addRule"), "Objects");
        EditorDriver::type(editor.find("ruleNames"), "node0; nothing");
        VERIFY_CONTAINS(editor.find<QLabel>("ruleProblems").text(), "\"nothing\"");
        QTRY_VERIFY(isWhiteAt({1, 0, 1}));
        QVERIFY(!isWhiteAt({3, 0, 3}));
        EditorDriver::click(editor.find("ruleInvert"));
        QTRY_VERIFY(isWhiteAt({3, 0, 3}));
        QVERIFY(!isWhiteAt({1, 0, 1}));

        editor.drag({{3, 0, 3}}, Qt::ControlModifier);
        QVERIFY(!isWhiteAt({3.1, 0, 3}));
        EditorDriver::click(editor.find("freezeRules"));
        QVERIFY(editor.paint().layers[0].rules.empty());
        QCOMPARE(editor.weightAt({3, 0, 3}), 0);
        QCOMPARE(editor.weightAt({3.8, 0, 3.8}), 255);
    }

    void fullFacesAreNamedAndStriped()
    {
        EditorDriver editor(twoFloors());
        for (int layer = 0; layer < 9; ++layer) {
            QVERIFY(!editor.find("crowding").isVisible());
            addLayerTo(editor.document(),
                       {.name = QString::number(layer), .rules = {{.kind = RuleKind::Objects, .names = {"node0"}}}});
            QTRY_VERIFY(editor.window.workspace().live.isSettled());
        }
        QVERIFY(editor.find("crowding").isVisible());
        const auto isRedNear = [&](glm::dvec3 point) {
            return std::ranges::any_of(std::array{0.0, 0.04, 0.08}, [&](double aside) {
                const QColor color = editor.colorAt(point + glm::dvec3(aside, 0, 0));
                return color.red() > color.blue() + 20;
            });
        };
        QVERIFY(isRedNear({1, 0, 1}));
        QVERIFY(!isRedNear({3, 0, 3}));
        editor.document().history().undo();
        QTRY_VERIFY(!editor.find("crowding").isVisible());
        QVERIFY(!isRedNear({1, 0, 1}));
    }

    void textStaysEditableAndNeedsNoFontToOpen()
    {
        ToolDriver editor(twoFloors());
        const auto writes = [](const QString& words) {
            return
                [words](QDialog& dialog) { WidgetDriver::find<QPlainTextEdit>(dialog, "words").setPlainText(words); };
        };
        editor.press(Qt::Key_D);
        editor.acceptDialog(writes("I"));
        ToolDriver::click(editor.find("textDecal"));
        ToolDriver::type(editor.find("decalWidth"), "0.3");
        editor.drag({{2, 0, 2}});
        QCOMPARE(decalColorAt(editor.project(), {2.01, 0, 2}), white);
        const glm::dvec2 size = editor.paint().decals.at(0).sizeMetres;

        editor.press(Qt::Key_M);
        editor.acceptDialog(writes("I   I"));
        ToolDriver::click(editor.find("editText"));
        QCOMPARE(decalColorAt(editor.project(), {2.01, 0, 2}).a, 0);
        COMPARE_NEAR(editor.paint().decals[0].sizeMetres.y, size.y, 1e-9);
        QVERIFY(editor.paint().decals[0].sizeMetres.x > 3 * size.x);

        Project elsewhere = editor.project();
        elsewhere.paint.decals[0].text->font = "No Such Font";
        saveProject(elsewhere, editor.scratch.path("text.daub"));
        const Project opened = imported(editor.scratch.path("text.daub"));
        QVERIFY(opened.paint.decals.at(0).text == elsewhere.paint.decals[0].text);
        QVERIFY(samePixels(opened.paint, editor.paint()));
    }

    void aBrushIsSavedAndChosenAgain()
    {
        EditorDriver editor(twoFloors());
        EditorDriver::chooseFromMenu(editor.find("brushPreset"), "Splatter");
        EditorDriver::type(editor.find("radius"), "0.7");
        editor.onDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Mud");
            dialog.accept();
        });
        EditorDriver::chooseFromMenu(editor.find("brushPreset"), "Save This Brush…");
        editor.drag({{1, 0, 1}, {3, 0, 1}});
        const Paint splattered = editor.paint();
        QVERIFY(!splattered.canvases.empty());

        const auto paintsTheSameWith = [&](const QString& preset) {
            editor.document().history().undo();
            EditorDriver::chooseFromMenu(editor.find("brushPreset"), preset);
            editor.drag({{1, 0, 1}, {3, 0, 1}});
            return samePixels(editor.paint(), splattered);
        };
        QVERIFY(!paintsTheSameWith("Hard"));
        EditorDriver::type(editor.find("radius"), "0.1");
        QVERIFY(paintsTheSameWith("Mud"));
    }
};

DAUB_TEST(DressingTest)

} // namespace

} // namespace daub

#include "dressing_test.moc"
