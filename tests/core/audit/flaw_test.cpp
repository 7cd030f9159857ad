#include "core/collision/audit/accepted.h"
#include "core/collision/audit/repair_all.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/player/walker.h"
#include "core/collision/report/finding_view.h"
#include "core/collision/report/html_report.h"
#include "core/collision/voxel_export.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

namespace daub {
namespace {

Project withViewer(const TestRoom& room, const std::vector<Goal>& goals = {})
{
    Project project{.collision = room.collision()};
    project.collision.audit = {.spawn = project.collision.audit.spawn, .goals = goals};
    return project;
}

QStringList causesOf(const Project& project)
{
    QStringList names;
    for (const Finding& finding : audit(project).findings)
        names << finding.causeName();
    return names;
}

TestRoom withWindow()
{
    return TestRoom().cut({2, 1.2, 3.9}, {3.5, 2.2, 4.3});
}

/// Every other square of 10 cm is missing from a square metre of floor, from (3, 1).
TestRoom withRaggedFloor()
{
    TestRoom room;
    for (int x = 0; x < 10; ++x)
        for (int z = x % 2; z < 10; z += 2)
            room.cut({3 + x * 0.1, -1, 1 + z * 0.1}, {3.1 + x * 0.1, 0, 1.1 + z * 0.1});
    return room;
}

class FlawTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyASmallIslandInThePlayersWayIsAFloater()
    {
        const auto causesWith = [](glm::dvec3 min, glm::dvec3 max) {
            return causesOf(withViewer(TestRoom(4).add(min, max)));
        };
        QCOMPARE(causesWith({3, 1, 2}, {3.2, 1.2, 2.2}), {"floater"});
        QCOMPARE(causesWith({3, 2.5, 2}, {3.2, 2.7, 2.2}), QStringList());   // A lamp.
        QCOMPARE(causesWith({3, 0.8, 2}, {3.6, 1, 2.6}), QStringList());     // A platform.
        QCOMPARE(causesWith({3, 0.3, 2}, {3.25, 0.35, 2.6}), QStringList()); // The tread of a stair.
        QCOMPARE(causesWith({3, 1, 2}, {3.2, 4, 2.2}), QStringList());       // It hangs from the ceiling.

        Project filled = withViewer(TestRoom());
        filled.collision.addEdits({{Ball{filled.collision.placed().toFile({3, 1, 2}), 0.1}, true}});
        QCOMPARE(causesOf(filled), QStringList());
        QCOMPARE(causesOf({.collision = TestRoom().add({3, 1, 2}, {3.2, 1.2, 2.2}).collision()}), QStringList());
    }

    void aTiltedPoleIsNoFloater()
    {
        Project project = withViewer(TestRoom().add({3, 0, 2}, {3.05, 2, 2.05}));
        project.collision.placement.rotationDegrees = {4, 0, 5};
        QCOMPARE(causesOf(project), QStringList());
    }

    void aNoteStaysWithItsFindingAsItGrowsAndSparesItsNeighbour()
    {
        const auto floaterAt = [](double x) {
            return Finding{.cause = Finding::Cause::Floater, .bounds = {{x, 1, 1}, {x + 0.15, 1.15, 1.15}}};
        };
        QVERIFY(covers(toKnown(floaterAt(0)), floaterAt(0)) && !isAbout(toKnown(floaterAt(0)), floaterAt(0.3)));
        const Finding hole{.bounds = {{}, {1, 0, 1}}};
        const Finding grown{.bounds = {{}, {2, 0, 2}}};
        QVERIFY(isAbout(toKnown(hole), grown) && !covers(toKnown(hole), grown));
    }

    void aMeshOfTheLevelIsNoFloater()
    {
        Project project =
            projectOf({quad({0, 0, 4}, {6, 0, 0}, {0, 0, -4}), quad({3, 1, 2}, {0.2, 0, 0}, {0, 0, -0.2})});
        project.collision = {.file = voxelise(*project.level, 0.05), .audit = {.spawn = {{1, 1, 2}}}};
        QVERIFY(!causesOf(project).contains("floater"));
        QVERIFY(causesOf({.collision = project.collision}).contains("floater"));
    }

    void anOpeningIsPluggedFlush_data()
    {
        QTest::addColumn<glm::dvec3>("min");
        QTest::addColumn<glm::dvec3>("max");
        QTest::newRow("window") << glm::dvec3(2, 1.2, 4) << glm::dvec3(3.5, 2.2, 4.2);
        QTest::newRow("just the ball's size") << glm::dvec3(-0.2, 2, 1) << glm::dvec3(0, 2.4, 1.4);
        QTest::newRow("ribbon") << glm::dvec3(0.2, 1.5, 4) << glm::dvec3(5.8, 2.1, 4.2);
        QTest::newRow("skylight") << glm::dvec3(2, 3, 1) << glm::dvec3(3, 3.2, 2.5);
    }

    void anOpeningIsPluggedFlush()
    {
        QFETCH(const glm::dvec3, min);
        QFETCH(const glm::dvec3, max);
        const Project project = withViewer(TestRoom().cut(min, max));
        QCOMPARE(causesOf(project), {"opening"});
        QVERIFY(glm::distance(audit(project).findings[0].position, (min + max) / 2.0) < 0.03);
        QVERIFY(worldVoxels(repairAll(project).collision).hasSameVoxelsAs(worldVoxels(TestRoom().collision())));
    }

    void anOpeningInASlantingWallOrACornerIsPlugged()
    {
        Project slanting = withViewer(withWindow());
        slanting.collision.placement.rotationDegrees.y = 30;
        slanting.collision = {.file = worldVoxels(slanting.collision), .audit = {.spawn = {{2.5, 1, 0}}}};
        for (const Project& project : {slanting, withViewer(TestRoom().cut({2, 2.5, 3.5}, {3, 3.3, 4.3}))}) {
            QCOMPARE(causesOf(project), {"opening"});
            const RepairOutcome outcome = repairAll(project);
            QVERIFY(outcome.repaired == 1 && outcome.left.empty());
            QCOMPARE(auditWalk({.collision = outcome.collision}).floor->squareMetres,
                     auditWalk(project).floor->squareMetres);
        }
    }

    void aSlitAnInnerWindowAndAYardHaveNoOpenings()
    {
        QCOMPARE(causesOf(withViewer(TestRoom().cut({2, 1.2, 3.9}, {2.35, 2.2, 4.3}))), QStringList());
        QCOMPARE(causesOf(withViewer(TestRoom().divided().cut({3, 1.5, 1}, {3.2, 2.5, 2}))), QStringList());
        QCOMPARE(causesOf(withViewer(withWindow().cut({0, 3, 0}, {6, 4, 4}))), QStringList());
        const TestRoom balcony =
            TestRoom().add({4.6, 0, 0}, {4.8, 3, 4}).cut({4.6, 0, 1}, {4.8, 2, 2}).cut({4.8, 1.3, -1}, {7, 4, 5});
        QCOMPARE(causesOf(withViewer(balcony)), QStringList());
        QCOMPARE(causesOf(withViewer(TestRoom().cut({3, -1, 1}, {4, 0, 2}))), {"hole"});
    }

    void aRaggedFloorIsPatchedLevelAndACleanSlitIsLeft()
    {
        const Project project = withViewer(withRaggedFloor());
        QCOMPARE(causesOf(project), {"weakFloor"});
        const RepairOutcome outcome = repairAll(project);
        QVERIFY(outcome.left.empty());
        for (const double x : {3.05, 3.15, 3.55, 3.95})
            COMPARE_NEAR(outcome.collision.placed().raycast({{x, 1, 1.55}, {0, -1, 0}}).value().point.y, 0, 1e-9);
        QCOMPARE(causesOf(withViewer(TestRoom().cut({3, -1, 0}, {3.2, 0, 4}))), QStringList());
    }

    void repairAllMakesNoTrap()
    {
        // The only way out of the lower half of the room is over a floater.
        Project project = withViewer(TestRoom(5).add({0, 0, 0}, {2, 1.6, 4}).add({2.4, 0.6, 1.9}, {2.7, 0.8, 2.2}));
        project.collision.audit.spawn = {1, 2, 2};
        QCOMPARE(causesOf(project), {"floater"});
        QVERIFY(!causesOf({.collision = repairAll(project).collision}).contains("trap"));
    }

    void tiltedVoxelsAreAuditedAndRepaired()
    {
        Project project = withViewer(TestRoom().cut({3.5, -1, 1.5}, {4.5, 0, 2.5}));
        const glm::dvec3 hole = project.collision.placed().toFile({4, 0, 2});
        project.collision.placement.rotationDegrees = {8, 0, 5};
        const std::vector<Finding> findings = audit(project).findings;
        QCOMPARE(causesOf(project), {"hole"});
        QVERIFY(glm::distance(project.collision.placed().toFile(findings[0].position), hole) < 0.15);
        QCOMPARE(causesOf({.collision = repairAll(project).collision}), QStringList());
    }

    void theViewersPlayerWalksOnOverAHoleAndOverADeepDrop()
    {
        const TestRoom trench = TestRoom().cut({2, -1, 0}, {5, 0, 4});
        Walker walker(trench.collision().placed(), Player::viewer(), {1, 1, 2});
        walker.advance({2.5, 0, 0}, 1);
        QVERIFY(walker.isHovering());
        COMPARE_NEAR(walker.foot().y, 0, 1e-9);
        walker.advance({2.5, 0, 0}, 2);
        QVERIFY(!walker.isHovering() && glm::distance(walker.foot(), {5.8, 0, 2}) < 0.06);

        for (const auto& [height, cause] : {std::pair(9.0, "trap"), {11.0, "hole"}}) {
            Project cliff = withViewer(TestRoom(14).add({0, 0, 0}, {2, height, 4}));
            cliff.collision.audit.spawn = {1, 12, 2};
            QCOMPARE(causesOf(cliff), {cause});
        }
    }

    void holesOnTwoStoreysAreTwoFindingsWithAPlugEach()
    {
        // A well in the upper floor, over a larger hole in the lower one, and a way down.
        Project project{.collision = TestRoom(5)
                                         .add({1.5, 2.3, 0}, {6, 2.5, 4})
                                         .cut({3.5, 2, 1.5}, {4.5, 3, 2.5})
                                         .cut({3, -1, 1}, {5, 0, 3})
                                         .collision()};
        project.collision.audit.spawn = {5.5, 3, 2};
        QCOMPARE(causesOf(project), QStringList({"hole", "hole"}));
        const PlacedVoxels voxels = repairAll(project).collision.placed();
        COMPARE_NEAR(voxels.raycast({{4, 4, 2}, {0, -1, 0}}).value().point.y, 2.5, 1e-9);
        COMPARE_NEAR(voxels.raycast({{4, 2, 2}, {0, -1, 0}}).value().point.y, 0, 1e-9);
    }

    void aWallFarFromTheGoalsIsWhatBlocksThem()
    {
        // A corridor doubles back, so that the goals are nearest to the spawn, behind a thick wall.
        const TestRoom bend = TestRoom().add({0, 0, 1}, {5, 3, 3}).add({5, 0, 2}, {6, 3, 2.2});
        Project project = withViewer(bend, {{{1, 1, 3.5}, "Exit"}, {{2, 1, 3.5}}});
        project.collision.audit.spawn = {1, 1, 0.5};
        const std::vector<Finding> findings = audit(project).findings;
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].headline(project.collision.audit.goals), "No route: Exit, Goal 2");
        QVERIFY(glm::distance(findings[0].position, {5.5, 0, 1.8}) < 0.21);
    }

    void aFindingIsFramedAndNothingHidesIt()
    {
        const Project project = withViewer(withWindow().add({4, 1, 1}, {4.2, 1.2, 1.2}).cut({4, -1, 3}, {5, 0, 4}));
        const AuditReport report = audit(project);
        QCOMPARE(report.findings.size(), 3U);
        for (const Finding& finding : report.findings) {
            const auto [camera, cut] = viewOfFinding(project, finding, report.routeTo(finding.position), 1.5);
            for (const glm::dvec3& corner : finding.bounds.corners())
                QCOMPARE(Box2({{}, {600, 400}}).distanceTo(View{camera, {600, 400}}.pixelOf(corner).value()), 0);
            const std::optional<VoxelHit> hit = raycastBelow(
                project.collision.placed(), {camera.eye, glm::normalize(finding.position - camera.eye)}, cut);
            QVERIFY(!hit || hit->distance > glm::distance(camera.eye, finding.position) - 0.2);
        }
    }

    void theReportHasAPlanOfEachStoreyAndKeepsTextAsText()
    {
        Project project =
            withViewer(TestRoom(6).add({0, 2.8, 0}, {3, 3, 4}).cut({4, -1, 1}, {5, 0, 2}), {{{1, 1, 1}, "<b>%1"}});
        project.collision.audit.spawn = {1, 4, 2};
        project.collision.audit.findsTraps = false;
        const AuditReport report = audit(project);
        project.collision.notes = project.collision.accepted = {toKnown(report.findings.at(0))};
        project.collision.notes[0].text = "<script>alert(1)</script>";
        project.collision.accepted[0].text = "Tom & Jerry's \"pit\"";
        const Scratch scratch;
        saveProject(project, scratch.path("a.daub"));

        const QString page = reportAsHtml(report, imported(scratch.path("a.daub")), "<i>", {});
        for (const char* text : {"Storey at 0.0 m", "Storey at 3.0 m", "Note: &lt;script&gt;alert(1)", "&lt;b&gt;%1",
                                 "Accepted: Tom &amp; Jerry's &quot;pit&quot;", "of &lt;i&gt;"})
            VERIFY_CONTAINS(page, text);
        QVERIFY(!page.contains("<script") && !page.contains("http"));
        QCOMPARE(page.count("data:image/png;base64,iVBOR"), 2);
        QCOMPARE(page.count("data:image/jpeg;base64,/9j/"), std::ssize(report.findings));
    }
};

DAUB_TEST(FlawTest)

} // namespace
} // namespace daub

#include "flaw_test.moc"
