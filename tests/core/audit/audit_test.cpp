#include "core/collision/audit/audit.h"
#include "core/collision/build/voxeliser.h"
#include "core/collision/player/shape_queries.h"
#include "core/collision/player/walker.h"
#include "core/document/file/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"
#include "tests/support/voxel_scenes.h"

#include <random>

namespace daub {

namespace {

using Cause = Finding::Cause;

const glm::dvec3 farSide(5, 1, 2);

AuditReport auditOf(const TestRoom& room, const std::vector<glm::dvec3>& goals = {})
{
    Project project{.collision = room.collision()};
    for (const glm::dvec3& goal : goals)
        project.collision.audit.goals.push_back({goal});
    return audit(project);
}

std::vector<Cause> causesIn(const AuditReport& report)
{
    std::vector<Cause> causes;
    std::ranges::transform(report.findings, std::back_inserter(causes), &Finding::cause);
    return causes;
}

/// Where a walk along +X from (1, 2) ends.
Walker afterWalking(const TestRoom& room)
{
    Walker walker(room.collision().placed(), {}, {1, 1, 2});
    for (int tick = 0; tick < 200; ++tick)
        walker.advance({2, 0, 0}, 0.02);
    return walker;
}

/// From x = 2, each `rise` above the last; the top one goes on to the wall.
TestRoom stairs(int count, double rise, double tread)
{
    TestRoom room(4);
    for (int step = 0; step < count; ++step)
        room.add({2 + step * tread, 0, 0}, {6, (step + 1) * rise, 4});
    return room;
}

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSealedRoomHasNoFindings()
    {
        const AuditReport report = auditOf({}, {farSide, {5.95, 0, 2}});
        QVERIFY(report.findings.empty());
        QCOMPARE(report.reachesGoal, std::vector({true, true}));
        // The axis keeps 0.2 m from the walls, and the nodes at both ends count in full.
        COMPARE_NEAR(report.floor->squareMetres, 5.65 * 3.65, 1e-6);
        double tinted = 0;
        for (const auto& [columns, height] : report.floor->patches) {
            tinted += columns.size().x * columns.size().y * 0.05 * 0.05;
            COMPARE_NEAR(transformPoint(report.floor->worldFromGround, {0, height, 0}).y, 0, 1e-9);
        }
        COMPARE_NEAR(tinted, 5.65 * 3.65, 1e-6);
        COMPARE_NEAR(afterWalking({}).foot().x, 5.8, 0.026);
    }

    void aHoleIsFoundIfThePlayerFitsThrough()
    {
        const TestRoom wide = TestRoom().cut({3.7, -1, 1.7}, {4.3, 0, 2.3});
        const AuditReport report = auditOf(wide, {farSide});
        QCOMPARE(causesIn(report), std::vector{Cause::Hole});
        QVERIFY(glm::distance(report.findings[0].position, {4, 0, 2}) < 1e-6);
        COMPARE_NEAR(report.findings[0].size, 0.6, 1e-3);
        QVERIFY(afterWalking(wide).isOut() && afterWalking(wide).foot().y < -5);

        const TestRoom narrow = TestRoom().cut({3.9, -1, 1.9}, {4.1, 0, 2.1});
        QVERIFY(auditOf(narrow).findings.empty());
        COMPARE_NEAR(afterWalking(narrow).foot().x, 5.8, 0.026);
        // A crack from wall to wall is crossed, also to a higher floor.
        const TestRoom crack = TestRoom().cut({3, -1, 0}, {3.35, 0, 4}).add({3.35, 0, 0}, {6, 0.1, 4});
        QVERIFY(auditOf(crack, {farSide}).findings.empty());
        QCOMPARE(causesIn(auditOf(TestRoom(wide).cut({2, -1, 3}, {2.5, 0, 3.5}))),
                 std::vector({Cause::Hole, Cause::Hole}));
    }

    void aDoorInTheOuterWallIsALeak()
    {
        const TestRoom room = TestRoom().cut({6, 0, 1.6}, {7, 2, 2.4});
        const AuditReport report = auditOf(room);
        QCOMPARE(causesIn(report), std::vector{Cause::Leak});
        QVERIFY(glm::distance(report.findings[0].position, {6.2, 0, 2}) < 0.06);
        COMPARE_NEAR(report.findings[0].size, 0.8, 0.11);
        QVERIFY(afterWalking(room).isOut());

        // All round a bare floor is one leak, though its corners are cut off.
        const VoxelFile plate = voxelsWhere({20, 1, 20}, 0.05, [](glm::ivec3 voxel) {
            return voxel.y == 0 && std::abs(voxel.x - 40) + std::abs(voxel.z - 40) < 64;
        });
        const AuditReport open = audit({.collision = {.file = plate, .audit = walkerAt(glm::dvec3(3, 1, 2))}});
        QCOMPARE(causesIn(open), std::vector{Cause::Leak});
        QVERIFY(glm::distance(open.findings[0].position, {4, 0, 2}) < 0.4);
    }

    void aDoorPassesOrBlocks_data()
    {
        QTest::addColumn<double>("width");
        QTest::addColumn<double>("height");
        QTest::addColumn<double>("clearance"); // 0 where it passes.
        QTest::newRow("0.6 m wide") << 0.6 << 2.0 << 0.0;
        QTest::newRow("just fits") << 0.4 << 1.7 << 0.0;
        QTest::newRow("0.35 m wide") << 0.35 << 2.0 << 0.35;
        QTest::newRow("0.3 m wide") << 0.3 << 2.0 << 0.3;
        QTest::newRow("one voxel wide") << 0.05 << 2.0 << 0.05;
        QTest::newRow("1.5 m lintel") << 0.8 << 1.5 << 1.5;
        QTest::newRow("1.65 m lintel") << 0.8 << 1.65 << 1.65;
        QTest::newRow("narrow and low") << 0.3 << 1.0 << 0.3;
    }

    void aDoorPassesOrBlocks()
    {
        QFETCH(double, width);
        QFETCH(double, height);
        QFETCH(double, clearance);
        const TestRoom room = TestRoom().divided().cut({3, 0, 1.8}, {3.2, height, 1.8 + width});
        const AuditReport report = auditOf(room, {farSide, {2, 1, 3}, {5, 1, 3.5}});
        QCOMPARE(report.reachesGoal, std::vector({clearance == 0, true, clearance == 0}));
        QCOMPARE(afterWalking(room).foot().x > 5, clearance == 0);
        QCOMPARE(report.findings.size(), clearance == 0 ? 0U : 1U);
        for (const Finding& finding : report.findings) {
            QCOMPARE(finding.kind(), "blocked");
            QCOMPARE(finding.goals, std::vector<std::size_t>({0, 2}));
            COMPARE_NEAR(finding.size, clearance, 1e-9);
            COMPARE_NEAR(finding.position.x, 3.1, 0.11);
            COMPARE_NEAR(finding.position.z, 1.8 + width / 2, width / 2);
        }
    }

    void theBottleneckIsOnTheWidestRouteAndNotTheShortest()
    {
        // Behind a 0.35 m door there is a second wall, with 0.15 m straight ahead and 0.25 m far to the side.
        TestRoom room = TestRoom().divided().cut({3, 0, 1.8}, {3.2, 2, 2.15}).add({4.2, 0, 0}, {4.4, 3, 4});
        room.cut({4.2, 0, 1.9}, {4.4, 2, 2.05}).cut({4.2, 0, 3.5}, {4.4, 2, 3.75});
        const Finding finding = auditOf(room, {farSide}).findings.at(0);
        COMPARE_NEAR(finding.size, 0.25, 1e-9);
        QVERIFY(glm::distance(finding.position, {4.3, 0, 3.625}) < 0.11);
    }

    void withNoRouteTheFindingIsAsNearAsThePlayerGets()
    {
        const AuditReport report = auditOf(TestRoom().divided(), {{5, 1, 3}});
        QCOMPARE(causesIn(report), std::vector{Cause::NoRoute});
        QVERIFY(glm::distance(report.findings[0].position, {2.8, 0, 3}) < 1e-3);
    }

    void aStepIsMeasuredBetweenFloors_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("rise");
        QTest::addColumn<double>("tread");
        QTest::addColumn<bool>("passes");
        QTest::newRow("0.2 m stairs") << 6 << 0.2 << 0.3 << true;
        QTest::newRow("0.2 m stairs with short treads") << 6 << 0.2 << 0.15 << true;
        QTest::newRow("0.3 m stairs") << 4 << 0.3 << 0.25 << true;
        QTest::newRow("45° ramp") << 24 << 0.05 << 0.05 << true;
        QTest::newRow("0.35 m ledge") << 1 << 0.35 << 0.0 << false;
        QTest::newRow("0.5 m ledge") << 1 << 0.5 << 0.0 << false;
        QTest::newRow("0.5 m ledge with a lip") << 2 << 0.25 << 0.05 << false;
        QTest::newRow("76° slope") << 6 << 0.2 << 0.05 << false;
    }

    void aStepIsMeasuredBetweenFloors()
    {
        QFETCH(int, count);
        QFETCH(double, rise);
        QFETCH(double, tread);
        QFETCH(bool, passes);
        const TestRoom room = stairs(count, rise, tread);
        const AuditReport report = auditOf(room, {{5, 3, 2}});
        QCOMPARE(report.reachesGoal, std::vector{passes});
        QCOMPARE(report.findings.size(), passes ? 0U : 1U);
        const glm::dvec3 foot = afterWalking(room).foot();
        QVERIFY(passes ? glm::distance(foot, {5.8, count * rise, 2}) < 0.03 : foot.x < 2);
    }

    void aDropIsOneWay()
    {
        Project project{.collision = stairs(1, 1, 0).collision()};
        project.collision.audit = walkerAt(glm::dvec3(5, 2, 2), {{{1, 1, 2}}});
        QCOMPARE(audit(project).reachesGoal, std::vector{true});
        Walker walker(project.collision.placed(), {}, {2.1, 2, 2});
        while (walker.secondsFallen() == 0)
            walker.advance({-1, 0, 0}, 0.001);
        const double height = walker.foot().y;
        double seconds = 0;
        while (walker.secondsFallen() > 0) {
            seconds = walker.secondsFallen();
            walker.advance({-1, 0, 0}, 0.001);
        }
        COMPARE_NEAR(seconds, std::sqrt(2 * height / 9.81), 0.003);
        QVERIFY(glm::distance(walker.foot(), {1.8, 0, 2}) < 0.03);
    }

    void aSecondStoreyIsToldApart()
    {
        TestRoom house = TestRoom(4.4).add({0, 2.2, 0}, {6, 2.4, 4});
        const std::vector<glm::dvec3> goals{{1, 1, 3}, {1, 3, 3}};
        const AuditReport below = auditOf(house, goals);
        QCOMPARE(below.reachesGoal, std::vector({true, false}));

        house.cut({1, 2.2, 0}, {5, 2.4, 1});
        for (int step = 0; step < 12; ++step)
            house.add({2 + step * 0.25, 0, 0}, {5, (step + 1) * 0.2, 1});
        const AuditReport both = auditOf(house, goals);
        QCOMPARE(both.reachesGoal, std::vector({true, true}));
        QVERIFY(both.floor->squareMetres > below.floor->squareMetres * 1.6);

        // The route keeps the capsule clear, but for the half voxel by which it may stray from the lattice.
        const std::vector<glm::dvec3> route = both.routeTo({1, 2.4, 3});
        QVERIFY(glm::distance(route.front(), {1, 0, 2}) < 1e-3 && glm::distance(route.back(), {1, 2.4, 3}) < 1e-3);
        const PlacedVoxels voxels = house.collision().placed();
        for (std::size_t index = 1; index < route.size(); ++index) {
            QVERIFY(!overlaps(voxels, {0.16, 1.62}, route[index] + glm::dvec3(0, 0.85, 0)));
            QVERIFY(glm::distance(route[index - 1], route[index]) < 0.5);
        }
    }

    void aRouteOverOpenFloorIsStraight()
    {
        for (const glm::dvec3& point : auditOf({}).routeTo({5, 0, 3}))
            COMPARE_NEAR(point.z, 2 + (point.x - 1) / 4, 1e-6);
    }

    void aSpawnThatWillNotDoIsAnErrorThatSuggestsOneThatWill()
    {
        Project project{.collision = TestRoom().divided().cut({4, -1, 1}, {5, 0, 2}).collision()};
        const auto errorAt = [&](glm::dvec3 spawn) {
            project.collision.audit.spawn = spawn;
            return errorOf([&] { audit(project); });
        };
        QCOMPARE(errorAt({3.05, 0.5, 2}), "the spawn is in solid space; the nearest free place is 2.8,0.01,2");
        QCOMPARE(errorAt({2.8, 0.01, 2}), "");
        VERIFY_CONTAINS(errorAt({2.95, 1, 2}), "does not fit at the spawn; the nearest free place is 2.8,0.01,2");
        VERIFY_CONTAINS(errorAt({4.5, 1, 1.5}), "no floor below the spawn; the nearest");
        VERIFY_CONTAINS(errorAt({1e9, 1, -1e9}), "no floor below the spawn");
        // Just under the ceiling there is no room for the player, until the spawn has dropped.
        QCOMPARE(errorAt({1, 2.95, 2}), "");
        QCOMPARE(errorAt({1, 0, 2}), "");
    }

    void theAnswerFollowsThePlacement()
    {
        // The room is built lying on its back or upside down, and placed upright again.
        const TestRoom room = TestRoom().cut({3.7, -1, 1.7}, {4.3, 0, 2.3});
        const VoxelOccupancy upright = *room.collision().file.voxels;
        for (const glm::dvec3& degrees : {glm::dvec3(0, 0, 180), {90, 0, 0}, {0, 0, 90}}) {
            VoxelPlacement placement{.rotationDegrees = degrees};
            const glm::dmat3 rotation = placement.rotation();
            const glm::dvec3 turnedSize = glm::dvec3(upright.gridSize()) * rotation;
            const glm::dvec3 shift = glm::min(turnedSize, 0.0);
            const VoxelFile turned = voxelsWhere(glm::abs(turnedSize) / 4.0, 0.05, [&](glm::ivec3 voxel) {
                return upright.isVoxelSolid(rotation * (glm::dvec3(voxel) + 0.5 + shift));
            });
            placement.offset = rotation * shift * 0.05 + room.collision().placement.offset;
            const AuditReport report = audit({.collision = {turned, {}, placement, {}, room.collision().audit}});
            QCOMPARE(causesIn(report), std::vector{Cause::Hole});
            QVERIFY(glm::distance(report.findings[0].position, {4, 0, 2}) < 1e-6);
        }
        Project project{.collision = room.collision()};
        project.collision.placement = {.scale = 0.01};
        VERIFY_CONTAINS(errorOf([&] { audit(project); }), "more than 32 voxels");
    }

    void aRandomWalkKeepsClearOfTheVoxelsAndWithinWhatTheAuditReaches()
    {
        std::mt19937 random(11);
        std::uniform_real_distribution<double> share(0, 1);
        TestRoom room;
        for (int block = 0; block < 25; ++block) {
            const glm::dvec3 corner{1.5 + share(random) * 4, block % 5 == 0 ? 1.8 : 0, share(random) * 4};
            room.add(corner, corner + glm::dvec3{share(random), share(random) * 0.6, share(random)});
        }
        const PlacedVoxels voxels = room.collision().placed();
        Walker walker(voxels, {}, {1, 1, 2});
        std::vector<glm::dvec3> visited;
        for (int leg = 0; leg < 300; ++leg) {
            walker.advance(glm::dvec3{share(random) - 0.45, 0, share(random) - 0.5} * 4.0, 0.5);
            walker.advance({}, 2);
            walker.advance({}, 2);
            QVERIFY(!overlaps(voxels, {0.16, 1.62}, walker.foot() + glm::dvec3(0, 0.85, 0)));
            visited.push_back(walker.foot());
        }
        QVERIFY(std::ranges::count_if(visited, [](glm::dvec3 foot) { return foot.y > 0.1; }) > 20);
        const AuditReport report = auditOf(room);
        for (const glm::dvec3& foot : visited)
            QVERIFY(glm::distance(report.routeTo(foot).back(), foot) < 0.04);
    }

    void aProbeThatDefiesItsExpectationIsFound()
    {
        Project project{.collision = TestRoom().divided().cut({3, 0, 1.85}, {3.2, 2, 2.15}).collision()};
        const Probe ray{"ray", {1, 0.9, 2}, {5, 0.9, 2}, 4.0, {}, Expectation::Clear};
        project.collision.probes = {ray,
                                    {"player", ray.origin, ray.target, {}, Capsule(), Expectation::Clear},
                                    {"wall", ray.origin, ray.target, 4.0, {}, Expectation::Hit},
                                    {"any", ray.origin, ray.target}};
        const AuditReport report = audit(project);
        QCOMPARE(causesIn(report), std::vector({Cause::ProbeHits, Cause::ProbeIsClear}));
        QCOMPARE(report.findings[0].probe, "player");
        COMPARE_NEAR(report.findings[0].size, 2 - std::sqrt(0.2 * 0.2 - 0.15 * 0.15), 1e-5);
        QCOMPARE(report.findings[1].probe, "wall");
    }

    void meshAndVoxelsThatDisagreeAreFound()
    {
        const Mesh wall = quad({4, 0, 1}, {0, 0, 2}, {0, 1.5, 0});
        const auto mismatches = [](Project project, const Collision& collision) {
            project.collision = collision;
            std::vector<Finding> findings = audit(project).findings;
            std::erase_if(findings, [](const Finding& finding) { return finding.kind() != QString("mismatch"); });
            return findings;
        };
        const auto builtFrom = [](const Project& project) {
            return Collision{.file = voxelise(*project.level, 0.05), .audit = walkerAt(glm::dvec3(1, 1, 2))};
        };
        const Project bare = projectOf({floorOf(6, 4)});
        const Project walled = projectOf({floorOf(6, 4), wall});
        QVERIFY(mismatches(walled, builtFrom(walled)).empty());
        for (const auto& [found, cause] : {std::pair(mismatches(walled, builtFrom(bare)), Cause::BareMesh),
                                           {mismatches(bare, builtFrom(walled)), Cause::StrayVoxels}}) {
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].cause, cause);
            QVERIFY(glm::distance(found[0].position, {4, 0.83, 2}) < 0.1);
            COMPARE_NEAR(found[0].size, 2, 0.11);
        }

        Collision edited = builtFrom(walled);
        edited.addEdits({{Box3{{3.8, 0.5, 1.5}, {4.2, 2, 2.5}}}, {Box3{{2, 0, 1}, {3, 1, 2}}, true}});
        QVERIFY(mismatches(walled, edited).empty());

        // A thick floor is no fault, but one that lies too high is, until the tolerance takes it in.
        Collision slab{
            .file = voxelsWhere({30, 8, 20}, 0.05, [](glm::ivec3 voxel) { return voxel.y >= 4 && voxel.y < 20; }),
            .placement = {.offset = {0, -1, 0}},
            .audit = walkerAt(glm::dvec3(1, 1, 2))};
        QVERIFY(mismatches(bare, slab).empty());
        slab.placement.offset.y += 0.3;
        QCOMPARE(mismatches(bare, slab).at(0).cause, Cause::StrayVoxels);
        slab.audit.tolerance = 0.3;
        QVERIFY(mismatches(bare, slab).empty());
    }

    void itCanBeCancelled()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, audit({.collision = TestRoom().collision()}, progress));
    }

    void theSetupIsSavedWithTheProject()
    {
        Project project{.collision = TestRoom().collision()};
        project.collision.audit = {
            {{0.3, 1.9}, 0.25, 1, 45, 3}, {{1, 2, 3}}, {{{4, 5, 6}}, {{7, 8, 9}, "Roof"}}, 0.15, true};
        project.collision.probes = {{"door", {1, 1, 1}, {2, 1, 1}, {}, Capsule{0.25, 1.5}, Expectation::Clear}};
        const Scratch scratch;
        saveProject(project, scratch.path("a.daub"));
        Warnings warnings;
        const Collision loaded = loadProject(scratch.path("a.daub"), warnings).collision;
        QVERIFY(loaded.audit == project.collision.audit && sameProbes(loaded.probes, project.collision.probes));
    }

    void theCarvedScanIsSealed()
    {
        REQUIRE_SHARED_DATA();
        const AuditReport report = audit({.collision = {.file = loadVoxels(sharedPath("voxels/room_carved.voxel.json")),
                                                        .audit = walkerAt(glm::dvec3(0, 1, 0))}});
        QVERIFY(report.findings.empty() && report.floor->squareMetres > 4);
    }
};

DAUB_TEST(AuditTest)

} // namespace

} // namespace daub

#include "audit_test.moc"
