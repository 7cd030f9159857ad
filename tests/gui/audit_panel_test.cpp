#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "tests/gui/editor_driver.h"
#include "tests/support/scan_files.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTreeWidget>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

TestRoom roomWithDoor(double width)
{
    return TestRoom().divided().cut({3, 0, 1.85}, {3.2, 2, 1.85 + width});
}

/// With no spawn yet and the roof sliced off, seen from above.
struct AuditEditor : EditorDriver {
    explicit AuditEditor(const TestRoom& room) : EditorDriver({.collision = withoutSpawn(room)})
    {
        lookDownOn({3, 0, 2}, 9);
        press(Qt::Key_U);
        type(find("auditSliceHeight"), "0.5");
    }

    static Collision withoutSpawn(const TestRoom& room)
    {
        Collision collision = room.collision();
        collision.audit = walkerAt({});
        return collision;
    }

    const AuditSetup& setup() { return project().collision.audit; }
    QString text(const char* label) const { return find<QLabel>(label).text(); }
    bool isTinted(glm::dvec3 point) { return colorAt(point).green() > colorAt(point).blue() + 25; }

    /// The titles in the list, once the audit is over.
    QStringList findings()
    {
        if (!QTest::qWaitFor([&] { return window.features().collision.auditor().state() != Auditor::State::Running; },
                             60'000))
            return {"still running"};
        QStringList titles;
        for (const QTreeWidgetItem* item : find<QTreeWidget>("findings").findItems({}, Qt::MatchContains))
            titles << item->text(0) + ' ' + item->text(1);
        return titles;
    }
};

class AuditPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpawnAndGoalsArePlacedMovedAndRemoved()
    {
        AuditEditor editor(roomWithDoor(0.3));
        editor.hover({1, 0, 2});
        QCOMPARE(editor.text("cursorNote"), "Place the spawn");
        editor.hover({2.93, 0, 3});
        QCOMPARE(editor.text("cursorNote"), "The player does not fit here");
        editor.drag({{1, 0, 2}});
        QVERIFY(glm::distance(*editor.setup().spawn, {1, 0, 2}) < 0.05);
        QCOMPARE(editor.findings(), QStringList());
        QVERIFY(editor.isTinted({2, 0, 3}) && !editor.isTinted({4.5, 0, 3}));

        editor.drag({{5, 0, 2}});
        QCOMPARE(editor.findings(), {"Too narrow: Goal 1 0.30 m"});
        editor.drag({{5, 0, 2}, {2, 0, 1}});
        QCOMPARE(editor.findings(), QStringList());
        VERIFY_CONTAINS(editor.text("auditSummary"), "Goals reached: 1 of 1");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        EditorDriver::type(editor.find("playerRadius"), "0.15");
        QCOMPARE(editor.findings(), QStringList());
        QVERIFY(editor.isTinted({4.5, 0, 3}));
        EditorDriver::type(editor.find("playerHeight"), "2.1");
        QCOMPARE(editor.findings(), {"Too low: Goal 1 2.00 m"});
        EditorDriver::type(editor.find("playerStep"), "0.4");
        EditorDriver::type(editor.find("meshTolerance"), "0.2");
        QVERIFY(editor.setup().player.step == 0.4 && editor.setup().tolerance == 0.2);
        QCOMPARE(editor.findings().size(), 1);
        EditorDriver::click(editor.find("showAudit"));
        QVERIFY(!editor.isTinted({2, 0, 3}));
        EditorDriver::click(editor.find("showAudit"));

        editor.drag({{5, 0, 2}}, Qt::ControlModifier);
        QVERIFY(editor.setup().goals.empty());
        editor.showPanel("Goals");
        EditorDriver::type(EditorDriver::find(editor.find("spawn"), "x"), "-0.1");
        editor.findings();
        VERIFY_CONTAINS(editor.text("auditProblem"), "in solid space; the nearest free place is");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.drag({{1, 0, 2}}, Qt::ControlModifier);
        QVERIFY(!editor.setup().spawn && !editor.isTinted({2, 0, 3}));
    }

    void aClickOnAFindingGoesThereAndDrawsTheRoute()
    {
        AuditEditor editor(TestRoom().cut({4.7, -1, 1.7}, {5.3, 0, 2.3}));
        editor.drag({{1, 0, 2}});
        QCOMPARE(editor.findings(), {"Hole 0.60 m"});
        editor.lookDownOn({90, 0, 90});
        EditorDriver::clickRow(editor.find("findings"), 0);
        VERIFY_CONTAINS(editor.text("findingDetails"), "At 5.00; 0.00; 2.00");
        const Camera& camera = editor.viewport().camera();
        QTRY_VERIFY(glm::distance(camera.eye, {5, 0, 2}) < 7 &&
                    glm::distance(camera.forward(), glm::normalize(glm::dvec3(5, 0, 2) - camera.eye)) < 0.15);
        const std::vector<glm::dvec3>& route = editor.window.features().collision.auditor().route();
        QVERIFY(glm::distance(route.front(), {1, 0, 2}) < 0.06 && glm::distance(route.back(), {5, 0, 2}) < 0.3);
        const QImage picture = editor.viewport().grab().toImage();
        QVERIFY(picture.pixelColor(editor.pixelOf(route[route.size() - 6])).lightness() > 220);
    }

    void aClickOnACrossSelectsItsFindingAndAWalkFacesIt()
    {
        AuditEditor editor(TestRoom().cut({4.7, -1, 1.7}, {5.3, 0, 2.3}));
        editor.drag({{1, 0, 2}});
        QCOMPARE(editor.findings(), {"Hole 0.60 m"});
        editor.hover({5, 0, 2});
        QCOMPARE(editor.text("cursorNote"), "Select: Hole");
        editor.drag({{5, 0, 2}});
        QVERIFY(editor.setup().goals.empty());
        VERIFY_CONTAINS(editor.text("findingDetails"), "At 5.00; 0.00; 2.00");
        editor.press(Qt::Key_F5);
        const Camera& camera = editor.viewport().camera();
        QVERIFY(glm::distance(camera.forward(), glm::normalize(glm::dvec3(5, 0, 2) - camera.eye)) < 0.1);
    }

    void aProjectReopensWithTheToolsThatWereOut()
    {
        EditorDriver editor(twoFloors());
        editor.document().editCollision({}, TestRoom().collision());
        for (const auto& [key, name] : {std::pair(Qt::Key_B, "paint.daub"), {Qt::Key_U, "audit.daub"}}) {
            editor.press(key);
            saveProject(editor.window.bench().snapshot(), editor.scratch.path(name));
        }
        editor.document().reset(imported(editor.scratch.path("paint.daub")));
        QVERIFY(editor.find<QAction>("painting").isChecked());
        editor.document().reset(imported(editor.scratch.path("audit.daub")));
        QVERIFY(editor.find<QAction>("audit").isChecked() && editor.viewport().display().voxels.isVisible);
    }

    void itIsCancelledAndRunsAgainAlsoAfterAReload()
    {
        AuditEditor editor(roomWithDoor(0.3));
        Collision collision = editor.project().collision;
        collision.audit = walkerAt(glm::dvec3(1, 1, 2), {{{5, 1, 2}}});
        collision.sourcePath = editor.scratch.path("room.voxel.json");
        editor.document().editCollision("setup", collision);
        editor.find<QAbstractButton>("cancelAudit").click();
        QCOMPARE(editor.text("auditSummary"), "The audit was cancelled.");
        EditorDriver::click(editor.find("rerunAudit"));
        QCOMPARE(editor.findings(), {"Too narrow: Goal 1 0.30 m"});

        saveVoxels(roomWithDoor(0.6).collision().file, collision.sourcePath);
        editor.showPanel("Voxels");
        EditorDriver::click(editor.find("reloadVoxels"));
        QCOMPARE(editor.findings(), QStringList());
        VERIFY_CONTAINS(editor.text("auditSummary"), "No findings.");
    }

    void thePlayerWalksIsStoppedAndFalls()
    {
        AuditEditor editor(TestRoom().cut({3, -1, 0}, {4, 0, 1}));
        editor.drag({{1, 0, 2}});
        editor.press(Qt::Key_F5);
        const Camera& camera = editor.viewport().camera();
        QVERIFY(glm::distance(camera.eye, {1, 1.6, 2}) < 0.06);
        QTest::keyPress(&editor.viewport(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(camera.eye.z < 0.23, 30'000);
        QTest::keyRelease(&editor.viewport(), Qt::Key_W);
        QVERIFY(camera.eye.z > 0.17);
        // D walks, where it would choose the decal tool.
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(camera.eye.y < 1, 30'000);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(camera.eye, {1, 1.6, 2}) < 0.06, 30'000);
        VERIFY_CONTAINS(editor.window.statusBar()->currentMessage(), "You fell out");

        editor.dragPixels(Qt::LeftButton, {}, {{300, 200}, {200, 200}});
        COMPARE_NEAR(camera.yawRadians, 0.4, 1e-6);
        QVERIFY(editor.setup().goals.empty());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.find<QAction>("walk").isChecked());
        EditorDriver::click(editor.find("walkFromPanel"));
        QVERIFY(editor.find<QAction>("walk").isChecked());
        editor.press(Qt::Key_P);
        QVERIFY(!editor.find<QAction>("walk").isChecked());
    }

    void aWalkLiftsTheSliceAndSpaceJumps()
    {
        AuditEditor editor(TestRoom{});
        EditorDriver::choose(editor.find("playerPreset"), 0);
        QVERIFY(editor.setup().player == Player::viewer());
        editor.drag({{1, 0, 2}});
        editor.press(Qt::Key_F5);
        QVERIFY(!editor.viewport().display().voxels.cutHeight &&
                !editor.viewport().display().scope.visibility.cutHeight);
        double highest = 0;
        connect(&editor.viewport(), &Viewport::cameraChanged, this,
                [&] { highest = std::max(highest, editor.viewport().camera().eye.y); });
        editor.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(highest > 1.85, 30'000);
        editor.press(Qt::Key_Escape);
        editor.viewport().disconnect(this);
        QCOMPARE(editor.viewport().display().voxels.cutHeight, 0.5);
    }

    void findingsAreRepairedAcceptedAndCopied()
    {
        AuditEditor editor(roomWithDoor(0.3).cut({1, -1, 3}, {1.8, 0, 3.8}).cut({6, 0, 1}, {7, 2, 2}));
        editor.drag({{1, 0, 2}});
        editor.drag({{5, 0, 2}});
        QCOMPARE(editor.findings(), QStringList({"Hole 0.80 m", "Too narrow: Goal 1 0.30 m"}));
        EditorDriver::clickRow(editor.find("findings"), 1);
        EditorDriver::click(editor.find("repairFinding"));
        QCOMPARE(editor.findings().join(' ').left(16), "Hole 0.80 m Leak");
        EditorDriver::clickRow(editor.find("findings"), 0);
        EditorDriver::click(editor.find("acceptFinding"));
        VERIFY_CONTAINS(editor.text("auditSummary"), "Findings: 2 (1 accepted)");
        QCOMPARE(editor.find<QAbstractButton>("acceptFinding").text(), "Reopen");
        QCOMPARE(editor.find<QAbstractButton>("repairFinding").text(), "Plug the Hole");
        EditorDriver::click(editor.find("repairAll"));
        QCOMPARE(editor.findings(), {"Hole 0.80 m"});
        EditorDriver::chooseFromMenu(editor.find("exportFindings"), "Copy as JSON");
        QVERIFY(parseJson(QApplication::clipboard()->text().toUtf8())["findings"][0]["accepted"] == true);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.findings().size(), 2);
    }

    void goalsHaveNamesAndPlacesAndABadSpawnOffersToMove()
    {
        AuditEditor editor(roomWithDoor(0.3));
        editor.drag({{1, 0, 2}});
        editor.showPanel("Goals");
        EditorDriver::click(editor.find("addGoal"));
        EditorDriver::type(editor.find("goalName"), "Exit");
        EditorDriver::type(EditorDriver::find(editor.find("goalPlace"), "x"), "5.125");
        QCOMPARE(EditorDriver::find<QDoubleSpinBox>(editor.find("goalPlace"), "x").text(), "5.125");
        QCOMPARE(editor.setup().goals.at(0).position.x, 5.125);
        editor.findings();
        const QTreeWidgetItem* item = editor.find<QTreeWidget>("goals").topLevelItem(0);
        QCOMPARE(item->text(0) + ' ' + item->text(1), "Exit Blocked");

        EditorDriver::type(EditorDriver::find(editor.find("spawn"), "x"), "3.15");
        editor.findings();
        editor.showPanel("Audit");
        EditorDriver::click(editor.find("moveSpawn"));
        QCOMPARE(editor.findings(), QStringList());
    }

    void theRepairToolFillsCarvesAndRemovesIslands()
    {
        AuditEditor editor(TestRoom().cut({2, -1, 1}, {3, 0, 2}).add({4, 0.2, 2}, {4.5, 0.4, 2.5}));
        const auto isSolid = [&](glm::dvec3 point) { return editor.project().collision.placed().isSolid(point); };
        editor.press(Qt::Key_R);
        EditorDriver::type(editor.find("repairSize"), "0.2");
        EditorDriver::click(editor.find("repairFlush"));
        editor.drag({{1.9, 0, 0.9}, {2.5, 0, 1.5}, {3.1, 0, 2.1}});
        QVERIFY(isSolid({2.5, -0.02, 1.5}) && !isSolid({2.5, 0.02, 1.5}));
        EditorDriver::choose(editor.find("repairShape"), 1);
        editor.drag({{1, 0, 3}, {1.5, 0, 3}}, Qt::ControlModifier);
        QVERIFY(!isSolid({1, -0.02, 3}) && !isSolid({1.25, -0.02, 3}) && !isSolid({1.5, -0.02, 3}));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isSolid({1, -0.02, 3}) && isSolid({1.5, -0.02, 3}));

        EditorDriver::choose(editor.find("repairDeed"), 2);
        editor.press(Qt::Key_V);
        editor.drag({{4.2, 0.4, 2.2}});
        QVERIFY(isSolid({4.2, 0.3, 2.2}));
        editor.press(Qt::Key_V);
        editor.drag({{5, 0, 1}});
        editor.drag({{4.2, 0.4, 2.2}});
        QVERIFY(!isSolid({4.2, 0.3, 2.2}) && isSolid({5, -0.02, 1}));
        QVERIFY(editor.colorAt({4.3, 0.4, 2.3}).lightness() > 60);

        editor.chooseFile(editor.scratch.path("mended"));
        editor.trigger("exportVoxels");
        QVERIFY(loadVoxels(editor.scratch.path("mended.voxel.json")).voxels->isSolid({2.5, -0.02, 1.5}));
    }

    void aClickLandsOnWhatShowsAndNotOnVoxelsBehindIt()
    {
        Project project = projectOf({quad({0, 2.5, 4}, {2, 0, 0}, {0, 0, -4})});
        project.collision.file = floorWithBlock();
        EditorDriver editor(project);
        editor.lookDownOn({1, 0, 3}, 9);
        for (const Qt::Key tool : {Qt::Key_P, Qt::Key_U, Qt::Key_R}) {
            editor.press(tool);
            editor.drag({{1, 0.5, 3}});
        }
        QVERIFY(editor.document().history().isClean());
    }

    void aScanOpensUnderItsVoxelsAndAMissingOneIsLocated()
    {
        EditorDriver editor;
        saveVoxels(TestRoom().collision().file, editor.scratch.path("room.voxel.json"));
        editor.drop(editor.scratch.write("room.ply", plyOf({{{3, 1, 2}, {1, 0, 0}, 0.3F}})));
        editor.drop(editor.scratch.path("room.voxel.json"));
        QVERIFY(editor.project().collision.hasVoxels() && editor.project().collision.audit.player == Player::viewer());
        // The room is closed, so it opens sliced.
        editor.lookDownOn({3, 0, 2}, 9);
        const auto isRed = [&] {
            return editor.colorAt({3, 1, 2}).red() > 230 && editor.colorAt({3, 1, 2}).green() < 30;
        };
        QTRY_VERIFY(isRed());
        EditorDriver::click(editor.find("showScan"));
        QVERIFY(!isRed());

        saveProject(editor.project(), editor.scratch.path("room.daub"));
        QVERIFY(QFile::rename(editor.scratch.path("room.ply"), editor.scratch.path("moved.ply")));
        editor.trigger("new");
        editor.drop(editor.scratch.path("room.daub"));
        auto* banner = editor.window.findChild<Banner*>();
        QTRY_VERIFY(banner->isVisible());
        editor.chooseFile(editor.scratch.path("moved.ply"));
        EditorDriver::click(*banner->findChild<QPushButton*>());
        editor.lookDownOn({3, 0, 2}, 9);
        QTRY_VERIFY(isRed());
        QCOMPARE(editor.project().collision.scanPath, editor.scratch.path("moved.ply"));
    }

    void theWindowShowsTheToolsAndPanelsOfOneActivity()
    {
        EditorDriver editor(twoFloors());
        const auto shown = [&] {
            const QList<QAction*> bar = editor.find<QWidget>("toolBar").actions();
            return std::array{bar.contains(&editor.find<QAction>("brush")), !editor.find("layersPanel").isHidden(),
                              bar.contains(&editor.find<QAction>("repair")), !editor.find("auditPanel").isHidden()};
        };
        QCOMPARE(shown(), (std::array{true, true, false, false}));
        editor.press(Qt::Key_U);
        QCOMPARE(shown(), (std::array{false, false, true, true}));
        QCOMPARE(editor.find<QWidget>("toolBar").actions().back()->objectName(), "exportVoxels");
        editor.trigger("painting");
        QCOMPARE(shown(), (std::array{true, true, false, false}));
        QCOMPARE(editor.find<QWidget>("toolBar").actions().back()->objectName(), "export");
        editor.trigger("collision");
        QVERIFY(editor.find<QAction>("audit").isChecked());
    }

    void renamingAProbeDoesNotRunTheAuditAgain()
    {
        AuditEditor editor(roomWithDoor(0.6));
        Collision collision = editor.project().collision;
        collision.audit.spawn = {1, 1, 2};
        collision.probes = {
            {.name = "old", .origin = {1, 1, 1}, .target = {1, -0.1, 1}, .expectation = Expectation::Clear}};
        editor.document().editCollision("setup", collision);
        QCOMPARE(editor.findings().size(), 1);

        const Auditor& auditor = editor.window.features().collision.auditor();
        const QSignalSpy states(&auditor, &Auditor::stateChanged);
        collision.probes[0].name = "new";
        editor.document().editCollision("rename", collision);
        QCOMPARE(states.size(), 0);
        VERIFY_CONTAINS(auditor.report().findings.at(0).explanation({}), "\"new\"");
        collision.probes[0].expectation = Expectation::Hit;
        editor.document().editCollision("expect", collision);
        QCOMPARE(editor.findings(), QStringList());
    }

    void aPinnedProbeAndASightlineLeaveTheFindings()
    {
        AuditEditor editor(TestRoom().cut({4.7, -1, 1.7}, {5.3, 0, 2.3}).add({3, 0, 0}, {3.2, 1.7, 1}));
        editor.drag({{1, 0, 2}});
        QCOMPARE(editor.findings(), {"Hole 0.60 m"});
        const QSignalSpy states(&editor.window.features().collision.auditor(), &Auditor::stateChanged);
        editor.press(Qt::Key_P);
        editor.drag({{2, 0, 3}});
        EditorDriver::click(editor.find("probeSightlines"));
        editor.drag({{1, 0, 0.5}});
        editor.hover({5, 0, 0.5});
        QCOMPARE(editor.text("cursorNote"), "Out of sight");
        editor.drag({{5, 0, 0.5}});
        const Probe& line = editor.project().collision.probes.at(1);
        QVERIFY(glm::distance(line.origin, {1, 1.6, 0.5}) < 0.06 && glm::distance(line.target, {5, 1.6, 0.5}) < 0.06);
        QCOMPARE(editor.findings().join(' ').left(22), "Hole 0.60 m Probe hits");
        QCOMPARE(states.size(), 0);
    }

    void aHiddenMarkerTakesNoClickAndFlyingThereSlicesTheRoofOff()
    {
        AuditEditor editor(TestRoom(2).cut({4.7, -1, 1.7}, {5.3, 0, 2.3}));
        editor.drag({{1, 0, 2}});
        QCOMPARE(editor.findings(), {"Hole 0.60 m"});
        EditorDriver::click(editor.find("auditSlice"));
        for (const glm::dvec3& marker : {glm::dvec3(5, 0, 2), {1, 0, 2}}) {
            editor.hover(marker);
            QCOMPARE(editor.text("cursorNote"), "Add a goal");
        }
        EditorDriver::clickRow(editor.find("findings"), 0);
        QVERIFY(editor.viewport().display().voxels.cutHeight.value_or(9) < 2);
    }

    void aFindingTakesANoteAndAReasonIntoTheReportAndThePicture()
    {
        AuditEditor editor(TestRoom().cut({4.7, -1, 1.7}, {5.3, 0, 2.3}));
        editor.drag({{1, 0, 2}});
        QCOMPARE(editor.findings(), {"Hole 0.60 m"});
        editor.chooseFile(editor.scratch.path("view"));
        editor.trigger("savePicture");
        const QColor cross = QImage(editor.scratch.path("view.png")).pixelColor(editor.pixelOf({5, 0, 2}));
        QVERIFY(cross.red() > 200 && cross.green() < 150);

        EditorDriver::clickRow(editor.find("findings"), 0);
        EditorDriver::type(editor.find("findingNote"), "A drain");
        EditorDriver::click(editor.find("acceptFinding"));
        EditorDriver::type(editor.find("findingReason"), "It gets a lid");
        editor.chooseFile(editor.scratch.path("audit"));
        EditorDriver::chooseFromMenu(editor.find("exportFindings"), "Export a Report with Pictures…");
        VERIFY_CONTAINS(readFile(editor.scratch.path("audit.html")), "Note: A drain</p>\n<p>Accepted: It gets a lid");
    }

    void anEditIsSelectedMovedResizedAndDeleted()
    {
        AuditEditor editor(TestRoom{});
        const auto isSolid = [&](glm::dvec3 point) { return editor.project().collision.placed().isSolid(point); };
        editor.press(Qt::Key_R);
        EditorDriver::type(editor.find("repairSize"), "0.4");
        editor.drag({{2, 0, 2}});
        editor.drag({{5, 0, 1}});
        EditorDriver::choose(editor.find("repairDeed"), 3);
        editor.drag({{2.12, 0.4, 2.12}, {2.6, 0.4, 2.12}, {3.12, 0.4, 2.12}});
        QVERIFY(!isSolid({2, 0.2, 2}) && isSolid({3, 0.2, 2}));
        editor.drag({{3.2, 0.2, 2}, {3.6, 0.2, 2}, {4, 0.2, 2}});
        QVERIFY(isSolid({2.85, 0.2, 2}) && isSolid({3.9, 0.2, 2}) && !isSolid({4.1, 0.2, 2}));
        EditorDriver::type(EditorDriver::find(editor.find("editCentre"), "z"), "3");
        QVERIFY(isSolid({3.5, 0.2, 3}) && !isSolid({3.5, 0.2, 2}));
        EditorDriver::clickRow(editor.find("edits"), 1);
        EditorDriver::click(editor.find("deleteEdits"));
        QVERIFY(isSolid({3.5, 0.2, 3}) && !isSolid({5, 0.2, 1}));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isSolid({5, 0.2, 1}));
    }

    void aCapsuleProbeIsPinnedSizedAndExpectedToBeClear()
    {
        AuditEditor editor(roomWithDoor(0.3));
        editor.drag({{1, 0, 1}});
        editor.viewport().setCamera(Camera::lookingAt({1, 0.9, 2}, {6, 0.9, 2}));
        EditorDriver::type(editor.find("auditSliceHeight"), "4");
        editor.press(Qt::Key_P);
        EditorDriver::click(editor.find("probeWithCapsule"));
        editor.drag({{6, 0.9, 2}});
        // The jambs are 0.15 m to each side, so a radius of 0.2 m stops 0.132 m before them.
        const auto result = [&] { return editor.find<QTreeWidget>("probes").topLevelItem(0)->text(1); };
        VERIFY_CONTAINS(result(), "Hit at 1.86");
        EditorDriver::choose(editor.find("probeExpectation"), 2);
        QCOMPARE(editor.findings().value(0).left(10), "Probe hits");
        EditorDriver::type(editor.find("probeRadius"), "0.1");
        EditorDriver::type(editor.find("probeReach"), "4");
        QCOMPARE(editor.findings(), QStringList());
        EditorDriver::type(editor.find("probeHeight"), "2");
        QCOMPARE(result(), "Starts inside solid");
        EditorDriver::choose(editor.find("probeShape"), 0);
        QCOMPARE(result(), "Miss");
    }
};

DAUB_TEST(AuditPanelTest)

} // namespace

} // namespace daub

#include "audit_panel_test.moc"
