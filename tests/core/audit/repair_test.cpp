#include "core/collision/audit/audit.h"
#include "core/collision/audit/probe_findings.h"
#include "core/collision/audit/probe_report.h"
#include "core/collision/build/voxeliser.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <QRandomGenerator>

namespace daub {
namespace {

std::vector<Finding> findingsOfKind(const Project& project, const QString& kind)
{
    std::vector<Finding> findings = audit(project).findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.kind() != kind; });
    return findings;
}

class RepairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGoalWithNoRouteGetsAWayThereAndBack_data()
    {
        QTest::addColumn<Collision>("collision");
        QTest::addColumn<glm::dvec3>("goal");
        const TestRoom tower = TestRoom(9).add({0, 5.8, 0}, {6, 6, 4});
        Collision fromAbove = tower.collision();
        fromAbove.audit.spawn = {3, 7, 2};
        Collision turned = TestRoom().divided().collision();
        turned.placement.rotationDegrees.y = 3;
        QTest::newRow("behind a wall") << TestRoom().divided().collision() << glm::dvec3(5, 1, 3);
        QTest::newRow("in turned voxels") << turned << glm::dvec3(5, 1, 3);
        QTest::newRow("in solid") << TestRoom().add({3, 0, 0}, {6, 3, 4}).collision() << glm::dvec3(5, 0.62, 0.7);
        QTest::newRow("upstairs") << TestRoom(4.4).add({0, 2, 0}, {6, 2.2, 4}).collision() << glm::dvec3(0.6, 3, 3.3);
        const TestRoom closet =
            TestRoom().add({1.8, 0, 0}, {6, 3, 4}).add({0, 0, 0}, {6, 3, 1.4}).add({0, 0, 2.6}, {6, 3, 4});
        for (const double height : {0.2, 0.6, 1.2})
            QTest::addRow("%.1f m up, beside a closet", height)
                << TestRoom(closet).cut({2, height, 1.7}, {2.6, 3, 2.3}).collision() << glm::dvec3(2.3, 2, 2);
        QTest::newRow("far overhead") << tower.collision() << glm::dvec3(3, 7, 2);
        QTest::newRow("far below") << fromAbove << glm::dvec3(3.5, 1, 1);
    }

    void aGoalWithNoRouteGetsAWayThereAndBack()
    {
        QFETCH(const Collision, collision);
        QFETCH(const glm::dvec3, goal);
        for (const Player& player : {Player(), Player::viewer()}) {
            Project project{.collision = collision};
            AuditSetup& setup = project.collision.audit;
            setup = {player, setup.spawn, {{goal}}};
            const Finding finding = findingsOfKind(project, "blocked").at(0);
            QCOMPARE(finding.causeName(), "noRoute");
            project.collision.addEdits(finding.repair);
            setup.player.jump = 0;
            QCOMPARE(auditExits(project.collision).reachesGoal, std::vector{true});
            setup = {setup.player, goal, {{*setup.spawn}}};
            QCOMPARE(auditExits(project.collision).reachesGoal, std::vector{true});
        }
    }

    void noBridgeLeadsThroughTheVoid()
    {
        Project project{.collision = TestRoom().collision()};
        project.collision.audit.goals = {{{9, 0.5, 6}}};
        QVERIFY(findingsOfKind(project, "blocked").at(0).repair.empty());
    }

    void aRepairedProbeDoesWhatItExpects()
    {
        QRandomGenerator random(16);
        const auto anywhere = [&] {
            // Half of them lie on the voxels' faces.
            const glm::dvec3 point{random.bounded(6.0), random.bounded(3.0), random.bounded(4.0)};
            return random.bounded(2) == 0 ? point : glm::round(point * 2.0) / 2.0;
        };
        const Collision room = TestRoom().divided().add({1, 0, 0}, {2, 1, 1}).collision();
        std::map<Finding::Cause, int> counts;
        for (int round = 0; round < 120; ++round) {
            Project project{.collision = room};
            Probe probe{"probe", anywhere(), anywhere()};
            probe.expectation = round % 2 == 0 ? Expectation::Clear : Expectation::Hit;
            probe.capsule = round % 3 == 0 ? std::optional(Capsule{0.15, 0.6}) : std::nullopt;
            probe.target = round % 7 == 0 ? probe.origin : probe.target;
            probe.maxDistance = round % 5 == 0 ? 1.0 : glm::distance(probe.origin, probe.target);
            project.collision.probes = {probe};
            for (const Finding& finding : findBrokenProbes(project)) {
                ++counts[finding.cause];
                project.collision.addEdits(finding.repair);
                QVERIFY2(!answer(project, probe).defies(probe.expectation), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(counts[Finding::Cause::ProbeHits] > 20 && counts[Finding::Cause::ProbeIsClear] > 20);
    }

    void aCapsulesWayIsClearedDownToTheFloorAndNoFurther()
    {
        Project project{.collision = TestRoom().divided().collision()};
        project.collision.probes = {{"door", {1, 0.85, 2}, {5, 0.85, 2}, {}, Capsule(), Expectation::Clear}};
        const std::uint64_t before = project.collision.voxels()->solidVoxels();
        project.collision.addEdits(findingsOfKind(project, "probe").at(0).repair);
        // A door of 0.4 × 1.7 m in a wall of 0.2 m.
        QCOMPARE(before - project.collision.voxels()->solidVoxels(), 8U * 34 * 4);
    }

    void aRayThatFallsThroughTheMeshIsStoppedAtIt()
    {
        Project project = projectOf({floorOf(6, 4)});
        project.collision = TestRoom().cut({3.9, -1, 1.9}, {4.1, 0, 2.1}).collision();
        project.collision.probes = {{"floor", {4, 2, 2}, {4, 1, 2}, {}, {}, Expectation::Hit}};
        project.collision.addEdits(findingsOfKind(project, "probe").at(0).repair);
        COMPARE_NEAR(answer(project, project.collision.probes[0]).voxel.value().point.y, 0, 1e-9);
    }

    void slantedMeshIsFilledAsIfTheVoxelsWereBuiltAgain()
    {
        const Mesh slanted = quad({3, 0, 1}, {1, 0, 2}, {1.2, 1.5, 0});
        Project project = projectOf({floorOf(6, 4), slanted});
        project.collision = {.file = voxelise(*projectOf({floorOf(6, 4)}).level, 0.05),
                             .audit = walkerAt(glm::dvec3(1, 1, 2))};
        project.collision.addEdits(findingsOfKind(project, "mismatch").at(0).repair);
        QVERIFY(findingsOfKind(project, "mismatch").empty());
        QCOMPARE(project.collision.voxels()->solidVoxels(), voxelise(*project.level, 0.05).voxels->solidVoxels());
    }

    void aStrayMoundGoesWholeAndTheFloorUnderItStays()
    {
        Project project = projectOf({floorOf(6, 4)});
        const auto isSolid = [](glm::ivec3 voxel) {
            return voxel.y < 4 || glm::distance(glm::vec3(voxel), glm::vec3(80, 4, 40)) < 30;
        };
        project.collision = {.file = voxelsWhere({30, 10, 20}, 0.05, isSolid),
                             .placement = {.offset = {0, -0.2, 0}},
                             .audit = walkerAt(glm::dvec3(1, 1, 2))};
        const std::vector<Finding> findings = findingsOfKind(project, "mismatch");
        QCOMPARE(findings.size(), 1U);
        project.collision.addEdits(findings[0].repair);
        QVERIFY(findingsOfKind(project, "mismatch").empty());
        // What lies within the tolerance of 0.1 m is no fault, and stays.
        for (const double x : {2.0, 3.0, 4.0, 5.0})
            COMPARE_NEAR(project.collision.placed().raycast({{x, 3, 2}, {0, -1, 0}}).value().point.y, 0.075, 0.08);
    }
};

DAUB_TEST(RepairTest)

} // namespace
} // namespace daub

#include "repair_test.moc"
