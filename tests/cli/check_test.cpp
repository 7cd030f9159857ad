#include "core/base/io/files.h"
#include "core/collision/audit/probe_report.h"
#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/voxel_scenes.h"

namespace daub {

namespace {

/// With a door of 0.3 m. Its file has no placement, so there all lies 0.2 m further along each axis.
Collision dividedRoom()
{
    return TestRoom().divided().cut({3, 0, 1.85}, {3.2, 2, 2.15}).collision();
}

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { saveVoxels(dividedRoom().file, m_voxels); }

    void findingsExitWithThree()
    {
        const QStringList words{"voxel", "check", m_voxels, "--spawn", "1,1,2", "--goal", "2,1,2", "--goal", "5,1,2"};
        const CliRun run(words + QStringList{"--json"});
        QCOMPARE(run.status, 3);
        const Json json = run.json();
        QVERIFY(json["goals"] == Json({true, false}) && json["findings"].size() == 1);
        QVERIFY(json["findings"][0]["kind"] == "blocked" && json["findings"][0]["size"] == 0.3);
        COMPARE_NEAR(json["findings"][0]["position"][0], 3.3, 0.11);
        COMPARE_NEAR(json["reachableArea"], 2.65 * 3.65, 0.03);
        VERIFY_CONTAINS(CliRun(words).output, "Goal 2 cannot be reached. The widest route is 0.30 m wide here.");

        const CliRun thin(words + QStringList{"--radius", "0.15", "--json"});
        QVERIFY(thin.status == 0 && thin.json()["findings"] == Json::array());
        QCOMPARE(CliRun(words + QStringList{"--radius", "0.15", "--height", "2.1"}).status, 3);
    }

    void aReportIsWrittenAlsoWhenTheCheckFails()
    {
        const QStringList words{"voxel", "check", m_voxels, "--spawn", "1,1,2", "--goal", "5,1,2", "--report"};
        QCOMPARE(CliRun(words + QStringList{m_scratch.path("audit.html")}).status, 3);
        VERIFY_CONTAINS(readFile(m_scratch.path("audit.html")), "<h3>1. Too narrow: Goal 1</h3>");
        QCOMPARE(CliRun(words + QStringList{m_voxels}).status, 2);
    }

    void aProjectSuppliesItsSpawnGoalsAndProbes()
    {
        Project project{.collision = dividedRoom()};
        project.collision.audit.goals = {{{5, 1, 2}}};
        project.collision.probes = {{"sky", {1, 1, 1}, {1, 9, 1}, {}, {}, Expectation::Clear}};
        const QString path = m_scratch.path("room.daub");
        saveProject(project, path);
        const Json findings = CliRun({"voxel", "check", path, "--json"}).json()["findings"];
        QVERIFY(findings.size() == 2 && findings[0]["kind"] == "blocked" && findings[1]["probe"] == "sky");
        QVERIFY(CliRun({"voxel", "check", path, "--spawn", "4,1,1", "--json"}).json()["goals"] == Json::array({true}));
    }

    void theViewersPlayerJumpsAndItsOptionsCanBeChanged()
    {
        const QString path = m_scratch.path("ledge.voxel.json");
        saveVoxels(TestRoom(4).add({3, 0, 0}, {6, 1, 4}).collision().file, path);
        const auto check = [&](const QStringList& more) {
            return CliRun(QStringList{"voxel", "check", path, "--spawn", "1,1,2", "--goal", "5,2,2", "--json"} + more)
                .json();
        };
        QVERIFY(check({"--player", "walker"})["findings"][0]["cause"] == "step");
        QVERIFY(check({})["goalsNeedJump"] == Json::array({true}));
        QVERIFY(check({"--player", "viewer", "--jump", "0.9"})["goals"] == Json::array({false}));
        QVERIFY(check({"--spawn", "5,2,2", "--player", "walker"})["findings"].empty());
        QVERIFY(check({"--spawn", "5,2,2", "--player", "walker", "--traps"})["findings"][0]["kind"] == "trap");
    }

    void byDefaultAPitAndALowParapetFail()
    {
        REQUIRE_SHARED_DATA();
        for (const auto& [name, isTrap] : {std::pair("pit", true), {"parapet_0.9", false}}) {
            const QString voxels = m_scratch.path("corridor.voxel.json");
            QCOMPARE(CliRun({"voxel", "build", sharedPath(QString("movement/%1.obj").arg(name)), "-o", voxels}).status,
                     0);
            const QStringList options{voxels, "--spawn", "1,0.5,1", "--json"};
            const CliRun check(QStringList{"voxel", "check"} + options);
            QCOMPARE(check.status, 3);
            QCOMPARE(check.json()["findings"][0]["kind"] == "trap", isTrap);
            QCOMPARE(CliRun(QStringList{"voxel", "check", "--player", "walker"} + options).status, 0);
            const CliRun repair(QStringList{"voxel", "repair", "-o", m_scratch.path("out.voxel.json")} + options);
            QVERIFY(isTrap ? repair.status == 3 && repair.json()["findings"][0]["kind"] == "trap"
                           : repair.json()["repaired"] > 0);
        }
    }

    void aProjectThatACommandMakesHasTheViewersPlayer()
    {
        const QString level = m_scratch.write("floor.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        const QString path = m_scratch.path("new.daub");
        QCOMPARE(CliRun({"paint", level, "--script", m_scratch.write("none.json", "{}"), "-o", path}).status, 0);
        Warnings warnings;
        const AuditSetup setup = loadProject(path, warnings).collision.audit;
        QVERIFY(setup.player == Player::viewer() && setup.findsTraps);
    }

    void aSmallRoomInAVastGridIsRepaired()
    {
        REQUIRE_SHARED_DATA();
        const QString far = sharedPath("faults/repair_sparse_grid/far.voxel.json");
        for (const char* name : {"far.glb", "far.voxel.json"}) {
            const CliRun run({"voxel", "repair", far, "--spawn", "1,1,1", "-o", m_scratch.path(name), "--json"});
            QVERIFY2(run.status == 0 && run.json()["repaired"] == 1, qPrintable(run.errors));
        }
        QCOMPARE(CliRun({"voxel", "check", m_scratch.path("far.voxel.json"), "--spawn", "1,1,1"}).status, 0);
    }

    void onlyWhatIsNewSinceTheBaselineFails()
    {
        const QStringList words{"voxel", "check", m_voxels, "--spawn", "1,1,2", "--goal", "5,1,2", "--json"};
        const QStringList baseline{"--baseline", m_scratch.write("old.json", CliRun(words).output)};
        const CliRun same(words + baseline);
        QVERIFY(same.status == 0 && same.json()["findings"][0]["accepted"] == true);
        QCOMPARE(CliRun(words + baseline + QStringList{"--goal", "5,1,3"}).status, 3);
        VERIFY_CONTAINS(CliRun(words + QStringList{"--baseline", m_voxels}).errors,
                        "room.voxel.json: this is not what");
    }

    void aProjectIsCheckedOnItsVoxelsAsTheyAreNow()
    {
        Project project{.collision = dividedRoom()};
        project.collision.sourcePath = m_scratch.path("own.voxel.json");
        project.collision.audit.goals = {{{5, 1, 2}}};
        saveVoxels(project.collision.file, project.collision.sourcePath);
        const QStringList words{"voxel", "check", m_scratch.path("own.daub")};
        saveProject(project, words[2]);
        QCOMPARE(CliRun(words).status, 3);
        saveVoxels(TestRoom().collision().file, project.collision.sourcePath);
        const CliRun fresh(words);
        QVERIFY(fresh.status == 0 && fresh.errors.isEmpty());
        QCOMPARE(CliRun(words + QStringList{"--voxels", project.collision.sourcePath}).status, 0);
    }

    void aProjectsPlacementIsNeverDroppedOrDoubledInSilence()
    {
        Project project{.collision = dividedRoom()};
        project.collision.sourcePath = m_scratch.path("moved.voxel.json");
        project.collision.placement.offset.x += 0.05;
        saveVoxels(project.collision.file, project.collision.sourcePath);
        const QString path = m_scratch.path("moved.daub");
        saveProject(project, path);
        QCOMPARE(CliRun({"voxel", "check", path, "--voxels", m_voxels}).errors, "");
        const QString other = m_scratch.path("other.voxel.json");
        saveVoxels(TestRoom().collision().file, other);
        VERIFY_CONTAINS(CliRun({"voxel", "check", path, "--voxels", other}).errors, "do not apply to");
        for (const char* command : {"export", "repair"})
            VERIFY_CONTAINS(CliRun({"voxel", command, path, "-o", project.collision.sourcePath}).errors,
                            "the file that the voxels came from");
        VERIFY_CONTAINS(CliRun({"voxel", "--json"}).errors, "after \"voxel\" comes one of info");
    }

    void exportedProbesAreAnswered()
    {
        const Project project{
            .collision = {.probes = {{"wall", {1, 1, 1}, {9, 1, 1}, {}, Capsule{0.2, 0}, Expectation::Clear}}}};
        const Json answer = CliRun({"voxel", "query", m_voxels,
                                    m_scratch.write("p.json", dumpJson({{"probes", probesAsJson(project)}}))})
                                .json()["probes"][0];
        QVERIFY(answer["name"] == "wall" && answer["result"] == "hit" && answer["asExpected"] == false);
        COMPARE_NEAR(answer["distance"], 2, 1e-5);
    }

    void voxelsAreEditedAndRepaired()
    {
        const QString holed = m_scratch.path("holed.voxel.json");
        const auto edit = [&](const QByteArray& json) {
            return CliRun({"voxel", "edit", m_voxels, m_scratch.write("e.json", json), "-o", holed});
        };
        VERIFY_CONTAINS(edit(R"({"edits": [{"fill": {"min": [1, 1, 1], "max": [0, 2, 2]}}]})").errors,
                        "e.json: edits[0].fill.min must not");
        QCOMPARE(edit(R"({"edits": [{"carve": {"centre": [2, 0.1, 2], "radius": 0.5}}]})").status, 0);
        QCOMPARE(CliRun({"voxel", "check", holed, "--spawn", "1,1,1"}).status, 3);
        const QString mended = m_scratch.path("mended.voxel.json");
        QVERIFY(CliRun({"voxel", "repair", holed, "--spawn", "1,1,1", "-o", mended, "--json"}).json()["repaired"] == 1);
        QCOMPARE(CliRun({"voxel", "check", mended, "--spawn", "1,1,1"}).status, 0);
        VERIFY_CONTAINS(CliRun({"voxel", "mend"}).errors,
                        R"("voxel mend" is not a command; after "voxel" comes one of info,)");
    }

    void aBadSpawnIsRefused()
    {
        QCOMPARE(CliRun({"voxel", "check", m_voxels}).status, 2);
        QCOMPARE(CliRun({"voxel", "check", m_voxels, "--spawn", "1,1,2", "--radius", "0"}).status, 2);
        const CliRun run({"voxel", "check", m_voxels, "--spawn", "3.25,1,1"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "room.voxel.json: the spawn is in solid space; the nearest free place is 3,0.21,1");
    }

    void shapesAreQueried()
    {
        const QString queries = m_scratch.write("q.json", R"({
            "rays": [{"origin": [1, 1.1, 1], "direction": [1, 0, 0], "radius": 0.2, "height": 1.7}],
            "overlaps": [{"centre": [1, 0.5, 1], "radius": 0.3}, {"centre": [1, 0.5, 1], "radius": 0.3, "height": 0.7}]})");
        const Json answers = CliRun({"voxel", "query", m_voxels, queries}).json();
        COMPARE_NEAR(answers["rays"][0]["distance"], 2, 1e-5);
        QVERIFY(answers["overlaps"] == Json({false, true}));
    }

private:
    Scratch m_scratch;
    QString m_voxels = m_scratch.path("room.voxel.json");
};

DAUB_TEST(CheckTest)

} // namespace

} // namespace daub

#include "check_test.moc"
