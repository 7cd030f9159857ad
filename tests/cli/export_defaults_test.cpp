#include "core/document/file/project_file.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

namespace {

class ExportDefaultsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void aRefusalsAdviceWorks_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("advice");
        QTest::newRow("faces") << QStringList{"--no-atlas"} << "Leave out --no-atlas,";
        QTest::newRow("fit") << QStringList{"--fit", "0.01"} << "Leave out --fit,";
        QTest::newRow("two") << QStringList{"--no-atlas", "--density", "200"} << "Leave out --no-atlas and --density,";
    }

    void aRefusalsAdviceWorks()
    {
        QFETCH(QStringList, flags);
        QFETCH(QString, advice);
        Document document(projectOf({floorOf(500, 500)}));
        const LayerId layer = addLayerTo(document);
        fillAt(document, layer, {1, 0, 1});
        stampAt(document, quadrants(), {5, 0, 5}, {.widthMetres = 8});
        paintLine(document, addLayerTo(document), {}, {{9, 0, 9}, {200, 0, 200}});
        saveProject(document.project(), m_scratch.path("wide.daub"));
        const QStringList plain{"export", m_scratch.path("wide.daub"), "-o", m_scratch.path("wide.glb")};
        const CliRun refused(plain + flags);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, advice);
        QCOMPARE(CliRun(plain).status, 0);
    }

    void withNoOptionsAProjectIsExportedAsItRemembers()
    {
        const QString project = m_scratch.path("known.daub");
        saveProject(twoFloors(), project);
        const CliRun unknown({"export", project});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.errors, "--output is needed");

        const QString script =
            m_scratch.write("game/setup.json", R"({"export": {"path": "known.glb", "loaders": ["three"]}})");
        QCOMPARE(CliRun({"paint", project, "--script", script, "-o", project}).status, 0);
        QCOMPARE(CliRun({"export", project, "--jpeg"}).status, 2);
        QCOMPARE(CliRun({"export", project}).status, 0);
        QVERIFY(m_scratch.files().contains("game/known.glb") && m_scratch.files().contains("game/daub_splat.js"));
    }

    void aLoweredDensityIsReported()
    {
        Document document(projectOf({floorOf(20, 20)}));
        fillAt(document, addLayerTo(document, {.color = {1, 1, 1, 0.5}}), {});
        saveProject(document.project(), m_scratch.path("veil.daub"));
        const CliRun run({"export", m_scratch.path("veil.daub"), "-o", m_scratch.path("veil.glb"), "--budget", "4"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "the density is lowered from 256");
        VERIFY_CONTAINS(run.errors, "INCLUDE");
    }

    void aVastLevelStartsAtTheEditorsDensity()
    {
        const QString level =
            m_scratch.write("land.glb", toGlb(projectOf({floorOf(1900, 1900)}).level->asset()).join());
        QVERIFY(CliRun({"info", level, "--json"}).json()["texelsPerMetre"] == 64);
    }
};

DAUB_TEST(ExportDefaultsTest)

} // namespace

} // namespace daub

#include "export_defaults_test.moc"
