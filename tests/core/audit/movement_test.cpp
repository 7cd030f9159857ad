#include "core/base/io/files.h"
#include "core/collision/audit/accepted.h"
#include "core/collision/audit/audit.h"
#include "core/collision/audit/repair_all.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/player/walker.h"
#include "core/document/project.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <nlohmann/json.hpp>

#include <numbers>

namespace daub {
namespace {

Collision forViewer(const TestRoom& room, const std::vector<Goal>& goals = {})
{
    Collision collision = room.collision();
    collision.audit = {Player::viewer(), collision.audit.spawn, goals, 0.1, true};
    return collision;
}

Collision corridor(const QString& name)
{
    return {voxelise(*imported(sharedPath("movement/" + name + ".obj")).level, 0.05)};
}

std::vector<Finding> findingsIn(const Collision& collision)
{
    return audit({.collision = collision}).findings;
}

/// Walks along +X, and jumps once on passing `jumpAt`. It words the end as the viewer's record does.
QString walkedEnd(const Collision& collision, double jumpAt)
{
    const AuditSetup& setup = collision.audit;
    Walker walker(collision.placed(), setup.player, *setup.spawn);
    for (int tick = 0; tick < 300; ++tick) {
        if (walker.foot().x >= jumpAt) {
            walker.jump();
            jumpAt = 99;
        }
        walker.advance({setup.player.speed, 0, 0}, 1 / 60.0);
        if (walker.isOut())
            return "falls out";
        if (!setup.goals.empty() && glm::distance(walker.foot(), setup.goals[0].position) < 0.5)
            return "reaches the goal";
    }
    return "is stopped";
}

QString auditedEnd(const Collision& collision)
{
    const AuditReport report = auditExits(collision);
    return report.reachesGoal == std::vector{true} ? "reaches the goal"
           : report.findings.empty()               ? "is stopped"
                                                   : "falls out";
}

/// From x = 2 up to 2 m, along +X or along the diagonal.
Collision slopeOf(double degrees, bool isDiagonal = false)
{
    const VoxelFile file = voxelsWhere({40, 24, 20}, 0.05, [&](glm::ivec3 voxel) {
        const double along = isDiagonal ? (voxel.x + voxel.z - 80) / std::numbers::sqrt2 : voxel.x - 40;
        return voxel.x % 159 == 0 || voxel.z % 79 == 0 ||
               voxel.y <= std::clamp(along * std::tan(glm::radians(degrees)), 0.0, 40.0);
    });
    return {.file = file, .audit = {Player::viewer(), {{0.5, 1, 0.5}}, {{{7.5, 3, 3.5}}}}};
}

class MovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewersPlayerEndsAsTheViewerRecorded()
    {
        REQUIRE_SHARED_DATA();
        const Json json = parseJson(readFile(sharedPath("movement/expected.json")));
        QCOMPARE(json.size(), 20U);
        for (const std::string& name : JsonField(json).keys()) {
            const JsonField record = JsonField(json)[name];
            Collision collision = corridor(QString::fromStdString(name));
            collision.audit = {Player::viewer(), record["spawn"].vector<3>()};
            collision.audit.player.hovers = false; // The record is of a viewer that still let its player fall.
            if (record["goal"])
                collision.audit.goals = {{record["goal"].vector<3>()}};
            const auto named = [&](const QString& end) { return QString::fromStdString(name) + ' ' + end; };
            QCOMPARE(named(auditedEnd(collision)), named(record["withOneJump"].text()));
            QCOMPARE(named(walkedEnd(collision, 99)), named(record["walking"].text()));
            QStringList ends;
            for (int moment = 0; moment < 16; ++moment)
                ends << walkedEnd(collision, 2 + moment * 0.2);
            const QString best = ends.contains("reaches the goal") ? "reaches the goal"
                                 : ends.contains("falls out")      ? "falls out"
                                                                   : "is stopped";
            QCOMPARE(named(best), named(record["withOneJump"].text()));

            const AuditReport report = auditExits(collision);
            const bool needsJump =
                record["goal"] ? report.goalNeedsJump[0] : !report.findings.empty() && report.findings[0].needsJump;
            QCOMPARE(needsJump, record["walking"].text() != record["withOneJump"].text());
            collision.audit.player.jump = 0;
            QCOMPARE(named(auditedEnd(collision)), named(record["walking"].text()));
        }
    }

    void aJumpClearsTheViewersHighestLedgeAndNoMore()
    {
        for (const auto& [height, end] : {std::pair(1.1, "reaches the goal"), {1.2, "is stopped"}}) {
            const Collision collision = forViewer(TestRoom(4).add({3, 0, 0}, {6, height, 4}), {{{5, height, 2}}});
            QCOMPARE(auditedEnd(collision), end);
            QCOMPARE(walkedEnd(collision, 2.2), end);
        }
        // Under a low ceiling there is no room on the ledge.
        QCOMPARE(auditedEnd(forViewer(TestRoom(2.4).add({3, 0, 0}, {6, 1, 4}), {{{5, 1, 2}}})), "is stopped");
    }

    void theSlopeLimitHoldsWhicheverWayTheSlopeFaces()
    {
        for (const bool isDiagonal : {false, true}) {
            for (const auto& [degrees, limit] : {std::pair(35, 30), {60, 50}}) {
                Collision collision = slopeOf(degrees, isDiagonal);
                collision.audit.player.slopeDegrees = limit;
                const Finding finding = findingsIn(collision).at(0);
                QCOMPARE(finding.causeName(), "slope");
                COMPARE_NEAR(finding.degrees, degrees, 3);
                collision.audit.player.slopeDegrees = degrees + 2;
                collision.audit.player.jump = 0;
                QVERIFY(findingsIn(collision).empty());
            }
        }
    }

    void aBlockedGoalNamesItsCauseAndItsRepairOpensTheWay_data()
    {
        QTest::addColumn<Collision>("collision");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("x");
        const std::vector<Goal> goal{{{5.5, 2.5, 2}}};
        const auto plain = [&](const TestRoom& room) {
            Collision collision = room.collision();
            collision.audit.goals = goal;
            return collision;
        };
        Collision cliff = slopeOf(75);
        cliff.audit.player = {};
        QTest::newRow("75° for the plain walker") << cliff << "slope" << 2.0 << 2.27;
        QTest::newRow("ledge") << forViewer(TestRoom(4).add({4, 0, 0}, {6, 1.4, 4}), goal) << "step" << 1.4 << 4.0;
        QTest::newRow("trench") << plain(TestRoom().add({0, 0, 0}, {6, 1, 4}).cut({3, 0, 0}, {3.6, 1, 4})) << "gap"
                                << 0.6 << 3.3;
        QTest::newRow("narrow door") << forViewer(TestRoom().divided().cut({3, 0, 1}, {3.2, 2, 1.25}), goal) << "narrow"
                                     << 0.25 << 3.1;
        QTest::newRow("low door") << forViewer(TestRoom().divided().cut({3, 0, 1}, {3.2, 1.2, 2}), goal) << "low" << 1.2
                                  << 3.1;
        QTest::newRow("a sill, and a slit beside it")
            << plain(TestRoom().divided().cut({3, 0.35, 3}, {3.2, 3, 4}).cut({3, 0, 1}, {3.2, 2, 1.1})) << "step"
            << 0.35 << 3.0;
    }

    void aBlockedGoalNamesItsCauseAndItsRepairOpensTheWay()
    {
        QFETCH(Collision, collision);
        QFETCH(QString, cause);
        QFETCH(double, size);
        QFETCH(double, x);
        const Finding finding = findingsIn(collision).at(0);
        QCOMPARE(finding.causeName(), cause);
        COMPARE_NEAR(finding.size, size, 0.051);
        COMPARE_NEAR(finding.position.x, x, 0.11);
        collision.addEdits(finding.repair);
        // Stairs of that height need more room than there is before the cliff.
        if (cause != "slope")
            QCOMPARE(auditExits(collision).reachesGoal, std::vector{true});
    }

    void aPitIsATrapUntilItHasStepsOrIsShallowEnoughToJumpOutOf()
    {
        const auto pit = [](double depth) {
            Collision collision = forViewer(TestRoom(5).add({0, 0, 0}, {2, depth, 4}));
            collision.audit.spawn = {1, 3, 2};
            return collision;
        };
        QVERIFY(findingsIn(pit(1)).empty());
        Collision deep = pit(2);
        const std::vector<Finding> findings = findingsIn(deep);
        QVERIFY(findings.size() == 1 && findings[0].kind() == QString("trap"));
        QVERIFY(glm::distance(findings[0].position, {4, 0, 2}) < 0.1);
        deep.audit.findsTraps = false;
        QVERIFY(findingsIn(deep).empty());
        deep.audit.findsTraps = true;
        deep.addEdits(findings[0].repair);
        QVERIFY(findingsIn(deep).empty());
    }

    void repairAllPlugsLevelWithTheFloorAndWallsHigherThanAJump()
    {
        Collision open = forViewer(TestRoom().cut({2, -1, 0}, {3.5, 0, 4}).cut({6, 0, 1}, {7, 3, 3}), {{{5, 1, 2}}});
        open.audit.findsFlaws = false; // The gap over the wall would be plugged as an opening.
        QCOMPARE(findingsIn(open).size(), 2U);
        const RepairOutcome outcome = repairAll({.collision = open});
        QVERIFY(outcome.repaired == 2 && outcome.left.empty() && findingsIn(outcome.collision).empty());
        const PlacedVoxels voxels = outcome.collision.placed();
        COMPARE_NEAR(voxels.raycast({{2.7, 1, 2}, {0, -1, 0}}).value().point.y, 0, 1e-9);
        QVERIFY(voxels.isSolid({6.17, 1.25, 2}) && !voxels.isSolid({6.17, 2, 2}));
    }

    void aBareFloorIsWalledRoundThoughItsGridIsLowAndUpsideDown()
    {
        const VoxelFile disc = voxelsWhere(
            {24, 1, 24}, 0.05, [](glm::ivec3 voxel) { return glm::length(glm::vec2(voxel.x, voxel.z) - 48.0F) < 36; });
        const Collision open{.file = disc, .placement = {true}, .audit = {Player::viewer(), {{-2.4, 1, 2.4}}}};
        QCOMPARE(findingsIn(open).at(0).repairTitle(), "Wall Off the Hole");
        const RepairOutcome outcome = repairAll({.collision = open});
        QVERIFY(outcome.left.empty() && findingsIn(outcome.collision).empty());
        QCOMPARE(walkedEnd(outcome.collision, -1.4), "is stopped");
    }

    void aSlopeIsPluggedAlongItselfAndWalledOnce()
    {
        // A thin sheet that rises by 0.6, with a hole from x = 4 to 8.
        const VoxelFile sheet = voxelsWhere({32, 20, 24}, 0.1, [](glm::ivec3 at) {
            const bool isInHole = at.x >= 40 && at.x < 80 && at.z >= 32 && at.z < 64;
            return std::abs(at.y - at.x * 0.6) <= 1 && at.z >= 8 && at.z < 88 && at.x < 120 && !isInHole;
        });
        const Collision open{.file = sheet, .audit = {Player::viewer(), {{1, 2, 2}}}};
        const RepairOutcome outcome = repairAll({.collision = open});
        QVERIFY(outcome.left.empty());
        QCOMPARE(outcome.repaired, auditExits(open).findings.size());
        for (const double x : {4.5, 6.0, 7.5})
            COMPARE_NEAR(outcome.collision.placed().raycast({{x, 9, 4.8}, {0, -1, 0}}).value().point.y, 0.6 * x + 0.15,
                         0.25);
    }

    void stepsOutOfACellarHaveHeadroom()
    {
        Collision cellar = forViewer(TestRoom(4).add({0, 1.8, 0}, {6, 2, 4}).cut({1.6, 1.7, 1.6}, {2.4, 2.1, 2.4}));
        cellar.audit.spawn = {0.5, 3, 2};
        const std::vector<Finding> findings = findingsIn(cellar);
        QVERIFY(findings.size() == 1 && findings[0].cause == Finding::Cause::Trap);
        cellar.addEdits(findings[0].repair);
        QVERIFY(findingsIn(cellar).empty());
    }

    void repairAllLeavesWhatWouldCutOffAGoal()
    {
        // Two floors in the void, a jump apart. The first has a hole of its own.
        const VoxelFile floors = voxelsWhere({40, 1, 20}, 0.05, [](glm::ivec3 at) {
            const bool isInHole = std::abs(at.x - 50) < 6 && std::abs(at.z - 40) < 6;
            return at.z >= 12 && at.z < 68 && at.x >= 12 && at.x < 148 && (at.x < 90 || at.x >= 120) && !isInHole;
        });
        const RepairOutcome outcome =
            repairAll({.collision = {.file = floors, .audit = {Player::viewer(), {{1, 1, 2}}, {{{7, 1, 2}}}}}});
        QVERIFY(outcome.collision.placed().isSolid({2.5, 0.17, 2}) && !outcome.left.empty());
        QCOMPARE(auditExits(outcome.collision).reachesGoal, std::vector{true});
    }

    void anAcceptedFindingIsKnownAgainUnlessItHasGrown()
    {
        const auto holeOf = [](double width) {
            return findingsIn(TestRoom().cut({3, -1, 1}, {3 + width, 0, 2}).collision()).at(0);
        };
        QVERIFY(covers(toKnown(holeOf(0.6)), holeOf(0.8)));
        QVERIFY(!covers(toKnown(holeOf(0.6)), holeOf(1.6)));
    }

    void anAcceptedFindingHidesNoSmallerOneAndNoEasierOne()
    {
        const Finding edge{.bounds = {{}, {20, 0, 20}}, .needsJump = true};
        QVERIFY(covers(toKnown(edge), edge));
        QVERIFY(!covers(toKnown(edge), {.bounds = {{5, 0, 5}, {6, 0, 6}}, .needsJump = true}));
        QVERIFY(!covers(toKnown(edge), {.bounds = edge.bounds}));
    }

    void anAcceptedFindingKeepsItsGoalWhenAnotherIsRemoved()
    {
        Collision collision{.audit = {.goals = std::vector<Goal>(3)}, .accepted = {{.goals = {0, 2}}}};
        collision.removeGoal(0);
        QVERIFY(collision.accepted[0].goals == std::vector<std::size_t>{1});
    }

    void aRayThatExpectsAClearWayEndsAtItsTarget()
    {
        Collision collision = TestRoom().collision();
        collision.probes = {{"clear", {1, 1, 2}, {5, 1, 2}, {}, {}, Expectation::Clear},
                            {"hit", {1, 1, 2}, {5, 1, 2}, {}, {}, Expectation::Hit}};
        QVERIFY(findingsIn(collision).empty());
    }
};

DAUB_TEST(MovementTest)

} // namespace

} // namespace daub

#include "movement_test.moc"
